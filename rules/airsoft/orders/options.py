"""The legal next steps of a plan, for menus, maps and computer players."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.airsoft.model import gunfire
from rules.airsoft.model.content import Effect
from rules.airsoft.model.gunfire import Fire, Odds
from rules.airsoft.model.plan import Plan
from rules.airsoft.model.state import Step, Verb
from rules.game import Seat
from rules.grid import Cell, distance


def shots_from(plan: Plan, cell: Cell, fires: list[Fire]) -> Iterator[tuple[Fire, Odds]]:
    """Each of these fires that could be aimed straight at an opponent from a cell."""
    me, terrain = plan.me, plan.field.terrain
    for other in plan.field.opponents(me.seat):
        if (gap := terrain.sight(other.cell).get(cell)) is None:
            continue
        for fire in fires:
            if fire.style != "grenade" and (fire.range is None or gap < fire.range):
                chance = gunfire.odds_on(me, fire, other, gap)
                if chance.accuracy > 0:
                    yield fire, chance


@dataclass(frozen=True, slots=True)
class Opening:
    cell: Cell
    odds: Odds


def openings(plan: Plan) -> Iterator[Opening]:
    """For each cell in reach, nearest first, the weapon's surest shot at each opponent."""
    guns = [fire for fire in plan.fires() if fire.range is None]
    for cell, route in plan.reach().items():
        if route and cell == plan.field.terrain.chest:
            continue
        shots = sorted((each for _, each in shots_from(plan, cell, guns)), key=lambda e: e.to_hurt)
        yield from (Opening(cell, each) for each in {each.target: each for each in shots}.values())


def best_opening(plan: Plan, target: Seat) -> Opening | None:
    found = (opening for opening in openings(plan) if opening.odds.target == target)
    return max(found, key=lambda opening: opening.odds.to_hurt, default=None)


def bursts(plan: Plan, fire: Fire) -> list[tuple[Cell, list[Odds]]]:
    """Where a grenade could land and catch an opponent, the most promising first."""
    me = plan.me
    found = []
    for cell in plan.field.terrain.sight(me.cell):
        if distance(me.cell, cell) > (fire.range or 0):
            break
        caught = gunfire.targets(plan.field, me.seat, fire, gunfire.attack_step(fire, cell=cell))
        if any(each.target != me.seat for each in caught):
            found.append((cell, caught))
    return sorted(found, key=lambda burst: -net_damage(me.seat, burst[1]))


def net_damage(seat: Seat, caught: list[Odds]) -> float:
    return sum(-each.expected if each.target == seat else each.expected for each in caught)


def effect_steps(plan: Plan, verb: Verb, effect: Effect) -> list[Step]:
    """Every way to play a card or use a piece of gear now."""
    me, field = plan.me, plan.field
    if effect.move:
        cells = [cell for cell, route in field.routes(me.seat, effect.move).items() if route]
        steps = [Step(verb, effect.name, cells=(cell,)) for cell in cells]
    elif effect.on == "opponent":
        steps = [Step(verb, effect.name, other.seat) for other in field.opponents(me.seat)]
    else:
        steps = [Step(verb, effect.name)]
    return [step for step in steps if not plan.effect_hindrance(step)]
