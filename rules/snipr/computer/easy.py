"""A player who is easy to beat."""

from random import Random

from rules.grid import DIRECTIONS, distance
from rules.snipr.computer.fallback import fallback
from rules.snipr.explain import odds
from rules.snipr.model.state import View


def easy(view: View, rng: Random) -> str:
    """Attacks when it can, and otherwise heads for the nearest enemy, heedless of danger."""
    if view.asked != "action":
        return fallback(view, rng)
    me = view.me
    enemies = view.enemies(me)
    for enemy in enemies:
        if enemy.cell and distance(me.at, enemy.cell) == 1:
            return f"stab {enemy.seat}"
    for way in DIRECTIONS:
        if "bullet" in me.kit and odds.first_in_line(view, me, way):
            return f"shoot {way}"
    spots = [enemy.cell or rng.choice(view.whereabouts(enemy) or [me.at]) for enemy in enemies]
    goal = min(spots, key=lambda spot: distance(me.at, spot))
    around = [cell for cell in view.board.around(me.at) if not view.seen_at(cell)]
    if not around:
        return "pass"
    step = min(around, key=lambda cell: (distance(cell, goal), rng.random()))
    if step in view.barricades:
        return f"tear down {step}"
    return f"stab {step}" if step == goal else f"walk {step}"
