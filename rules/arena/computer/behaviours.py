"""Worthwhile uses of the laser, grenades and the Teleporter. All are timed before movement."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.arena.computer.rivals import Rival
from rules.arena.computer.survey import survey_of
from rules.arena.computer.worth import gear_worth, harm, in_range, reserve
from rules.arena.explain.exposure import grenade_rings
from rules.arena.explain.odds import Guard, volley
from rules.arena.model.board import FLOOR
from rules.arena.model.items import GRENADES, LASER, SLOTS, TELEPORTER, Item
from rules.arena.model.order import Action
from rules.arena.model.state import Player, View
from rules.grid import Cell, distance

_SHORT_CUT = 5
"""The fewest steps that are worth a laser shot."""
_STILL_THERE = 0.3
"""The chance that someone is where we expect them when a grenade goes off."""
_SWAP_COST = 12

Option = tuple[float, Action]


def special_options(
    view: View, me: Player, rivals: Sequence[Rival], end: Cell, attack: Action | None
) -> Iterator[Option]:
    """Each with its worth, for a turn that ends on `end`. The caller checks that they are legal."""

    def ready(item: str) -> Item | None:
        gear = me.held(item, view.turn)
        return view.rules.items[item] if gear and gear.usable(view.turn) else None

    if laser := ready(LASER):
        yield from _laser_shots(view, me, rivals, laser)
    if grenades := ready(GRENADES):
        yield from _throws(view, me, rivals, grenades, end)
    if teleporter := ready(TELEPORTER):
        yield from _swaps(view, me, rivals, teleporter, attack)


def _laser_shots(view: View, me: Player, rivals: Sequence[Rival], laser: Item) -> Iterator[Option]:
    assert me.cell
    for rival in rivals:
        if in_range(laser, gap := distance(me.cell, rival.cell)):
            worth = harm(volley(laser, gap), Guard.of(rival.player, view.rules))
            yield worth - reserve(laser), Action("laser", rival.player.seat)
    survey, here = survey_of(view.board), me.cell
    goal = min((rival.cell for rival in rivals), key=lambda cell: survey.walk(here, cell))
    for wall in view.board.obstacle(here, goal):
        beyond = [cell for cell in wall.neighbours() if view.board.walkable(cell)]
        through = min((survey.walk(cell, goal) for cell in beyond), default=None)
        if through is not None:
            saved = survey.walk(here, goal) - through - distance(here, wall) - 1
            yield min(saved - _SHORT_CUT, _SHORT_CUT), Action("laser", cell=wall)


def _throws(
    view: View, me: Player, rivals: Sequence[Rival], grenades: Item, end: Cell
) -> Iterator[Option]:
    assert me.cell
    rings = grenade_rings(grenades)
    expected = [
        (_heading(view, rival, grenades.fuse + 1), Guard.of(rival.player, view.rules))
        for rival in rivals
    ]
    spots = {spot for cell, _ in expected for spot in (cell, *cell.neighbours())}
    for spot in sorted(spots):
        if view.board.at(spot) != FLOOR or distance(spot, end) < len(rings) - min(grenades.fuse, 1):
            continue
        if any(distance(spot, grenade.cell) <= 1 for grenade in view.grenades):
            continue
        worth = sum(
            harm(rings[gap], guard) * (0.3 if gap == 0 else 1)
            for cell, guard in expected
            if (gap := distance(spot, cell)) < len(rings)
        )
        yield _STILL_THERE * worth - reserve(grenades) / 2, Action("grenade", cell=spot)


def _heading(view: View, rival: Rival, turns: int) -> Cell:
    """Where they will be if they keep walking at their quarry, who meets them half way."""
    survey, cell = survey_of(view.board), rival.cell
    for _ in range(min(turns, survey.walk(cell, rival.quarry) // 2)):
        cell = min(
            survey.towards(cell, rival.quarry),
            key=lambda step: abs(step.x - rival.quarry.x) + abs(step.y - rival.quarry.y),
            default=cell,
        )
    return cell


def _swaps(
    view: View, me: Player, rivals: Sequence[Rival], teleporter: Item, attack: Action | None
) -> Iterator[Option]:
    assert me.cell
    fired = attack and ("main" if attack.verb == "shoot" else "heavy")
    spent = (fired, me.slot_of(TELEPORTER, view.turn))
    for rival in rivals:
        if not in_range(teleporter, distance(me.cell, rival.cell)):
            continue
        guard = Guard.of(rival.player, view.rules)._replace(hp=view.rules.hp)
        for slot in SLOTS:
            if attack and attack.after and slot == fired:
                continue
            ours = me.gear(slot)
            if ours and ours.left and slot in spent:
                ours = replace(ours, left=ours.left - 1)
            theirs = rival.player.gear(slot)
            gain = gear_worth(theirs, view.rules, guard) - gear_worth(ours, view.rules, guard)
            # What we gain, they lose.
            worth = gain * (1 + 1 / len(rivals)) - _SWAP_COST
            yield worth, Action("swap", rival.player.seat, slot=slot)
