from random import Random

import pytest

from rules.attack import GAME
from rules.play import play_round
from tests.rules.attack.helpers import at, position, settings


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_computers_beat_random_play(level):
    players, rules = (
        {"red": level, "green": "random"},
        settings("turn limit 6; quick start"),
    )
    winners = []
    for seed in "abcd":
        *_, last = play_round(GAME, players, rules, seed)
        winners.append(GAME.outcome(last.result.state).winners)
    assert winners.count(("red",)) >= 3


def test_hard_goes_for_the_pot_in_one_order():
    match = position(red=[at("Cow", 3)], green=[], hands={"red": []})
    order = GAME.computers["hard"](match.view("red"), Random(1))
    assert order == "move Cow to 1; use pot with Cow; end"


def test_hard_stops_a_winning_pot():
    match = position(hands={"green": ["Decaf", "Frying Pan"]}).edit("set ant pot 2")
    match.send(red="use pot")
    match.play(GAME.computers["hard"](match.view("green"), Random(1)))
    assert (match.outcome, match["Ant"].pot) == (None, 2)


def hard(match, seat="red"):
    return GAME.computers["hard"](match.view(seat), Random(1))


def test_hard_gets_a_character_up_and_uses_it_in_the_same_order():
    match = position(red=[at("Ant", down=2)], green=[], hands={"red": ["Smelling Salts"]})
    assert hard(match) == "play Smelling Salts on Ant; use pot with Ant; end"


def test_hard_wastes_no_card_on_somebody_who_is_down_already():
    match = position(hands={"red": ["Banana Peel"]}, red=[], green=[at("Bat", down=3)])
    assert hard(match) == "end"


def test_hard_does_not_pay_for_pot_that_cannot_count():
    match = position(
        row=("Garden Centre",),
        red=[at("Ant", dead=True), at("Cow")],
        green=[],
        hands={"red": []},
    )
    assert hard(match) == "end"


@pytest.mark.parametrize(
    ("effect", "vote"), [("you win the game", "object to Gift"), ("draw 1 card", "approve Gift")]
)
def test_hard_objects_only_to_an_overwhelming_card(effect, vote):
    match = position().send(red=f"card name: Gift; type: event; effects: {effect}")
    assert hard(match, "green") == vote


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("rules", ["goal money", "goal last standing", "face down 2; promotion on"])
def test_computers_finish_a_round_under_any_goal(level, rules):
    players = dict.fromkeys(("red", "green", "pink"), level)
    *steps, last = play_round(GAME, players, settings(f"{rules}; turn limit 3"), "any")
    assert GAME.outcome(last.result.state).winners
    assert any("move" in order for step in steps for order in step.orders.values())
