"""Whole rounds: the host's contract, and properties of random play."""

import pytest

from rules.dice import Dice
from rules.snipr import GAME
from rules.snipr.model.settings import Settings
from tests.contract import check_round
from tests.rules.snipr.helpers import TABLES, after, well_armed_round


@pytest.mark.parametrize(("players", "alteration"), TABLES)
def test_the_hosts_contract(players, alteration):
    assert check_round(GAME, alteration, players, GAME.alter(Settings(), alteration)) > players


@pytest.mark.parametrize("seed", range(24))
def test_random_play_keeps_the_position_possible(seed):
    keys = set()
    for before, state in well_armed_round(seed):
        standing = [player.cell for player in state.living if player.cell]
        taken = [*standing, *state.barricades]
        assert len(taken) == len(set(taken))
        assert all(map(state.board.has, taken))
        assert not {body.cell for body in state.bodies} & set(state.barricades)
        assert set(GAME.living(state)) <= set(GAME.living(before))
        assert state.outcome or all(grenade.due >= state.turn for grenade in state.grenades)
        assert not any(body.kit and state.seen_at(body.cell) for body in state.bodies)
        assert item_count(state) <= item_count(before) + 1
        public = GAME.view(state, None)
        for hider in (player for player in state.living if player.hidden):
            assert public.player(hider.seat).cell is None
            assert hider.cell in public.whereabouts(public.player(hider.seat))
        assert GAME.prompt(before).key not in keys
        keys.add(GAME.prompt(before).key)


def item_count(state):
    held = sum(len(player.kit) + len(player.installed) for player in state.players)
    return held + sum(len(body.kit) for body in state.bodies)


def test_traits_name_the_start_and_the_place_in_turn_order():
    state = after(GAME.setup(GAME.seats[:2], Settings(), {}, Dice(b"")).state, "A1", "I9")
    assert GAME.traits(state, state.players[1].seat) == {"start": ["I9"], "turn order": ["2"]}
