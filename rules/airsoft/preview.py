"""Exact odds and threats for an order, from what its player may know."""

from rules.airsoft import labels, odds, threats
from rules.airsoft.odds import Odds
from rules.airsoft.orders import AUTOPASS_OFF, AUTOPASS_ON, PASS
from rules.airsoft.plan import Plan
from rules.airsoft.reading import read_plan
from rules.airsoft.shop import read_kit
from rules.airsoft.state import Figure, View
from rules.game import Refusal
from rules.words import counted, listed


def planned(view: View, order: str | None) -> Plan | None:
    """The viewer's plan after a canonical order, or before any; None if they have no move."""
    if not view.playing or view.turn is None:
        return None
    if order in (None, PASS, AUTOPASS_ON, AUTOPASS_OFF):
        return Plan.start(view)
    try:
        return read_plan(view, order or "")
    except Refusal:
        # An order left ahead of time, which the position has overtaken.
        return Plan.start(view)


def preview(view: View, order: str) -> list[str]:
    if view.turn is None:
        return _kit(view, order)
    if (plan := planned(view, order)) is None:
        return []
    if view.asked:
        return incoming(plan)
    lines = [
        line for each in (plan.shot.targets if plan.shot else ()) for line in _odds(plan, each)
    ]
    dangers = [_threat(plan, other) for other in plan.field.opponents(view.seat)]
    safe = f"Cards and items aside, nobody can get a shot at {plan.me.cell} before your next turn."
    return lines + ([line for line in dangers if line] or [safe])


def _kit(view: View, order: str) -> list[str]:
    catalogue = view.catalogue
    kit = read_kit(catalogue, order)
    return [
        f"{kit.weapon}: {labels.weapon_label(catalogue.weapon_named[kit.weapon])}.",
        *(f"{n}: {labels.item_label(catalogue.item_named[n])}." for n in dict.fromkeys(kit.items)),
    ]


def incoming(plan: Plan) -> list[str]:
    """The waiting attack's odds on the viewer, after the plan's card."""
    view = plan.view
    assert view.turn and view.window
    attacker, attack = view.turn.seat, view.window.attack
    fire = odds.fire_of(view.catalogue, view.window.weapon, attack)
    if plan.field[attacker].cell != view.field[attacker].cell:
        return [f"{attacker.title()} is sent back to spawn, so the attack is spent."]
    if reason := odds.hindrance(plan.field, attacker, fire, attack):
        return [f"The attack is spent: {reason}."]
    mine = [e for e in odds.targets(plan.field, attacker, fire, attack) if e.target == view.seat]
    return _odds(plan, mine[0]) if mine else ["The burst does not reach you."]


def _odds(plan: Plan, each: Odds) -> list[str]:
    view, target = plan.view, plan.field[each.target]
    spread = ", ".join(f"{labels.lives(n)} {labels.percent(p)}" for n, p in each.losses.items())
    lines = [
        f"On {'you' if each.target == view.seat else each.target.title()}: "
        f"{labels.odds_label(each)} ({odds.working(each)}); "
        f"{labels.lives(round(each.expected, 2))} on average" + (f": {spread}." if spread else ".")
    ]
    finishes = [
        f"{labels.percent(chance)} if {entry.name}"
        for entry in view.possible_classes(each.target)
        if (left := entry.lives - target.damage) > 0
        and (chance := sum(p for lost, p in each.losses.items() if lost >= left))
    ]
    if finishes:
        lines.append(f"Chance that it puts {each.target.title()} out: {listed(finishes)}.")
    if target.cards and each.target != view.seat:
        lines.append(
            f"{each.target.title()} holds {counted(target.cards, 'card')}, and may answer."
        )
    return lines


def _threat(plan: Plan, other: Figure) -> str | None:
    """The worst that their weapon could do next turn. Cards and items are not allowed for."""
    view, me = plan.view, plan.me
    gap = threats.closest_gap(plan.field, me.cell, threats.firing_cells(view, plan.field, other))
    if other.misses or gap is None:
        return None
    weapons = threats.possible_weapons(view, other)
    fires = (fire for weapon in weapons for fire in odds.weapon_fires(weapon))
    worst = max(odds.odds_on(other, fire, me, gap).to_hurt for fire in fires)
    if not worst:
        return None
    return f"{other.seat.title()} could shoot at {me.cell}: up to {labels.percent(worst)} to hurt."
