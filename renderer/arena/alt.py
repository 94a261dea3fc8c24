"""The picture in words. What matters most comes first, since the end may be cut."""

import re
from collections.abc import Iterator, Sequence

from renderer.arena import happenings, hazards, wording
from rules.arena.explain.forecast import Forecast
from rules.arena.model.board import DOOR, TERRAIN_NAMES, WALL, WATER
from rules.arena.model.events import ArenaEvent, Attacked, Blast, Bounced, Died, Moved
from rules.arena.model.items import SLOTS
from rules.arena.model.state import Gear, Player, View
from rules.grid import Cell
from rules.words import counted, listed


def sentences(
    view: View, events: Sequence[ArenaEvent], title: str, plan: Forecast | None
) -> Iterator[str]:
    yield f"Arena map, {view.board.width} by {view.board.height}. {title}."
    if plan:
        yield from _plan(view, plan)
    taken = happenings.damage_taken(events)
    for player in view.players:
        yield _standing(view, player, taken[player.seat])
    yield from _hazards(view)
    yield from filter(None, map(_happening, events))
    for player in view.living():
        if held := [_gear(view, gear) for slot in SLOTS if (gear := player.gear(slot))]:
            yield f"{player.seat.title()} has {listed(held)}."
    for terrain in (DOOR, WATER, WALL):
        if runs := list(_runs(view, terrain)):
            yield f"{TERRAIN_NAMES[terrain].title()}: {', '.join(runs)}."


def _plan(view: View, plan: Forecast) -> Iterator[str]:
    start, *stops = plan.path
    yield f"You move to {', then '.join(map(str, stops))}." if stops else f"You stay at {start}."
    for line in plan.lines:
        others = listed(seat.title() for seat in line.others)
        notes = [f"{line.action.verb.title()} from {line.origin} at {line.aim}"]
        notes += ["" if line.clear else wording.BLOCKED, others and f"may also hit {others}"]
        yield f"{', '.join(filter(None, notes))}."
    cells = view.cells()
    seen = [seat.title() for seat in cells if seat != view.seat and cells[seat] in plan.sight]
    yield f"In sight: {listed(seen) or 'nobody'}."
    if threat := wording.threat(view, plan):
        yield f"{threat}."


def _standing(view: View, player: Player, lost: int) -> str:
    name = player.seat.title()
    if not player.alive:
        return f"{name} is dead."
    if view.turn == 0:
        return f"{wording.starts_at(player)}."
    notes = [f"{player.hp} HP", f"took {lost}" if lost else "", wording.stun(view, player).lower()]
    return f"{name} at {player.cell}: {', '.join(filter(None, notes))}."


def _hazards(view: View) -> Iterator[str]:
    if view.outcome:
        return
    for grenade in view.grenades:
        turns = hazards.fuse(view, grenade)
        when = "this turn" if turns == 1 else f"in {turns} turns"
        yield f"Grenade at {grenade.cell} explodes {when}."
    for rocket in view.rockets:
        ahead = listed(map(str, hazards.next_cells(view, rocket)[1:]))
        yield f"Rocket at {rocket.cell}{f' flies on through {ahead}' if ahead else ''}."
    if closed := view.closed_rings(view.turn):
        yield f"Closed: {counted(closed, 'outer ring')}."
    if view.closed_rings(view.turn + 1) > closed:
        yield "A ring closes next turn."


def _happening(event: ArenaEvent) -> str:
    name = (event.actor or "").title()
    match event:
        case Moved():
            return f"{name} {'jumped' if event.jump else 'moved'} from {event.start}."
        case Bounced():
            return f"{name} bounced off {event.end}."
        case Attacked() if event.hits:
            return f"{name} hit {listed(dict.fromkeys(hit.victim.title() for hit in event.hits))}."
        case Attacked():
            return f"{name} missed {event.target.title()}."
        case Blast():
            return f"Blast at {event.cell}."
        case Died():
            return f"{name} died at {event.cell}. {wording.cause_of_death(event)}."
    return ""


def _gear(view: View, gear: Gear) -> str:
    return f"{wording.short_name(view, gear)} {wording.supply(view, gear)}".strip()


def _runs(view: View, terrain: str) -> Iterator[str]:
    """Its cells, with neighbours in a row joined as "C4–F4"."""
    for y, row in enumerate(view.board.rows):
        for run in re.finditer(f"{re.escape(terrain)}+", row):
            first, last = Cell(run.start(), y), Cell(run.end() - 1, y)
            yield str(first) if first == last else f"{first}–{last}"
