"""Events in words: a line for each action."""

from collections.abc import Sequence

from rules.arena.explain.explanations import rules_behind
from rules.arena.explain.rolls import rolls_behind
from rules.arena.model import events as ev
from rules.arena.model.board import TERRAIN_NAMES
from rules.arena.model.items import GRENADES, ITEMS, LAUNCHER, SWORD
from rules.arena.model.loadouts import loadout_names
from rules.game import Report, Seat
from rules.grid import DIRECTION_NAMES, direction_to
from rules.words import counted, listed

_PHASES = {
    ev.BEFORE: "Before movement",
    ev.MOVEMENT: "Movement",
    ev.AFTER: "After movement",
    ev.ROCKETS: "Rockets in flight",
    ev.FUSES: "Grenades",
    ev.CLOSING: "The closing arena",
}
_BOUNCES = {
    "same cell": "{others} went for the same cell",
    "trade": "{others} came the other way",
    "occupied": "{others} stayed there",
}


def describe(events: Sequence[ev.ArenaEvent]) -> Report:
    brief: list[str] = []
    full: list[str] = []
    phase = 0
    for previous, event in zip([None, *events], events, strict=False):
        if event.phase != phase and event.phase:
            full.append(f"**{_PHASES[event.phase]}**")
        phase = event.phase
        line = _line(event)
        if isinstance(event, ev.Blast) and _burst_of(previous, event):
            # A flight and its burst are one action.
            flight = brief.pop()
            full.pop()
            line = f"{flight} It {_burst(event)}"
        brief.append(line)
        full += [line, *(f"· {roll}" for roll in rolls_behind(event))]
    return Report(tuple(brief), tuple(full), rules_behind(events))


def _burst_of(flight: ev.ArenaEvent | None, blast: ev.Blast) -> bool:
    return (
        isinstance(flight, ev.RocketFlew)
        and (flight.fate, flight.end, flight.phase) == ("burst", blast.cell, blast.phase)
        and blast.item == LAUNCHER
    )


def _line(event: ev.ArenaEvent) -> str:
    who = _name(event.actor)
    match event:
        case ev.Equipped():
            return f"{who} takes {loadout_names(event.loadout)}."
        case ev.Held():
            return f"{who} holds."
        case ev.Moved(jump=True):
            return f"{who} jumps from {event.start} to {event.end}."
        case ev.Moved():
            way = DIRECTION_NAMES[direction_to(event.start, event.end) or ""]
            return f"{who} steps {way} to {event.end}."
        case ev.Bounced():
            why = _BOUNCES[event.cause].format(others=listed(map(_name, event.others)))
            going = f"{'jump' if event.jump else 'step'} to {event.end}"
            return f"{who} tries to {going} but bounces back to {event.start}: {why}."
        case ev.Skipped():
            return f"{who}'s `{event.part}` does not happen: {event.reason}."
        case ev.Attacked():
            return _attack(event)
        case ev.Cut():
            return f"{who} lasers away the {TERRAIN_NAMES[event.terrain]} at {event.cell}."
        case ev.RocketFlew():
            return _flight(event)
        case ev.Thrown():
            return (
                f"{who} throws a grenade to {event.cell}. "
                f"It explodes at the end of turn {event.explodes_on}."
            )
        case ev.Blast() if event.item == LAUNCHER:
            return f"{_owned(event.actor, 'rocket')} {_burst(event)}"
        case ev.Blast():
            return (
                f"{_owned(event.actor, 'grenade')} explodes at {event.cell}: {_toll(event.hits)}."
            )
        case ev.Swapped():
            return _swap(event)
        case ev.Scorched():
            return f"The arena has closed over {event.hit.cell}: {_toll([event.hit])}."
        case ev.Died():
            return _death(event)
        case ev.Voted():
            does = "votes" if event.close else "takes back their vote"
            return f"{who} {does} to close the arena in: {event.votes} of {event.needed} needed."
        case ev.ClosingAnnounced():
            rings = "ring" if event.rings == 1 else f"{event.rings} rings"
            return (
                f"**The arena closes in.** From the end of turn {event.turn}, anyone in the outer "
                f"{rings} loses {event.damage} HP a turn."
            )
        case ev.Edited():
            return event.meaning
        case ev.Ended():
            return _ending(event)


def _name(seat: Seat | None) -> str:
    return (seat or "").title()


def _owned(owner: Seat | None, thing: str) -> str:
    return f"{_name(owner)}'s {thing}" if owner else f"The GM's {thing}"


