"""What holds throughout whole rounds, and that no secret shows to anyone else."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from rules import simulation
from rules.airsoft import GAME
from rules.airsoft.model.settings import Settings
from rules.airsoft.orders.shop import read_kit
from rules.airsoft.play.effects import deck
from rules.dice import Dice
from rules.game import Refusal, visible
from rules.play import play_round
from tests.contract import check_round
from tests.rules.airsoft.helpers import THREE, position

SMALL = Settings(board="Courtyard", turn_limit=12)
PROBES = ("shoot red", "aim red", "run chest", "play spy drone red", "play pickpocket red", "pass")


@cache
def rounds():
    levels = dict(zip(GAME.seats, ("hard", "random", "hard", "easy"), strict=True))
    return [list(play_round(GAME, levels, SMALL, str(seed))) for seed in range(6)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_contract_holds(players):
    assert check_round(GAME, f"seed {players}", players, SMALL) > players


def test_the_same_seed_gives_the_same_round():
    once, again = (
        list(play_round(GAME, {"red": "hard", "green": "easy"}, SMALL, "1")) for _ in "12"
    )
    assert once == again


def test_what_holds_in_every_position():
    for played in (played for each in rounds() for played in each[1:]):
        state = played.result.state
        cells = [figure.cell for figure in state.field.living]
        assert len(set(cells)) == len(cells)
        assert set(cells) <= set(state.field.terrain.floor)
        held = [card for secrets in state.secrets.values() for card in secrets.hand]
        copies = {card.name: card.copies for card in state.catalogue.cards}
        assert Counter([*deck(state), *state.discards, *held]) == copies
        for figure in state.field.figures:
            secrets = state.secrets[figure.seat]
            lives = state.catalogue.class_named[secrets.kit.player_class].lives
            assert figure.out == (figure.damage >= lives)
            assert figure.cards == len(secrets.hand)
            assert Counter(secrets.items) <= Counter(secrets.kit.items)


def test_every_run_is_orthogonal_and_every_decision_has_a_new_key():
    for each in rounds():
        keys = [GAME.prompt(played.result.state).key for played in each[:-1]]
        assert len(set(keys)) == len(keys)
        for event in (e for played in each for e in played.result.events if e.kind == "ran"):
            steps = pairwise((event.start, *event.route))
            assert all(abs(a.x - b.x) + abs(a.y - b.y) == 1 for a, b in steps)


def test_the_summary_agrees_with_the_final_state():
    for each in rounds():
        lines = GAME.summary([event for played in each for event in played.result.events])
        for figure, line in zip(each[-1].result.state.field.figures, lines, strict=False):
            assert line.startswith(figure.seat.title())
            assert line.endswith(f"dealt {figure.dealt} damage.")


def answer(call, *arguments):
    try:
        return call(*arguments)
    except Refusal as refusal:
        return str(refusal)


def all_that_others_get(state):
    told = [GAME.prompt(state)]
    for seat in (None, *(figure.seat for figure in state.field.figures if figure.seat != "red")):
        view = GAME.view(state, seat)
        told += [view, GAME.status(view)]
        if seat:
            told += [GAME.choices(view, ""), *(answer(GAME.check, view, text) for text in PROBES)]
    public = GAME.view(state, None)
    return [*told, *(answer(GAME.check_edit, public, text) for text in GAME.edit_examples)]


def test_twins_that_differ_in_every_secret_of_one_seat_look_the_same_all_round():
    states = [played.result.state for played in rounds()[0][1:-1:3]]
    for state in states:
        secrets = state.secrets["red"]
        kit = read_kit(state.catalogue, "Heavy, Revolver, Tripwire, Riot Shield")
        other = replace(
            secrets,
            kit=kit,
            items=kit.items,
            hand=("Spy Drone",) * len(secrets.hand),
            wires=state.field.terrain.floor,
            autopass=True,
        )
        twin = replace(state, secrets={**state.secrets, "red": other})
        assert all_that_others_get(twin) == all_that_others_get(state)
    assert len(states) > 5


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"kit": "Light, Pistol"}, {"kit": "Heavy, Pistol, Grenade, Med Kit"}),
        ({"hand": ["Take Cover"]}, {"hand": ["Adrenaline"]}),
        ({"wires": ["A7", "E3"]}, {}),
    ],
    ids=["kit", "card", "wire"],
)
def test_twin_rounds_tell_the_others_the_same_story(one, other):
    script = ["run C2; shoot pink; run C1", "run F1; aim red", "run G2; aim green"]
    stories = []
    for secrets in (one, other):
        table, story, orders = position(THREE, red=secrets), [], iter(script)
        while table.prompt.turn == 1:
            seat = table.prompt.must[0]
            table.play([1, 10], **{seat: "pass" if table.view(seat).asked else next(orders)})
            story += [visible(table.events, each) for each in (None, "green", "pink")]
            story.append(all_that_others_get(table.state))
        stories.append(story)
    assert stories[0] == stories[1]


def test_twins_that_draw_different_cards_tell_the_others_the_same():
    tables = [position().leave_in_deck(card).play(red="run chest") for card in ("Dive", "Mortar")]
    assert visible(tables[0].events, "green") == visible(tables[1].events, "green")
    assert all_that_others_get(tables[0].state) == all_that_others_get(tables[1].state)


def test_twins_that_buy_different_kits_tell_the_others_the_same():
    shop = GAME.setup(("red", "green"), SMALL, {}, Dice(b"")).state
    one, other = (
        GAME.resolve(shop, {"red": kit, "green": "Light, SMG"}, Dice(b""))
        for kit in ("Light, Pistol", "Heavy, Carbine, Grenade")
    )
    assert visible(one.events, "green") == visible(other.events, "green")
    assert all_that_others_get(one.state) == all_that_others_get(other.state)


@pytest.mark.parametrize("opponent", ["random", "easy"])
def test_hard_beats_the_weaker_players(opponent):
    deals = simulation.deal(GAME, ["hard", opponent], Settings(), 12, "test")
    assert simulation.tally([simulation.play(GAME, deal) for deal in deals]).wins[0] >= 10


def test_hard_answers_with_a_card_only_if_it_helps():
    for card, expected in (("Take Cover", "play Take Cover"), ("Adrenaline", "pass")):
        table = position(green={"hand": [card]}).play(red="run E2; shoot green")
        assert GAME.computers["hard"](table.view("green"), Random(0)) == expected
