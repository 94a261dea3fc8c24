"""The exact odds of an order, and the threats where it leaves the player."""

from dataclasses import replace
from fractions import Fraction

from rules.grid import Cell, distance
from rules.kit.reports import name, names
from rules.snipr.explain import odds
from rules.snipr.explain.phrases import chance, fuse
from rules.snipr.model.board import bearing
from rules.snipr.model.order import Order, order_of
from rules.snipr.model.routes import Route, Routes
from rules.snipr.model.state import DIE, Player, View
from rules.snipr.play.actions import breaks_cover, planned_route
from rules.snipr.play.heads import line_of_fire


def preview(view: View, text: str) -> list[str]:
    order = order_of(view, view.me.seat, text)
    if view.asked in ("start", "decoy"):
        return []
    return [*_odds(view, order), *_threats(view, order)]


def run_plans(view: View, order: Order) -> dict[int, Route | None]:
    """For each roll that is still possible, the route, or None where it is left open."""
    rolls = [view.roll] if view.asked == "route" else range(1, DIE + 1)
    return {roll: planned_route(Routes(view, view.me.at, roll), order) for roll in rolls}


def _odds(view: View, order: Order) -> list[str]:
    if view.asked != "action":
        return []
    half = chance(odds.HALF)
    match order.verb:
        case "shoot":
            return _shot(view, order.direction)
        case "throw":
            return _throw(view, order.direction)
        case "stab" if victim := view.seen_at(order.cells[0]):
            return [f"Kills {name(victim.seat)} for certain."]
        case "hide":
            return [f"{half} to hide; {half} to stay on {view.me.at} in plain view."]
        case "run":
            plans = run_plans(view, order).items()
            ends = ", ".join(f"{roll}: {route[-1]}" for roll, route in plans if route)
            each = chance(odds.HALF / DIE)
            return [
                f"{half} to stumble; {each} for each roll.",
                *[f"Ends by roll: {ends}."] * bool(ends),
            ]
        case "scavenge":
            found = (f"{item or 'nothing'} {chance(share)}" for item, share in odds.finds().items())
            return [f"Barricades {half}, {', '.join(found)}."]
    return []


def _shot(view: View, direction: str) -> list[str]:
    me = view.me
    lines = []
    if first := odds.first_in_line(view, me, direction):
        enemy, share = first
        lines.append(f"{chance(share)} to kill {name(enemy.seat)}, if no hider is in between.")
    line = line_of_fire(view, me.at, direction)
    furthest = {odds.chance_to_reach(zones, me.range_bonus): cell for cell, zones in line.items()}
    reach = ", ".join(f"{cell} {chance(share)}" for share, cell in furthest.items())
    return [*lines, f"{chance(odds.exactly(0))} to jam. Chance to fly as far as {reach}."]


def _throw(view: View, direction: str) -> list[str]:
    lines = []
    for zone, share in odds.landings(view, view.me, direction).items():
        inside = names(p.seat for p in view.living if p.cell and zone.covers(p.cell))
        where = "at your feet, in" if zone.covers(view.me.at) else "in"
        lines.append(f"{chance(share)} to land {where} zone {zone}{inside and f' ({inside})'}.")
    return lines


def _threats(view: View, order: Order) -> list[str]:
    me = view.me
    end = me.at
    if order.verb in ("walk", "hide") and order.cells:
        end = order.cells[0]
    elif order.verb == "run":
        plans = run_plans(view, order).values()
        ends = dict.fromkeys([route[-1] for route in plans if route] + [end] * (len(plans) > 1))
        return [line for cell in ends for line in (*_blasts(view, cell), *_attackers(view, cell))]
    if order.verb == "tear down":
        view = replace(view, barricades=tuple(c for c in view.barricades if c not in order.cells))
    unseen = order.verb == "hide" or (me.hidden and not breaks_cover(me, order.verb))
    return [] if unseen else _attackers(view, end)


def _blasts(view: View, cell: Cell) -> list[str]:
    ticking = [grenade for grenade in view.grenades if grenade.zone.covers(cell)]
    return [f"On {cell}, a grenade kills you {fuse(view, grenade)}." for grenade in ticking[:1]]


def _attackers(view: View, cell: Cell) -> list[str]:
    lines = []
    for enemy in view.enemies(view.me):
        who = name(enemy.seat)
        if enemy.hidden:
            if any(distance(cell, spot) == 1 for spot in view.whereabouts(enemy)):
                lines.append(f"On {cell}, {who} may be hiding close enough to stab you.")
        elif enemy.cell and distance(enemy.cell, cell) == 1:
            lines.append(f"On {cell}, {who} can stab you.")
        elif enemy.cell and (share := exposure(view, enemy, cell)):
            lines.append(f"On {cell}, {who} can shoot you: {chance(share)}.")
    return lines


def exposure(view: View, enemy: Player, cell: Cell) -> Fraction:
    """The chance that this enemy, shooting next, would hit the viewer on that cell."""
    direction = bearing(enemy.at, cell)
    if direction is None or "bullet" not in enemy.kit:
        return Fraction(0)
    for passed, zones in line_of_fire(view, enemy.at, direction).items():
        if passed == cell:
            return odds.chance_to_reach(zones, enemy.range_bonus)
        other = view.seen_at(passed)
        if other and other.team != enemy.team and other.seat != view.seat:
            break
    return Fraction(0)
