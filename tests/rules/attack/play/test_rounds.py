import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import codec
from rules.attack import GAME
from tests.contract import check_round
from tests.rules.attack import helpers
from tests.rules.attack.chaos import chaotic_round


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (1, "turn limit 4"),
        (2, "goal money; turn limit 3"),
        (3, "face down 2; turn limit 2"),
        (12, "quick start; turn limit 1"),
    ],
)
def test_the_hosts_contract(players, rules):
    assert check_round(GAME, "contract", players, helpers.settings(rules)) > players


@settings(max_examples=5, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.integers(1, 4))
def test_no_card_is_lost_or_doubled_and_every_game_ends(seed, players):
    """`Match` counts the cards after every change."""
    for changes, match in enumerate(chaotic_round(seed, players)):
        assert changes < 2000
        table = match.table
        loot = sum(each.loot for each in (*table.tiles, *table.characters))
        assert table.stage != "play" or loot in (0, table.loot_total)
    assert codec.load_state(GAME, codec.dump_state(GAME, match.state)) == match.state
    assert GAME.describe(match.events).brief[-1]
    assert GAME.summary(match.events)
