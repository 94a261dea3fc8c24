"""What a GM can change: the position by edits, and the settings by alterations."""

import re

import pytest

from rules.airsoft import GAME
from rules.airsoft.model.settings import Settings
from rules.dice import Dice
from rules.game import Outcome, Refusal
from tests.rules.airsoft.helpers import THREE, Table, cell, position


@pytest.mark.parametrize(
    ("text", "secret", "done"),
    [
        ("Move Red to c4", False, lambda t: t.at("red") == "C4"),
        ("damage red by 2 lives", False, lambda t: (t["red"].damage, t.at("red")) == (3, "B2")),
        ("heal red 5", False, lambda t: t["red"].damage == 0),
        ("miss green 2 turns", False, lambda t: t["green"].misses == 2),
        ("chest is empty", False, lambda t: not t.state.field.chest_full),
        ("give red a grenade", True, lambda t: t.secrets("red").items == ("Grenade",)),
        ("give take cover to green", True, lambda t: t.secrets("green").hand == ("Take Cover",)),
        ("take dive from red", True, lambda t: t["red"].cards == 0),
        ("move red to spawn", False, lambda t: t.at("red") == "A1"),
        (
            "kit red heavy, smg, nade 2, wire",
            True,
            lambda t: t.secrets("red").items[1] == "Grenade",
        ),
        ("take green Dive", True, lambda t: t["red"].cards == 1),
        ("wire green C4", True, lambda t: t.secrets("green").wires == (cell("C4"),)),
        ("unwire red A7", True, lambda t: t.secrets("red").wires == ()),
        ("kit red heavy, smg, knife", True, lambda t: t.secrets("red").kit.weapon == "SMG"),
    ],
)
def test_an_edit_applies_and_leaves_the_decision_open(text, secret, done):
    table = position(red={"damage": 1, "hand": ["Dive"], "wires": ["A7"]})
    key = table.prompt.key
    assert GAME.check_edit(table.view(), text).secret == secret
    assert done(table.edit(text))
    assert table.prompt.key == key
    assert (table.report() == "") == secret


@pytest.mark.parametrize("example", GAME.edit_examples)
def test_each_example_edit_is_canonical(example):
    assert GAME.check_edit(position().view(), example).text == example


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("move red C5", "obstacle"),
        ("move red F2", "Green is on F2"),
        ("move pink A1", "Red or Green"),
        ("damage red lots", "`damage red 2`"),
        ("damage red -2", "no sign"),
        ("move red C4; heal red 1", "one edit at a time"),
        ("set red damage 2", "another edit"),
        ("heal red to 5", "another edit"),
        ("move red from C4", "another edit"),
        ("give dive from red", "another edit"),
        ("damage red 2 turns", "one edit at a time"),
        ("give red grnade", "Did you mean `grenade`"),
        ("give red smg", "with `kit`"),
        ("give red ricochet", "acts when drawn"),
        ("skip green", "Red's turn"),
        ("explode", "`move red B4`"),
    ],
)
def test_a_bad_edit_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        position().edit(text)


def test_damage_by_edit_can_put_a_player_out():
    assert GAME.outcome(position().edit("damage green 7").state) == Outcome(("red",))


def test_skip_and_resign_pass_the_turn_on():
    assert position().edit("skip red").prompt.must == ("green",)
    assert position(THREE).edit("red resigns").prompt.must == ("green",)


def test_a_target_who_resigns_closes_the_window_and_the_run_goes_on():
    table = position(THREE, green={"hand": ["Dive"]}).play(red="shoot green; run B1")
    table.edit("resign green")
    assert (table.at("red"), table.prompt.must) == ("B1", ("pink",))


def test_resigning_in_the_shop_leaves_the_others_shopping():
    table = Table(GAME.setup(GAME.seats[:3], Settings(), {}, Dice(b"")).state)
    with pytest.raises(Refusal, match="shop is still open"):
        table.edit("move red C1")
    assert table.edit("resign red").prompt.key == "shop"
    table.play(green="default", pink="default")
    assert "**Red** is out." in GAME.status(table.view("red"))


@pytest.mark.parametrize(
    ("text", "expected", "line"),
    [
        ("Set the map to woodland", {"board": "Woodland"}, "Board: Woodland."),
        ("turn limit: 30", {"turn_limit": 30}, "30 turns each"),
        ("30 turns", {"turn_limit": 30}, "30 turns each"),
        ("response deadline 1.5 hours", {"response_seconds": 5400}, "1 hour 30 minutes"),
        ("response 1d 12h", {"response_seconds": 129_600}, "1 day 12 hours"),
        ("deal kits evenly", {"dealt_kits": True}, "deal the kits"),
        ("no shop", {"dealt_kits": True}, "deal the kits"),
        ("kits dealt; turns 9", {"dealt_kits": True, "turn_limit": 9}, "9 turns"),
    ],
)
def test_alterations(text, expected, line):
    settings = GAME.alter(Settings(), text)
    assert settings == Settings(**expected)
    assert line in GAME.alterations(settings)[0]
    assert GAME.alter(settings, "reset") == Settings()


def test_the_example_alterations_work_and_the_defaults_list_none():
    settings = Settings()
    for example in GAME.alter_examples:
        settings = GAME.alter(settings, example)
    assert GAME.alterations(settings) == []


@pytest.mark.parametrize(
    "text",
    [
        *("", "board moon", "map courtyard, woodland", "set"),
        *("turns 0", "turns -5", "turns 2.5", "response 2", "response -2h"),
    ],
)
def test_a_bad_alteration_is_refused(text):
    with pytest.raises(Refusal):
        GAME.alter(Settings(), text)


def test_the_rulebook_shows_the_figures_in_force_and_every_rule():
    pages = GAME.rulebook(Settings(turn_limit=9, response_seconds=7200), None)
    assert "9 turns each" in pages["turns"]
    assert "2 hours" in pages["chest"]
    assert "3 BBs at 60%" in pages["weapons"]
    assert all(f"**B{number}**" in "".join(pages.values()) for number in range(1, 14))


def test_the_cells_in_fixed_examples_are_open_on_every_standard_board():
    shown = " ".join((GAME.primer, GAME.rulebook(Settings(), None)["orders"], *GAME.edit_examples))
    cells = {cell(word) for word in re.findall(r"\b[A-K][0-9]+\b", shown)}
    for board in Settings().chosen_set.boards:
        assert cells <= set(board.terrain.floor), board.name
