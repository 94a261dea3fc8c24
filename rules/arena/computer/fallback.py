"""The order of a player who misses a deadline."""

from random import Random

from rules.arena.model.loadouts import fallback_loadout, loadout_text
from rules.arena.model.order import HOLD
from rules.arena.model.state import View


def fallback(view: View, rng: Random) -> str:
    if view.turn:
        return HOLD
    return loadout_text(view.rules, fallback_loadout(view.rules, view.last_loadout))
