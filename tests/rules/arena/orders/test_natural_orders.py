"""Model-written orders, as new players might type them."""

import re

import pytest

from rules.arena import GAME
from rules.dice import Dice
from tests.rules.arena.helpers import edited, kit, position, read, refusal

ROOM = ".......\n...+...\n...R..G\n..#....\nP.....T"
STARTER = position(ROOM)
HEAVY = position(ROOM, red=kit("shotgun", "rocket", "legs", "laser"))
DUEL = position("RG..\n....", red=kit(special="teleporter"))


def cases(state, table):
    return [
        pytest.param(state, typed, meant, id=typed)
        for meant, all_typed in table.items()
        for typed in all_typed.split(" | ")
    ]


UNDERSTOOD = {
    "move e; shoot green": "I'd like to move east and shoot green | moved east, shot green | "
    "move toward green and shoot him | Red steps right and fires at Green",
    "shoot green": "aim at green and fire | take a shot at green | shoot at G3 | "
    "don't move, just shoot green | light up green | shoot green and end my turn",
    "move n": "go into the door | could you move me north | move red north | "
    "move to the square above me",
    "move e": "e3 | get closer to green | charge at green | move east by 1",
    "shoot green; move e": "after I shoot green move east | after shooting green, go right",
    "shoot green after": "wait for green to move and then shoot him",
    "move se": "move SE towards teal | go down and to the right",
    "move w": "fall back to c3 | duck west | go west, no shooting",
    "grenade f3": "grenade 2 squares east | put a grenade on f3",
    "hold": "end turn | stand ground | do nothing this turn",
    "vote close": "vote to close the arena | I vote yes",
}
WITH_HEAVY_GEAR = {
    "rocket e3": "fire a rocket east",
    "rocket green": "blow up green | launch green",
    "laser c4": "cut the wall | laser sw",
    "laser c4; move sw": "cut through the wall at c4 then move sw",
    "jump f3": "use my legs to get to f3 | use legs and jump to f3 | jump 2 right | "
    "jump over green to f3",
}
IN_A_DUEL = {
    "shoot green": "fire! | shoot him | keep shooting | shoot the nearest enemy",
    "slash green": "stab | use my sword and hit green",
    "swap armor green": "swap armor",
}


@pytest.mark.parametrize(
    ("state", "typed", "meant"),
    [*cases(STARTER, UNDERSTOOD), *cases(HEAVY, WITH_HEAVY_GEAR), *cases(DUEL, IN_A_DUEL)],
)
def test_what_is_certain_is_understood(state, typed, meant):
    assert read(state, typed).text == meant


DOUBTFUL = {
    "Did you mean `south`": "sotuh | move sotuh",
    "Did you mean `shoot`": "sohot green | sohot",
    "Did you mean `attack`": "move east; atack squirrel",
    "a step goes one cell": "move n 2 | move 2 north",
    "you can step, attack, and use a special": "heal | reload | take cover | use medkit",
    "not a place": "grenade next to f3 | move north of d4 | run away from green | back up",
    "not what it passes": "grenade past f3 | shoot over green",
    "get away from": "retreat from green",
    "more than one step": "walk towards teal",
    "may mean an ambush": "wait, then shoot green",
    "question": "can I shoot green?",
    "say what to use": "drop down | drop to e3",
    "name a player": "shoot the nearest player | go right and shoot | shoot right | shoot the door",
    "D4 is floor": "move to the door at d4",
    "in their order": "before I shoot green move east",
    "as in `move n`": "move north 2",
    "asking for time": "hold on",
}
DOUBTFUL_IN_A_DUEL = {
    "name a player": "shoot the wall | gun | shoot south",
    "all at hand": "switch to sword",
    "not one action": "drop gun",
    "question": "is it my shot",
    "`me`": "shoot me",
}


@pytest.mark.parametrize(
    ("state", "typed", "cause"), [*cases(STARTER, DOUBTFUL), *cases(DUEL, DOUBTFUL_IN_A_DUEL)]
)
def test_what_is_doubtful_is_refused_with_examples_that_are_legal(state, typed, cause):
    message = refusal(state, typed)
    assert cause in message
    for example in re.findall("`([^`]+)`", "".join(re.findall(r"(?:like|as in) `.*", message))):
        assert read(state, example)


def test_a_hint_has_an_example_for_each_thing_that_its_reader_can_do():
    def examples(state, seat):
        return re.findall("`([^`]+)`", GAME.hint(GAME.view(state, seat)))

    assert examples(DUEL, "green") == ["move w; shoot red", "slash red", "grenade a2", "hold"]
    assert examples(edited(DUEL, "stun green 1"), "green") == ["move w", "hold"]


@pytest.mark.parametrize("text", ["move east", "shoot green;move e", "fire green", "Hold", "move"])
def test_only_canonical_text_is_resolved(text):
    with pytest.raises(ValueError, match="canonical"):
        GAME.resolve(DUEL, {"red": text, "green": "hold"}, Dice(b""))
