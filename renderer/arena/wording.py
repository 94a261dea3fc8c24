"""The words on the picture, and the picture in words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rules.arena.explain.forecast import Forecast
from rules.arena.explain.phrases import a, one
from rules.arena.model.events import AnyEvent, Attacked, Blast, Bounced, Died, Hit, Moved, hits_of
from rules.arena.model.items import SLOTS
from rules.arena.model.state import Gear, Grenade, Player, Rocket, View
from rules.game import Seat
from rules.grid import Cell
from rules.words import counted, listed

DEAD = "DEAD"
MISS = "miss"
BLOCKED = "not from here"
DANGER = "danger"

_OTHER_CAUSES = {
    "closing": "Caught by the closing arena",
    "resigned": "Resigned",
    "gm": "Removed by the GM",
}


def title(view: View, events: Sequence[AnyEvent], *, planning: bool) -> str:
    if view.outcome:
        winners = listed(seat.title() for seat in view.outcome.winners)
        return "A draw" if view.outcome.draw or not winners else f"{winners} wins"
    if view.turn == 0:
        return "Starting positions"
    if planning:
        return f"Your plan for turn {view.turn}"
    if view.turn > 1 and any(event.phase for event in events):
        return f"After turn {view.turn - 1}"
    return f"Turn {view.turn}"


def threat(view: View, plan: Forecast) -> str:
    end = plan.path[-1]
    closed = view.board.ring(end) < view.closed_rings(view.turn + 1)
    things = sorted({one(view.rules.items[each.source.item]) for each in plan.threats})
    kinds = [*things, *["closing"] * closed]
    return f"Danger at {end}: {', '.join(kinds)}" if kinds else ""


def cause_of_death(view: View, death: Died) -> str:
    if not (item := view.rules.items.get(death.cause)):
        return _OTHER_CAUSES.get(death.cause, "")
    weapon = item.one or item.short or item.name
    if death.killer == death.actor:
        return f"Killed by their own {weapon}"
    whose = f"{death.killer.title()}'s {weapon}" if death.killer else a(weapon)
    return f"Killed by {whose}"


def starts_at(player: Player) -> str:
    return f"{player.seat.title()} starts at {player.cell}"


def stun(view: View, player: Player) -> str:
    if not view.stunned(player):
        return ""
    return f"STUNNED {counted(player.stunned_until - view.turn + 1, 'turn')}"


def short_name(view: View, gear: Gear) -> str:
    item = view.rules.items[gear.id]
    return item.short or item.name


def empty(slot: str) -> str:
    return f"No {slot}"


def supply(view: View, gear: Gear) -> str:
    """Its ammunition, wear or cooldown, if it has any."""
    if gear.ready_on > view.turn:
        return f"in {gear.ready_on - view.turn}"
    if gear.left is not None:
        return f"×{gear.left}"
    return "ready" if view.rules.items[gear.id].cooldown else ""


def hits(events: Sequence[AnyEvent]) -> Iterator[Hit]:
    return (hit for event in events for hit in hits_of(event))


def damage_taken(events: Sequence[AnyEvent]) -> Counter[Seat]:
    taken: Counter[Seat] = Counter()
    for hit in hits(events):
        taken[hit.victim] += hit.damage
    return taken


def fuse(view: View, grenade: Grenade) -> int:
    """Turns until it explodes: 1 is the end of the turn now being ordered."""
    return max(1, grenade.explodes_on - view.turn + 1)


def ahead(view: View, rocket: Rocket) -> list[Cell]:
    """Where else it can hit someone on the turn now being ordered."""
    occupied = view.occupied()
    return [cell for cell in view.next_stretch(rocket) if not view.board.stops(cell, occupied)]


def sentences(
    view: View, events: Sequence[AnyEvent], title: str, plan: Forecast | None
) -> Iterator[str]:
    """The alt text. What matters most comes first, since the end may be cut."""
    yield f"Arena map, {view.board.width} by {view.board.height}. {title}."
    if plan:
        yield from _plan(view, plan)
    taken = damage_taken(events)
    for player in view.players:
        yield _standing(view, player, taken[player.seat])
    yield from _hazards(view)
    yield from filter(None, (_happening(view, event) for event in events))
    for player in view.living():
        if held := [_gear(view, gear) for slot in SLOTS if (gear := player.gear(slot))]:
            yield f"{player.seat.title()} has {listed(held)}."
    for kind in reversed(view.board.terrain):
        if kind.colour and (runs := list(_runs(view, kind.symbol))):
            yield f"{kind.name.title()}: {', '.join(runs)}."


def _plan(view: View, plan: Forecast) -> Iterator[str]:
    start, *stops = plan.path
    yield f"You move to {', then '.join(map(str, stops))}." if stops else f"You stay at {start}."
    for line in plan.lines:
        others = listed(seat.title() for seat in line.others)
        notes = [f"{line.action.verb.title()} from {line.origin} at {line.aim}"]
        notes += ["" if line.clear else BLOCKED, others and f"may also hit {others}"]
        yield f"{', '.join(filter(None, notes))}."
    cells = view.cells()
    seen = [seat.title() for seat in cells if seat != view.seat and cells[seat] in plan.sight]
    yield f"In sight: {listed(seen) or 'nobody'}."
    if danger := threat(view, plan):
        yield f"{danger}."


def _standing(view: View, player: Player, lost: int) -> str:
    name = player.seat.title()
    if not player.alive:
        return f"{name} is dead."
    if view.turn == 0:
        return f"{starts_at(player)}."
    notes = [f"{player.hp} HP", f"took {lost}" if lost else "", stun(view, player).lower()]
    return f"{name} at {player.cell}: {', '.join(filter(None, notes))}."


def _hazards(view: View) -> Iterator[str]:
    if view.outcome:
        return
    for grenade in view.grenades:
        turns = fuse(view, grenade)
        when = "this turn" if turns == 1 else f"in {turns} turns"
        noun = one(view.rules.items[grenade.item])
        yield f"{noun.title()} at {grenade.cell} explodes {when}."
    for rocket in view.rockets:
        cells = listed(map(str, ahead(view, rocket)))
        onward = f" flies on through {cells}" if cells else ""
        yield f"{one(view.rules.items[rocket.item]).title()} at {rocket.cell}{onward}."
    if closed := view.closed_rings(view.turn):
        yield f"Closed: {counted(closed, 'outer ring')}."
    if view.closed_rings(view.turn + 1) > closed:
        yield "A ring closes next turn."


def _happening(view: View, event: AnyEvent) -> str:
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
            return f"{name} died at {event.cell}. {cause_of_death(view, event)}."
    return ""


def _gear(view: View, gear: Gear) -> str:
    return f"{short_name(view, gear)} {supply(view, gear)}".strip()


def _runs(view: View, symbol: str) -> Iterator[str]:
    """Its cells, with neighbours in a row joined as "C4–F4"."""
    for y, row in enumerate(view.board.rows):
        for run in re.finditer(f"{re.escape(symbol)}+", row):
            first, last = Cell(run.start(), y), Cell(run.end() - 1, y)
            yield str(first) if first == last else f"{first}–{last}"
