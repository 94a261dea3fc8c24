"""A GM's edits."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from rules.dice import Dice
from rules.game import Refusal
from rules.snipr import GAME
from tests.rules.snipr.helpers import after, alive, cells, edit, mangled, position, told, where

STATE = position("D4", red="A1 flare +scope", green="I9", pink="E5 hidden=E6")


def checked(text, state=STATE):
    return GAME.check_edit(GAME.view(state, None), text)


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("Red to b2", "move red B2"),
        ("move pink b2", "hide pink B2"),
        ("red bullets = 5", "set red bullets 5"),
        ("give red 2 grenades", "set red grenades 2"),
        ("take a bullet from red", "set red bullets 2"),
        ("set red's aim to 2", "set red aim 2"),
        ("put a grenade at e5 for red", "grenade red E5"),
        ("clear barricade d4", "clear D4"),
        ("wall a2, a3", "barricade A2 A3"),
    ],
)
def test_edits_are_read_as_typed(typed, canonical):
    assert checked(typed).text == checked(canonical).text == canonical


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("move red I9", "Green is on I9"),
        ("move red D4", "has a barricade"),
        ("move red from B2", "could mean another edit"),
        ("move red J1", "off the board"),
        ("move red", "`move red E5`"),
        ("grenade E5", "`grenade red E5`"),
        ("barricade A1", "Red is on A1"),
        ("clear A2", "no barricade or body"),
        ("defuse A2", "No grenade"),
        ("take red grenade", "between 0 and 99"),
        ("red bullets -1", "no sign"),
        ("install red scope", "already has"),
        ("install red flare", "Only a scope or a silencer"),
        ("reveal red", "plain view"),
        ("revive red B2", "is alive"),
        ("kill red green", "one edit"),
        ("kill teal", "not in this round"),
    ],
)
def test_an_impossible_edit_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        checked(typed)


def test_edits_change_what_they_name_and_leave_the_decision_open():
    state = STATE
    for text in ("move red B2", "red bullets 1", "red aim 4", "install red silencer"):
        state = edit(state, text).state
    for text in ("uninstall red scope", "clear D4", "barricade A2 A3", "reveal pink"):
        state = edit(state, text).state
    assert GAME.status(GAME.view(state, None))[1:] == [
        "Red: on B2; 1 bullet, 1 flare, silencer installed, aim +4.",
        "Green: on I9; 3 bullets.",
        "Pink: on E5; 3 bullets.",
        "Barricades: A2 and A3.",
    ]
    assert replace(GAME.prompt(state), hint="") == replace(GAME.prompt(STATE), hint="")


def test_a_placed_grenade_explodes_as_its_owner_next_ends_a_turn_unless_defused():
    state = edit(after(STATE, "pass"), "grenade red H8").state
    assert len(alive(after(state, "pass", "pass"))) == 3
    assert alive(after(state, "pass", "pass", "pass")) == ["red", "pink"]
    assert edit(state, "defuse G7").state.grenades == ()


def test_only_a_hiders_cell_makes_an_edit_secret():
    assert [checked(text).secret for text in ("hide red B2", "move pink B2")] == [True, True]
    assert not checked("move red B2").secret
    result = edit(STATE, "move pink B2")
    assert (where(result.state, "pink"), result.state.player("pink").hidden) == ("B2", True)
    assert "B2" not in str(told(result))
    assert "B2" in str(told(result, "pink"))


@pytest.mark.parametrize("text", ["move red E5", "hide red E5", "barricade E5"])
def test_an_edit_that_runs_into_a_hider_is_a_bump(text):
    public = GAME.view(edit(STATE, text).state, None)
    assert (where(public), where(public, "pink"), public.barricades) == ("A1", "E5", cells("D4"))


def test_a_revived_player_gets_their_body_back_and_never_shares_a_cell():
    state = edit(edit(STATE, "kill red").state, "revive red E5").state
    assert (where(state), where(GAME.view(state, None), "pink"), state.bodies) == ("E4", "E5", ())
    assert state.player("red").kit == ("bullet", "bullet", "bullet", "flare", "scope")
    assert state.deciding == ("green",)


def test_a_hider_who_resigns_is_not_given_away():
    result = edit(STATE, "resign pink")
    assert (told(result), result.state.bodies) == (["**Pink resigns** and leaves the board."], ())


@pytest.mark.parametrize("turn", [("run", "H", 3), ("hide", "H"), ("scavenge", "T", 1)])
def test_an_edit_that_leaves_nothing_to_choose_does_not_stall_the_turn(turn):
    state = after(position(red="A1", green="H8", size=8, zone=2), turn)
    state = edit(state, "barricade B1 B2 A2").state
    view = GAME.view(state, "red")
    assert GAME.fallback(view, Random(0)) == GAME.choices(view, "").choices[0].text == "pass"
    assert after(state, "pass").deciding == ("green",)


@settings(max_examples=200)
@given(mangled(GAME.edit_examples))
def test_any_edit_is_refused_or_applied(text):
    try:
        canonical = checked(text).text
    except Refusal:
        return
    assert checked(canonical).text == canonical
    assert told(GAME.edit(STATE, canonical, Dice(b"")))
