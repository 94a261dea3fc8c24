"""Computer players."""

from random import Random

import pytest

from rules.play import computer_order, play_round
from rules.snipr import GAME
from rules.snipr.model.settings import Settings
from rules.snipr.orders.checking import is_legal
from tests.rules.snipr.helpers import after, position, well_armed_round


@pytest.mark.parametrize(
    ("state", "orders"),
    [
        (position(red="E5", green="F6"), {"stab F6"}),
        (position(red="E5 unarmed", green="G5 unarmed"), {"hide F4", "hide F5", "hide F6"}),
        (
            after(position(green="A5 grenade", red="E4"), ("throw e", "HT")),
            {"walk D3", "walk E3", "walk F3"},
        ),
    ],
)
def test_hard_stabs_stalks_and_leaves_a_grenades_zone(state, orders):
    assert computer_order(GAME, "hard", GAME.view(state, "red"), Random(0)) in orders


@pytest.mark.parametrize("level", GAME.computers)
def test_computers_answer_every_kind_of_decision(level):
    start = position(red="E5 flare", green="A9 hidden decoy")
    owing = [after(start, turn) for turn in ("flare", ("run", "H"), ("hide", "H"), "scavenge")]
    for state in (*owing, *(state for seed in (1, 2) for state, _ in well_armed_round(seed))):
        view = GAME.view(state, state.deciding[0])
        assert is_legal(view, GAME.computers[level](view, Random(0)))


@pytest.mark.parametrize("level", GAME.computers)
def test_computers_beat_random_play(level):
    wins = 0
    for seed in range(20):
        *_, last = play_round(GAME, {"red": level, "green": "random"}, Settings(), str(seed))
        wins += last.result.state.outcome.winners == ("red",)
    assert wins >= 16
