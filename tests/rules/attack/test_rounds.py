from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import codec
from rules.attack import GAME
from rules.play import play_round
from tests.contract import check_round
from tests.rules.attack import helpers
from tests.rules.attack.chaos import chaotic_round


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (1, "turn limit 4"),
        (2, "goal money; turn limit 3"),
        (3, "face down 2; turn limit 2"),
        (12, "quick start; turn limit 1"),
    ],
)
def test_the_hosts_contract(players, rules):
    assert check_round(GAME, "contract", players, helpers.settings(rules)) > players


@settings(max_examples=5, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.integers(1, 4))
def test_no_card_is_lost_or_doubled_and_every_game_ends(seed, players):
    """`Match` counts the cards after every change."""
    for changes, match in enumerate(chaotic_round(seed, players)):
        assert changes < 2000
        table = match.table
        loot = sum(each.loot for each in (*table.tiles, *table.characters))
        assert table.stage != "play" or loot in (0, table.loot_total)
    assert codec.load_state(GAME, codec.dump_state(GAME, match.state)) == match.state
    assert GAME.describe(match.events).brief[-1]
    assert GAME.summary(match.events)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_computers_beat_random_play(level):
    players, rules = (
        {"red": level, "green": "random"},
        helpers.settings("turn limit 6; quick start"),
    )
    winners = []
    for seed in "abcd":
        *_, last = play_round(GAME, players, rules, seed)
        winners.append(GAME.outcome(last.result.state).winners)
    assert winners.count(("red",)) >= 3


def test_hard_goes_for_the_pot_in_one_order():
    match = helpers.position(red=[helpers.at("Cow", 3)], green=[], hands={"red": []})
    order = GAME.computers["hard"](match.view("red"), Random(1))
    assert order == "move Cow to 1; use pot with Cow; end"


def test_hard_stops_a_winning_pot():
    match = helpers.position(hands={"green": ["Decaf", "Frying Pan"]}).edit("set ant pot 2")
    match.send(red="use pot")
    match.play(GAME.computers["hard"](match.view("green"), Random(1)))
    assert (match.outcome, match["Ant"].pot) == (None, 2)


def test_every_edit_example_reads():
    match = helpers.position(
        cards="name: Wish\ntype: event\ntext: Hm.",
        hands={"red": ["Wish", "Banana Peel"]},
        red=[helpers.at("Angry Goose")],
        green=[],
        pink=[],
    )
    match.change(hands={**match.state.hands, "red": ("Wish",)}).change_table(junk=("Banana Peel",))
    match.send(green="card name: Custard Pie; type: location").play("play wish")
    for example in GAME.edit_examples:
        before = match.state
        assert match.edit(example).state != before or example.startswith("heal")
