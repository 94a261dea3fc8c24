"""S11 to S14: scavenging, and what it finds."""

from random import Random

import pytest

from rules.snipr import GAME
from tests.rules.snipr.helpers import after, alive, cells, edit, play, position, refusal, told

ALONE = position(red="B2 unarmed", green="I9")
FINDS = [(), *zip(("bullet", "flare", "decoy", "grenade", "scope", "silencer", "silencer"))]


@pytest.mark.parametrize(("heads", "kit"), list(enumerate(FINDS)))
def test_s11_after_heads_a_fresh_count_decides_the_find(heads, kit):
    assert after(ALONE, ("scavenge", "H" + "H" * heads)).player("red").kit == kit


def test_s11_the_zone_must_have_no_barricade_and_nobody_in_plain_view():
    assert "has a barricade" in refusal(position("C3", red="A1", green="I9"), "scavenge")
    assert "Green is in zone A1–C3" in refusal(position(red="A1", green="C3"), "scavenge")
    assert after(position(red="A1", green="C3 hidden"), ("scavenge", "HT")).deciding == ("green",)


def test_s11_tails_builds_a_d6_of_barricades_on_empty_cells_of_the_zone():
    state = after(ALONE, ("scavenge", "T", 2))
    assert "Name exactly 2" in refusal(state, "build A1")
    assert "Name exactly 2" in refusal(state, "build A1 B1 C1")
    assert "twice" in refusal(state, "build A1 A1")
    assert "not an empty cell" in refusal(state, "build A1 B2")
    assert "not an empty cell" in refusal(state, "build A1 D1")
    built = after(state, "A1 C3", "pass")
    assert built.barricades == cells("A1 C3")
    assert "has a barricade" in refusal(built, "walk A1")


def test_s11_the_bot_places_the_barricades_that_a_list_leaves_to_it():
    built = after(ALONE, ("scavenge C3 anywhere", "T", 6)).barricades
    assert (built[:1], len(set(built))) == (cells("C3"), 6)
    assert after(ALONE, ("scavenge C3", "T", 6)).stage == "build"


def test_s11_as_many_are_built_as_fit_and_none_on_a_body():
    state = position(red="A1", green="B2", pink="H8", size=8, zone=2)
    state = after(state, "stab green", "pass", ("scavenge", "T", 5))
    assert (state.barricades, state.deciding) == (cells("B1 A2"), ("pink",))


@pytest.mark.parametrize(
    ("way", "aim", "heads", "zone"),
    [
        ("e", 0, 0, "A4–C6"),
        ("e", 2, 0, "A4–C6"),
        ("e", 0, 1, "D4–F6"),
        ("e", 1, 1, "G4–I6"),
        ("e", 0, 5, "G4–I6"),
        ("se", 0, 2, "D7–F9"),
    ],
)
def test_s12_a_grenade_flies_a_zone_a_head_over_barricades_up_to_the_edge(way, aim, heads, zone):
    state = position("B5 B6", red=f"A5 grenade +scope aim={aim}", green="I1")
    state = after(state, (f"throw {way}", "H" * heads))
    assert [str(grenade.zone) for grenade in GAME.view(state, None).grenades] == [zone]
    assert "grenade" not in state.player("red").kit


def test_s12_the_direction_must_have_a_next_zone():
    assert "`throw e`, `throw se` or `throw s`" in refusal(
        position(red="C3 grenade", green="I9"), "throw n"
    )


def test_s12_it_explodes_at_the_end_of_the_throwers_next_turn_and_clears_its_zone():
    state = position("D1 G1", red="A1 grenade", green="E2", pink="F3 hidden", teal="I9", blue="E1")
    state = after(state, ("throw e", "HT"), "stab blue", "pass", "pass")
    assert len(alive(state)) == 4
    result = play(state, "aim")
    assert told(result)[1:] == [
        "Red's grenade explodes in zone D1–F3, destroying 1 barricade and 1 body.",
        "**Green is killed** on E2 by Red's grenade.",
        "**Pink is killed** in hiding by Red's grenade.",
    ]
    state = result.state
    assert (state.barricades, state.bodies, state.grenades) == (cells("G1"), (), ())


def test_s12_a_thrower_has_one_whole_turn_to_get_away():
    state = after(position(red="B2 grenade", green="I9"), "throw e", "pass", ("run", "H", 2))
    assert alive(after(state, "D2")) == ["red", "green"]
    assert alive(after(state, "C3")) == ["green"]


def test_s12_a_dead_throwers_grenade_explodes_when_their_turn_would_have_come():
    state = position(red="A1 grenade", green="B1", pink="E2")
    state = after(state, ("throw e", "HT"), "stab red")
    assert alive(state) == ["green", "pink"]
    assert alive(after(state, "pass")) == ["green"]


FLARE = position(red="A1 flare", green="E5 hidden", pink="I9 hidden decoy", teal="I1 hidden decoy")


def test_s13_only_hidden_holders_of_a_decoy_are_asked_all_at_once():
    state = after(FLARE, "flare")
    prompt = GAME.prompt(state)
    assert prompt.must == ("pink", "teal")
    assert not prompt.silence_is_absence
    assert not prompt.takes_early_orders
    assert not state.player("green").hidden
    assert "flare" not in state.player("red").kit
    assert after(position(red="A1 flare", green="E5 decoy"), "flare").stage == "action"


def test_s13_each_spends_a_decoy_or_loses_cover_and_silence_spends_it():
    state = after(FLARE, "flare")
    orders = {"pink": GAME.fallback(GAME.view(state, "pink"), Random(0)), "teal": "keep decoy"}
    state = GAME.resolve(state, orders, None).state
    answers = [(player.hidden, "decoy" in player.kit) for player in state.players[2:]]
    assert answers == [(True, False), (False, True)]
    assert state.deciding == ("green",)


def test_s13_the_turn_goes_on_when_nobody_is_left_to_answer():
    state = after(FLARE, "flare")
    fewer = edit(state, "resign pink").state
    assert GAME.prompt(fewer).key == GAME.prompt(state).key
    assert edit(fewer, "reveal teal").state.deciding == ("green",)


def test_s14_a_scope_takes_a_turn_then_adds_a_zone_to_every_shot_and_only_one_fits():
    state = position(red="A1 scope scope", green="D1", pink="A4")
    assert len(alive(after(state, ("shoot e", "HT")))) == 3
    state = after(state, "install scope", "pass", "pass")
    assert "only one" in refusal(state, "install scope")
    assert alive(after(state, ("shoot e", "HT"), "pass", ("shoot s", "HT"))) == ["red"]


def test_s14_a_silencer_works_only_once_installed():
    state = position(red="E5 silencer", green="A9")
    sneak = [("hide n", "H"), "pass", "shoot n"]
    assert not after(state, *sneak).player("red").hidden
    assert after(state, "install silencer", "pass", *sneak).player("red").hidden
