"""Twin games that differ only in Red's hand must look the same to everyone else."""

from random import Random

import pytest

from rules.attack import GAME
from rules.game import Refusal, visible
from tests.rules.attack.helpers import at, position

PROBES = (
    "play nope",
    "play frying pan on ant",
    "play cat at 1",
    "attack ant; end",
    "pass",
    "bring nope",
)
EDITS = ("deal nope to green", "deal cat to pink", "heal cat", "red discards 1 card")


def twin(hand):
    hands = {"red": ["Banana Peel", *hand], "green": ["Monday", "Mime"], "pink": ["Seagull"]}
    return position(hands=hands, red=[at("Ant")], green=[at("Bat")], pink=[at("Cow", 2)])


def answer(read, view, text):
    try:
        return read(view, text)
    except Refusal as refusal:
        return str(refusal)


def seen_by(match, seat):
    view = match.view(seat)
    seen = [view, visible(match.events, seat), match.prompt, GAME.status(view)]
    seen.append(GAME.rulebook(match.table.settings, match.view()))
    if seat is None:
        return [*seen, *(answer(GAME.check_edit, view, text) for text in EDITS)]
    menus = [GAME.choices(view, text) for text in ("", "play", "plan")]
    return [*seen, *menus, *(answer(GAME.check, view, text) for text in PROBES)]


@pytest.mark.parametrize("seat", [None, "green", "pink"])
def test_c9_nothing_that_others_see_depends_on_what_a_hand_holds(seat):
    twins = [twin(["Nope", "Frying Pan"]), twin(["Cat", "Ice Rink"])]
    script = [
        {"green": "play monday"},
        {"red": "pass", "pink": "pass"},
        {"red": "play banana on bat; attack bat; use pot"},
        {"green": "pass"},
    ]
    for orders in script:
        first, second = (seen_by(match.send(**orders), seat) for match in twins)
        assert first == second


def test_the_rest_of_an_order_is_secret_until_it_happens():
    twins = [
        twin(["Frying Pan"]).send(red=f"attack bat; {rest}")
        for rest in ("move east; play pan", "end")
    ]
    assert seen_by(twins[0], "green") == seen_by(twins[1], "green")
    assert "Frying Pan on Ant" in " ".join(GAME.status(twins[0].view("red")))


def test_a_stolen_card_is_named_only_to_the_two_players():
    match = position(hands={"red": ["Seagull"], "green": ["Nope"]}, red=[], green=[], pink=[])
    match.play("play seagull on green")
    assert ["Nope" in match.report(seat) for seat in ("red", "green", "pink")] == [
        True,
        True,
        False,
    ]


def test_menus_name_cards_from_the_players_own_hand_only():
    match = twin(["Nope", "Cat"]).send(green="play monday")
    texts, rng = [""], Random(1)
    for _ in range(40):
        choices = GAME.choices(match.view("pink"), rng.choice(texts)).choices
        texts += [choice.text for choice in choices if not choice.final and not choice.form]
        assert not any(name in str(choices) for name in ("Nope", "Banana", "Mime"))
    assert any("Seagull" in text for text in texts)
