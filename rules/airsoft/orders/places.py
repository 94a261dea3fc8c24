"""Cells, directions and numbers as typed, to the cells that they mean."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rules.airsoft.model.board import COMPASS
from rules.airsoft.model.plan import Plan
from rules.airsoft.model.state import Step
from rules.airsoft.orders.reading import Clause, Place
from rules.game import Refusal
from rules.grid import MAX_SIDE, Cell
from rules.kit.lexicon import BREAK


def run(plan: Plan, places: Sequence[Place]) -> Plan:
    match places:
        case ["back"] if plan.walked:
            return _to(plan, plan.walked[0])
        case ["back", int(steps)] | [int(steps), "back"] if steps < len(plan.walked):
            return _to(plan, plan.walked[-1 - steps])
    moves = list(_moves(places))
    for at, move in enumerate(moves):
        if move != plan.me.cell or (not at and set(moves) == {move}):  # "B2 to D2", "2 east to D2"
            plan = _to(plan, move if isinstance(move, Cell) else plan.me.cell.step(move))
    return plan


def approach(plan: Plan, clause: Clause) -> Plan:
    """Along a shortest route, for the steps that are named or else all that are left."""
    taken = plan.field.taken(plan.me.seat)
    numbers = [place for place in clause.places if isinstance(place, int)]
    named = [place for place in clause.places if place != "to" and not isinstance(place, int)]
    goals = [*named, *(cell for cell, seat in taken.items() if seat in clause.targets)]
    if len(goals) != 1 or not isinstance(goal := goals[0], Cell) or numbers[1:] or 0 in numbers:
        raise Refusal("Name one cell or one opponent to run towards.")
    plan.require_open(goal)
    terrain = plan.field.terrain
    route = terrain.routes(plan.me.cell, taken.keys() - {goal}, len(terrain.floor)).get(goal, ())
    if not (route := route[: len(route) - (goal in taken)]):
        raise Refusal(f"You can get no closer to {goal}.")
    return _to(plan, route[: numbers[0] if numbers else max(plan.points, 1)][-1])


def single(plan: Plan, places: Sequence[Place]) -> Cell:
    """One cell, by name or by steps from the player."""
    found = list(_moves(places))
    if len(found) > 1 and any(isinstance(move, Cell) for move in found):
        raise Refusal("That names more than one cell. To move as well, add a `run`.")
    cell = plan.me.cell
    for move in found:
        cell = move if isinstance(move, Cell) else cell.step(move)
    plan.require_open(cell)
    return cell


def _to(plan: Plan, cell: Cell) -> Plan:
    return plan.then(Step("run", cells=(cell,)))


def _moves(places: Sequence[Place]) -> Iterator[Cell | str]:
    """Cells and single steps, in the order in which they are walked."""
    legs = [list(leg) for ends, leg in groupby(places, lambda place: place == BREAK) if not ends]
    for leg in legs:
        if "via" in leg:
            leg = _via(leg, last=leg is legs[-1])
        if not (plain := [place for place in leg if place not in ("to", "via", "back")]):
            raise Refusal("Say where to: a cell, or a direction and how far.")
        yield from _counted_out(plain)


def _via(leg: list[Place], *, last: bool) -> list[Place]:
    """ "to F3 via E3" ends on F3, and so does "via E3 to F3"."""
    at = leg.index("via")
    before, after = [p for p in leg[:at] if p not in ("to", "back")], leg[at + 1 :]
    if "to" in after or (not before and (len(after) > 1 or not last)):
        return leg
    if last and len(before) == 1 and after and all(isinstance(p, Cell) for p in before + after):
        return after + before
    raise Refusal("I can't tell where that run ends. List its cells in the order you pass them.")


def _counted_out(places: Sequence[Place]) -> Iterator[Cell | str]:
    """Numbers go all before their directions, or all after them."""
    numbers = {at: place for at, place in enumerate(places) if isinstance(place, int)}
    sides = [
        side
        for side in (1, -1)
        if all(0 <= at + side < len(places) and places[at + side] in COMPASS for at in numbers)
    ]
    ways = [place for place in places if place in COMPASS]
    slanted = len(numbers) == 1 and len(ways) == 2 and ways[0] in ("n", "s")  # "2 north-east"
    if numbers and (len(sides) != 1 or 0 in places or slanted):
        raise Refusal("I can't tell how far to go which way. Give each direction its number.")
    for at, place in enumerate(places):
        if not isinstance(place, int):
            yield from [place] * min(numbers.get(at - sides[0], 1), MAX_SIDE)
