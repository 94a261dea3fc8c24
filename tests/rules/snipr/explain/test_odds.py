"""The odds that players are shown, against exact values and against the resolver itself."""

from collections import Counter
from fractions import Fraction as F

import pytest

from rules.snipr import GAME
from rules.snipr.explain import odds
from tests.rules.snipr.helpers import after, alive, at, position

DEEP = 12


def exact(state, order, measure):
    """Plays every count of heads. Past DEEP nothing changes, so that case takes the whole tail."""
    chances = Counter()
    for heads in range(DEEP + 1):
        chances[measure(after(state, (order, "H" * heads)))] += F(1, 2 ** min(heads + 1, DEEP))
    return chances


def preview(state, order):
    return GAME.preview(GAME.view(state, "red"), order)


@pytest.mark.parametrize(
    ("target", "traits", "chance"),
    [
        ("C1", "", F(1, 2)),
        ("D1", "", F(1, 4)),
        ("I1", "", F(1, 4)),
        ("J1", "", F(1, 8)),
        ("O1", "", F(1, 16)),
        ("F1", "aim=1", F(1, 2)),
        ("I1", "aim=1", F(1, 4)),
        ("I1", "aim=1 +scope", F(1, 2)),
        ("O1", "+scope", F(1, 8)),
    ],
)
def test_s7_the_chance_to_hit(target, traits, chance):
    state = position(red=f"A1 {traits}", green=target, size=15)
    assert exact(state, "shoot e", lambda end: len(alive(end)))[1] == chance
    assert odds.chance_to_hit(state, at("A1"), at(target), state.active.range_bonus) == chance


@pytest.mark.parametrize(
    ("aim", "chances"), [(0, [F(1, 2), F(1, 4), F(1, 4)]), (1, [F(1, 2), F(1, 2)])]
)
def test_s12_where_a_grenade_lands(aim, chances):
    state = position(red=f"A1 grenade aim={aim}", green="I9")
    shown = odds.landings(state, state.active, "e")
    assert list(shown.values()) == chances
    assert shown == exact(state, "throw e", lambda end: end.grenades[0].zone)


def test_s11_the_chance_of_each_find():
    assert list(odds.finds().values()) == [F(1, n) for n in (4, 8, 16, 32, 64, 128, 128)]
    state = position(red="A1 unarmed", green="I9")
    played = exact(state, "scavenge anywhere", lambda end: end.barricades or end.players[0].kit)
    assert sum(played.values()) == 1
    for item, chance in odds.finds().items():
        assert played[(item,) if item else ()] == chance


def test_a_shot_is_previewed_with_its_odds_and_the_return_fire():
    assert preview(position(red="A1", green="I1 aim=2"), "shoot green") == [
        "25% to kill Green, if no hider is in between.",
        "50% to jam. Chance to fly as far as C1 50%, I1 25%.",
        "On A1, Green can shoot you: 50%.",
    ]


def test_a_run_is_previewed_roll_by_roll():
    assert preview(position(red="A1", green="E2"), "run to D1") == [
        "50% to stumble; 1 in 12 for each roll.",
        "Ends by roll: 1: B1, 2: C1, 3: D1, 4: D1, 5: D1, 6: D1.",
        "On D1, Green can stab you.",
    ]


def test_a_throw_is_previewed_zone_by_zone():
    assert preview(position(red="A1 grenade", green="H2"), "throw e") == [
        "50% to land at your feet, in zone A1–C3 (Red).",
        "25% to land in zone D1–F3.",
        "25% to land in zone G1–I3 (Green).",
    ]


def test_threats_count_barricades_screens_and_empty_rifles():
    assert preview(position("C1", red="A1", green="I1"), "pass") == []
    assert preview(position(red="A1", green="I1 unarmed"), "pass") == []
    assert preview(position(red="A1", green="I1", pink="E1 unarmed"), "pass") == []
    assert preview(position("B1", red="A1", green="I1"), "tear down B1") == [
        "On A1, Green can shoot you: 25%."
    ]
