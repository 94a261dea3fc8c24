import pytest

from rules.arena import GAME
from rules.arena.explain.summary import records
from rules.dice import Dice
from tests.rules.arena.helpers import kit, play, position


def test_damage_kills_and_luck():
    state = position("R.G", red=kit("deagle"), green={"loadout": kit(), "hp": 15})

    result = play(state, {12: [12], 8: [1], 7: [7], 6: [6]}, red="shoot green", green="shoot red")

    # Red rolled 24 for an expected 11.4, and Green's three misses were worth 10.
    assert GAME.summary(result.events)[:2] == [
        "**Red** dealt 15, took 0, killed Green. Luck +23 (+13 attacking, +10 under fire).",
        "**Green** dealt 0, took 15, no kills. Luck −23 (−10 attacking, −13 under fire).",
    ]


def test_hurting_oneself_is_neither_damage_dealt_nor_a_kill():
    state = position("R#.G\n....", red={"loadout": kit(heavy="rocket"), "hp": 5})

    red = records(play(state, {20: [20]}, red="rocket b1").events)["red"]

    assert (red.dealt, red.taken, red.kills, red.attack_luck) == (0, 5, [], 0)
    assert red.defence_luck == -9.5


def test_luck_averages_out():
    state = position("RP.G", red=kit("shotgun"))

    luck = [
        records(GAME.resolve(state, {"red": "shoot green"}, Dice(b"luck", n)).events)["red"].luck
        for n in range(600)
    ]

    assert sum(luck) / len(luck) == pytest.approx(0, abs=1)
    assert min(luck) < -10 < 10 < max(luck)


def test_a_round_without_a_shot():
    assert GAME.summary(play(position("R.G")).events) == ["Nobody was hurt."]
