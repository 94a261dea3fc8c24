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
    return lines + [_threat(plan, other) for other in plan.field.opponents(view.seat)]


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


def _threat(plan: Plan, other: Figure) -> str:
    view, me, name = plan.view, plan.me, other.seat.title()
    if other.misses:
        return f"{name} misses their next turn."
    gap = threats.closest_gap(plan.field, me.cell, threats.firing_cells(view, plan.field, other))
    weapons = threats.possible_weapons(view, other)
    shots = [] if gap is None else [threats.best_shot(w, other, me, gap) for w in weapons]
    worst = max(shots, key=lambda shot: shot.to_hurt, default=None)
    if worst is None or not worst.to_hurt:
        return (
            f"From {other.cell}, {name} cannot get a shot at {me.cell} without an item or a card."
        )
    weapon = f"the {weapons[0].name}" if len(weapons) == 1 else "the best weapon for it"
    return (
        f"From {other.cell}, at top speed and with {weapon}, {name} could shoot at {me.cell} "
        f"with a gap of {gap}: {labels.odds_label(worst)}."
    )
