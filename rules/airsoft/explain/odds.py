"""An attack's odds, and what an opponent could do next turn, as far as one view can tell."""

from rules.airsoft.explain import phrases
from rules.airsoft.model import gunfire, labels
from rules.airsoft.model.content import Weapon
from rules.airsoft.model.gunfire import Odds
from rules.airsoft.model.plan import Plan
from rules.airsoft.model.state import Field, Figure, View
from rules.grid import Cell
from rules.words import counted, listed


def incoming(plan: Plan) -> list[str]:
    """The waiting attack's odds on the viewer, after the plan's card."""
    view = plan.view
    assert view.turn and view.window
    attacker, attack = view.turn.seat, view.window.attack
    fire = gunfire.fire_of(view.catalogue, view.window.weapon, attack)
    if plan.field[attacker].cell != view.field[attacker].cell:
        return [f"{attacker.title()} is sent back to spawn, so the attack is spent."]
    if reason := gunfire.hindrance(plan.field, attacker, fire, attack):
        return [f"The attack is spent: {reason}."]
    mine = [e for e in gunfire.targets(plan.field, attacker, fire, attack) if e.target == view.seat]
    return odds_lines(plan, mine[0]) if mine else ["The burst does not reach you."]


def odds_lines(plan: Plan, each: Odds) -> list[str]:
    view, target, who = plan.view, plan.field[each.target], each.target.title()
    spread = ", ".join(f"{labels.lives(n)} {phrases.percent(p)}" for n, p in each.losses.items())
    lines = [
        f"On {'you' if each.target == view.seat else who}: "
        f"{phrases.odds_label(each)} ({gunfire.working(each)}); "
        f"{labels.lives(round(each.expected, 2))} on average" + (f": {spread}." if spread else ".")
    ]
    finishes = [
        f"{phrases.percent(chance)} if {entry.name}"
        for entry in view.possible_classes(each.target)
        if (left := entry.lives - target.damage) > 0
        and (chance := sum(p for lost, p in each.losses.items() if lost >= left))
    ]
    if finishes:
        lines.append(f"Chance that it puts {who} out: {listed(finishes)}.")
    if target.cards and each.target != view.seat:
        lines.append(f"{who} holds {counted(target.cards, 'card')}, and may answer.")
    return lines


def threat(plan: Plan, other: Figure) -> str | None:
    """The worst that their weapon could do next turn. Cards and items are not allowed for."""
    view, me = plan.view, plan.me
    gap = closest_gap(plan.field, me.cell, firing_cells(view, plan.field, other))
    if other.misses or gap is None:
        return None
    weapons = possible_weapons(view, other)
    fires = (fire for weapon in weapons for fire in gunfire.weapon_fires(weapon))
    worst = max(gunfire.odds_on(other, fire, me, gap).to_hurt for fire in fires)
    if not worst:
        return None
    return f"{other.seat.title()} could shoot at {me.cell}: up to {phrases.percent(worst)} to hurt."


def possible_weapons(view: View, other: Figure) -> list[Weapon]:
    known = view.known_weapon(other.seat)
    return [known] if known else list(view.catalogue.weapons)


def firing_cells(view: View, field: Field, other: Figure) -> frozenset[Cell]:
    """Where they could shoot from. Their class is a secret, so assume the fastest."""
    speed = max(each.speed for each in view.possible_classes(other.seat)) + other.boosts.speed
    cells = field.terrain.routes(other.cell, (), speed)
    return frozenset(cell for cell in cells if cell != field.terrain.chest or cell == other.cell)


def closest_gap(field: Field, cell: Cell, firing: frozenset[Cell]) -> int | None:
    """The least gap from which one of those cells sees this one."""
    seen = field.terrain.sight(cell).items()
    return next((gap for there, gap in seen if there in firing and there != cell), None)


def best_shot(weapon: Weapon, attacker: Figure, target: Figure, gap: int) -> gunfire.Odds:
    shots = (gunfire.odds_on(attacker, fire, target, gap) for fire in gunfire.weapon_fires(weapon))
    return max(shots, key=lambda shot: shot.expected)
