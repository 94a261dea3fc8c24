"""Model-written phrases, as a new player might send them. None may be misread."""

import re
from itertools import islice

import pytest

from rules.attack import GAME
from rules.game import Refusal
from tests.rules.attack.chaos import chaotic_round
from tests.rules.attack.helpers import at, position, started

HANDS = {
    "red": ["Banana Peel", "Frying Pan", "Bouncy Castle", "Toddler", "Nice Sit Down"],
    "green": ["Nope", "Fire Drill", "Well, Actually"],
}


def scene(**hands):
    return position(
        row=("Tea Room", "Duck Pond", "Ice Rink"),
        hands=HANDS | hands,
        red=[at("Angry Goose")],
        green=[at("Lollipop Lady"), at("Tax Badger", 2)],
    )


TURN = scene()
MOVE, POT = "move Angry Goose to 2", "use pot with Angry Goose"
ATTACK, PEEL = "attack Lollipop Lady with Angry Goose", "play Banana Peel on Lollipop Lady"
UNDERSTOOD = {
    MOVE: "I'd like to move my goose to the duck pond | goose goes east | head over to the pond"
    " | east | move one space east | move goose 1 east | move goose from 1 to 2"
    " | move east to the pond | I'm going to the pond | walk to the badger | go back to the pond",
    ATTACK: "punch the lady | have goose attack lady | use goose to attack the lady"
    " | fight green | go attack the lady | red attacks lollipop",
    POT: "grab the pot | pick up the pot | smoke some pot | have a cuppa | I used the pot"
    " | use pot at the tea room | stay here and use pot",
    PEEL: "banana peel on lollipop | banana the lady | throw the banana at lollipop"
    " | hit lady with banana peel",
    "play Frying Pan on Angry Goose": "give the goose a frying pan | goose wears the pan"
    " | frying pan on me | equip frying pan",
    "play Toddler at 1": "play toddler here | toddler to 1 | bring in the toddler at 1",
    "lay Bouncy Castle south of 1": "play bouncy castle | put the castle under the tea room",
    "lay Bouncy Castle north of 3": "lay castle next to the rink",
    "lay Bouncy Castle west of 1; move Angry Goose to 4": "lay castle left of 1 and go there",
    f"{PEEL}; {ATTACK}": "play banana on lady then attack her",
    f"{MOVE}; attack Tax Badger with Angry Goose": "move east attack badger",
    f"{POT}; end": "use pot end turn | take a pot and that's it",
    "end": "I'm done | do nothing | skip my turn",
    f"play Toddler at 3; {MOVE}; end": "toddler goes to 3, send goose to 2, "
    "that's all for me, done",
    "ask never": "stop asking me | never ask me",
    "goal money": "change the goal to money",
}


@pytest.mark.parametrize("canonical", UNDERSTOOD)
def test_a_natural_order_is_understood(canonical):
    for typed in UNDERSTOOD[canonical].split(" | "):
        assert TURN.check("red", typed).text == canonical, typed


def test_a_word_that_carries_meaning_is_not_dropped():
    doubtful = (
        "no attack | no pot | no team green | run from lady | move from 2 | move 2 spaces"
        " | move one | move next to pond | skip attack | lady attacks goose | nice"
        " | give banana to lady | counter banana on lady | play castle, east | lay castle down"
        " | take goose to the pot | use pot at the pond | use banana to attack lady"
        " | I have banana peel | play banana with lady | move west to the pond"
        " | play banana on lady and attack it with toddler | goal last 2 standing"
    )
    for typed in doubtful.split(" | "):
        assert TURN.refusal("red", typed), typed


def test_a_third_person_goes_on_to_the_next_verb():
    match = position(red=[at("Ant"), at("Cow")], green=[at("Bat")])
    assert "no pot" in match.refusal("red", "cow moves east and uses pot")


def test_whoever_just_moved_acts_next():
    match = position(red=[at("Ant"), at("Cow", 2)], green=[at("Bat", 2)])
    assert match.check("red", "move ant to 2 and attack bat").text.endswith("Bat with Ant")


def test_an_everyday_word_is_not_taken_for_a_slip():
    assert "Only a card can `heal`" in TURN.refusal("red", "heal goose")


def test_a_change_to_the_turn_limit_is_not_taken_for_the_limit():
    with pytest.raises(Refusal, match="no sign"):
        GAME.check_edit(TURN.view(None), "turn limit +10")


def test_what_is_picked_up_may_be_named_if_it_lies_there():
    match = position(red=[at("Ant")], green=[at("Bat", 2, gear=("Clipboard",))]).edit("kill bat")
    assert "not there" in match.refusal("red", "grab the clipboard")
    assert match.check("red", "go east, grab the clipboard").text.endswith("pick up with Ant")


def test_nope_is_the_card_only_to_someone_who_could_play_it():
    holding, lacking = (scene(green=hand).send(red=PEEL) for hand in (HANDS["green"], ["Cat"]))
    for typed in ("nope", "Nope!", "nope that", "I counter it with Nope"):
        assert holding.check("green", typed).text == "play Nope on Banana Peel"
    assert "could be an answer" in holding.refusal("green", "nope, pass")
    assert holding.check("green", "play actually").text.startswith("play Well, Actually")
    for typed in ("nope", "ok", "go ahead", "nah I'm good", "I pass on this"):
        assert lacking.check("green", typed).text == "pass"


@pytest.mark.parametrize(
    ("typed", "vote"),
    [("nope", "object to"), ("I'm against it", "object to"), ("no objection", "approve")],
)
def test_votes(typed, vote):
    match = scene().send(red="card name: Pie; type: location")
    assert match.check("green", typed).text == f"{vote} Pie"


def test_set_up():
    laying, placing = started(2), started(2, "quick start")
    assert laying.check(laying.prompt.must[0], "lay them for me").text == "lay auto"
    assert placing.check("red", "I'll start in 2").text.endswith(" at 2")


def test_a_slip_suggests_only_a_card_that_the_player_can_name():
    assert "Did you mean `banana`" in TURN.refusal("red", "play bannana on lady")
    assert "banana" not in TURN.refusal("green", "play bannana on goose")
    assert "Banana" not in TURN.prompt.hint + GAME.hint(TURN.view("green"))


@pytest.mark.parametrize("seed", [1, 2])
def test_every_example_in_a_hint_is_legal_at_every_kind_of_decision(seed):
    for match in islice(chaotic_round(seed, 3), 40):
        for seat in match.table.seats if not match.outcome else ():
            public = match.prompt.hint * (seat in match.prompt.must)
            for example in re.findall("`([^`]+)`", public + GAME.hint(match.view(seat))):
                assert example.startswith("/") or match.check(seat, example)