def _toll(hits: Sequence[ev.Hit], *, bullets: bool = False) -> str:
    """What a set of hits did to each victim."""
    tolls = []
    for victim in dict.fromkeys(hit.victim for hit in hits):
        own = [hit for hit in hits if hit.victim == victim]
        count = f"{counted(len(own), 'hit')} for " if bullets else ""
        tolls.append(f"{_name(victim)} takes {count}{_harm(own)}")
    return "; ".join(tolls) or "nobody is hurt"


def _harm(hits: Sequence[ev.Hit]) -> str:
    """The sum of one victim's hits."""
    softened = " after armor" if any(hit.armor for hit in hits) else ""
    broken = ", armor broken" if any(hit.armor_left == 0 for hit in hits) else ""
    return (
        f"{sum(hit.damage for hit in hits)} damage{softened} ({hits[-1].hp_after} HP left{broken})"
    )


def _attack(event: ev.Attacked) -> str:
    hits, fired = event.hits, len(event.bullets)
    strays = [seat for seat in dict.fromkeys(h.victim for h in hits) if seat != event.target]
    verb = "slashes" if event.item == SWORD else "shoots" if hits and not strays else "shoots at"
    line = f"{_name(event.actor)} {verb} {_name(event.target)} with the {ITEMS[event.item].name}"
    if not hits:
        return f"{line} and misses{f' with all {fired} bullets' if fired > 1 else ''}."
    if strays:
        were = "was" if len(strays) == 1 else "were"
        line += f": {_toll(hits, bullets=fired > 1)}."
        line += f" {listed(map(_name, strays))} {were} in the line of fire."
    else:
        line += f": {len(hits)} of {fired} bullets hit," if fired > 1 else ""
        line += f" for {_harm(hits)}."
    if event.stun:
        line += f" {_name(hits[0].victim)} is stunned for {counted(event.stun, 'turn')}."
    return line


def _flight(event: ev.RocketFlew) -> str:
    if event.launched:
        fires = f"{_name(event.actor)} fires a rocket at {_name(event.target) or event.aim}."
        ends = {"flying": f" It gets as far as {event.end}.", "gone": " It flies off the map."}
        return fires + ends.get(event.fate, "")
    rocket = _owned(event.actor, "rocket")
    if event.fate == "gone":
        return f"{rocket} flies off the map."
    if event.fate == "flying":
        return f"{rocket} flies on from {event.start} to {event.end}."
    if event.start == event.end:
        return f"{rocket} is at {event.end}."
    return f"{rocket} flies on from {event.start}."


def _burst(event: ev.Blast) -> str:
    if event.struck == "player":
        what = f"hits {_name(event.hits[0].victim)} at"
    elif event.struck == "corner":
        what = "bursts against a corner at"
    else:
        what = "destroys the door at" if event.struck == "door" else "bursts on the wall at"
    return f"{what} {event.cell}: {_toll(event.hits)}."


def _swap(event: ev.Swapped) -> str:
    who, other = _name(event.actor), _name(event.target)
    if not event.made:
        return f"{who}'s swap with {other} is spent but not made: one of them is at 0 HP."
    gave, got = (ITEMS[item].name if item else "nothing" for item in (event.gave, event.got))
    return f"{who} swaps {event.slot} slots with {other}: gives {gave}, gets {got}."


def _death(event: ev.Died) -> str:
    who = _name(event.actor)
    if event.cause == "resigned":
        return f"**{who} resigns.**"
    dies = f"**{who} dies** at {event.cell}"
    if event.blow is None:
        return f"{dies}, by the GM's ruling."
    if event.cause == "closing":
        return f"{dies}: the closing arena took their last {event.blow.hp_before} HP."
    thing = {LAUNCHER: "rocket", GRENADES: "grenade"}.get(event.cause, ITEMS[event.cause].name)
    weapon = f"{_name(event.killer)}'s {thing}" if event.killer else f"the GM's {thing}"
    if event.killer == event.actor:
        weapon = f"their own {thing}"
    if not event.blow.sides:
        return f"{dies}: they stood on {weapon}, which kills outright."
    return f"{dies}: the fatal hit came from {weapon}."


def _ending(event: ev.Ended) -> str:
    names = listed(map(_name, event.winners))
    result = f"{names} wins" if len(event.winners) == 1 else f"{names} share a draw"
    if event.turn_limit:
        return f"**{result}**, with the most HP at the turn limit."
    why = "the last one standing" if len(event.winners) == 1 else "having fallen together"
    return f"**{result}**, {why}."
