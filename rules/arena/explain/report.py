"""Events in words: a line for each action, and the rolls behind it."""

from collections.abc import Iterator, Sequence

from rules.arena.explain.citations import RULES, cited
from rules.arena.explain.faults import reason
from rules.arena.explain.phrases import a, die, loadout_names
from rules.arena.model import events as ev
from rules.arena.model.board import TERRAIN
from rules.game import Report
from rules.grid import DIRECTION_NAMES, direction_to, distance
from rules.kit.reports import Told, name, names, report
from rules.words import counted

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


def describe(events: Sequence[ev.AnyEvent]) -> Report:
    return report(_told(events), RULES)


def _told(events: Sequence[ev.AnyEvent]) -> Iterator[Told]:
    beside = [None, *events, None]
    for before, event, after in zip(beside, events, beside[2:], strict=False):
        if event.phase and not (before and before.phase == event.phase):
            yield Told(f"**{_PHASES[event.phase]}**", only="full")
        # A flight and its burst are one action.
        if before and isinstance(event, ev.Blast) and _bursts_in(before, event):
            line, rules = f"{_line(before)} It {_burst(event)}", (*cited(before), *cited(event))
            yield Told(line, rules, rolls=[*rolls_behind(event)])
        elif not _bursts_in(event, after):
            yield Told(_line(event), (*cited(event),), rolls=[*rolls_behind(event)])


def _bursts_in(flight: ev.AnyEvent, blast: ev.AnyEvent | None) -> bool:
    return (
        isinstance(flight, ev.RocketFlew)
        and isinstance(blast, ev.Blast)
        and (flight.fate, flight.end, flight.phase) == ("burst", blast.cell, blast.phase)
    )


def _line(event: ev.AnyEvent) -> str:
    who = name(event.actor)
    match event:
        case ev.Equipped():
            return f"{who} takes {loadout_names(map(event.label, event.loadout))}."
        case ev.Held():
            return f"{who} holds."
        case ev.Moved(jump=True):
            return f"{who} jumps from {event.start} to {event.end}."
        case ev.Moved():
            way = DIRECTION_NAMES[direction_to(event.start, event.end) or ""]
            return f"{who} steps {way} to {event.end}."
        case ev.Bounced():
            why = _BOUNCES[event.cause].format(others=names(event.others))
            going = f"{'jump' if event.jump else 'step'} to {event.end}"
            return f"{who} tries to {going} but bounces back to {event.start}: {why}."
        case ev.Skipped():
            why = reason(event.fault) if event.fault else event.reason
            return f"{who}'s `{event.part}` does not happen: {why}."
        case ev.Attacked():
            return _attack(event)
        case ev.Cut():
            standard = (kind.name for kind in TERRAIN if kind.symbol == event.terrain)
            return f"{who} cuts away the {event.ground or next(standard)} at {event.cell}."
        case ev.RocketFlew():
            return _flight(event)
        case ev.Thrown():
            return (
                f"{who} throws {a(event.label(event.item).one)} to {event.cell}. "
                f"It explodes at the end of turn {event.explodes_on}."
            )
        case ev.Blast() if event.struck:
            return f"{_owned(event)} {_burst(event)}"
        case ev.Blast():
            return f"{_owned(event)} explodes at {event.cell}: {_toll(event.hits)}."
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


def _owned(event: ev.RocketFlew | ev.Blast) -> str:
    return f"{name(event.actor)}'s {event.label(event.item).one}"


def _toll(hits: Sequence[ev.Hit], *, bullets: bool = False) -> str:
    """What a set of hits did to each victim."""
    tolls = []
    for victim in dict.fromkeys(hit.victim for hit in hits):
        own = [hit for hit in hits if hit.victim == victim]
        count = f"{counted(len(own), 'hit')} for " if bullets else ""
        tolls.append(f"{name(victim)} takes {count}{_harm(own)}")
    return "; ".join(tolls) or "nobody is hurt"


def _harm(hits: Sequence[ev.Hit]) -> str:
    """The sum of one victim's hits."""
    softened = " after armor" if any(hit.armor for hit in hits) else ""
    broken = ", armor broken" if any(hit.armor_left == 0 for hit in hits) else ""
    damage = sum(hit.damage for hit in hits)
    return f"{damage} damage{softened} ({hits[-1].hp_after} HP left{broken})"


def _attack(event: ev.Attacked) -> str:
    hits, fired = event.hits, len(event.bullets)
    strays = [seat for seat in dict.fromkeys(h.victim for h in hits) if seat != event.target]
    item = event.label(event.item)
    verb = "slashes" if "melee" in item.traits else "shoots" if hits and not strays else "shoots at"
    line = f"{name(event.actor)} {verb} {name(event.target)} with the {item.name}"
    if not hits:
        return f"{line} and misses{f' with all {fired} bullets' if fired > 1 else ''}."
    if strays:
        were = "was" if len(strays) == 1 else "were"
        line += f": {_toll(hits, bullets=fired > 1)}."
        line += f" {names(strays)} {were} in the line of fire."
    else:
        line += f": {len(hits)} of {fired} bullets hit," if fired > 1 else ""
        line += f" for {_harm(hits)}."
    if event.stun:
        line += f" {name(hits[0].victim)} is stunned for {counted(event.stun, 'turn')}."
    return line


def _flight(event: ev.RocketFlew) -> str:
    if event.launched:
        aim = name(event.target) if event.target else event.aim
        fires = f"{name(event.actor)} fires {a(event.label(event.item).one)} at {aim}."
        ends = {"flying": f" It gets as far as {event.end}.", "gone": " It flies off the map."}
        return fires + ends.get(event.fate, "")
    rocket = _owned(event)
    if event.fate == "gone":
        return f"{rocket} flies off the map."
    if event.fate == "flying":
        return f"{rocket} flies on from {event.start} to {event.end}."
    if event.start == event.end:
        return f"{rocket} is at {event.end}."
    return f"{rocket} flies on from {event.start}."


def _burst(event: ev.Blast) -> str:
    if event.struck == "player":
        what = f"hits {name(event.hits[0].victim)} at"
    elif event.struck == "corner":
        what = "bursts against a corner at"
    else:
        does = "destroys" if event.struck == "door" else "bursts on"
        what = f"{does} the {event.ground or event.struck} at"
    return f"{what} {event.cell}: {_toll(event.hits)}."


def _swap(event: ev.Swapped) -> str:
    who, other = name(event.actor), name(event.target)
    if not event.made:
        return f"{who}'s swap with {other} is spent but not made: one of them is at 0 HP."
    gave, got = (event.label(item).name if item else "nothing" for item in (event.gave, event.got))
    return f"{who} swaps {event.slot} slots with {other}: gives {gave}, gets {got}."


def _death(event: ev.Died) -> str:
    who = name(event.actor)
    if event.cause == "resigned":
        return f"**{who} resigns.**"
    dies = f"**{who} dies** at {event.cell}"
    if event.blow is None:
        return f"{dies}, by the GM's ruling."
    if event.cause == "closing":
        return f"{dies}: the closing arena took their last {event.blow.hp_before} HP."
    thing = event.label(event.cause).one
    weapon = f"{name(event.killer)}'s {thing}" if event.killer else f"the GM's {thing}"
    if event.killer == event.actor:
        weapon = f"their own {thing}"
    if not event.blow.sides:
        return f"{dies}: they stood on {weapon}, which kills outright."
    return f"{dies}: the fatal hit came from {weapon}."


def _ending(event: ev.Ended) -> str:
    who = names(event.winners)
    result = f"{who} wins" if len(event.winners) == 1 else f"{who} share a draw"
    if event.turn_limit:
        return f"**{result}**, with the most HP at the turn limit."
    why = "the last one standing" if len(event.winners) == 1 else "having fallen together"
    return f"**{result}**, {why}."


def rolls_behind(event: ev.AnyEvent) -> Iterator[str]:
    if isinstance(event, ev.Attacked):
        yield f"From {event.origin} to {event.aim}, range {distance(event.origin, event.aim)}."
        for number, bullet in enumerate(event.bullets, 1):
            label = f"Bullet {number}" if len(event.bullets) > 1 else "Damage"
            yield f"{label}: {_bullet(event, bullet)}."
    elif isinstance(event, ev.Blast):
        for hit in event.hits:
            apart = distance(event.cell, hit.cell)
            where = f"{hit.victim.title()}, {f'at range {apart}' if apart else 'on its cell'}"
            if hit.sides:
                yield f"{where}: {die(hit.sides)} rolls {hit.face}. {_sum(event, hit)}."
            else:
                yield f"{where}: killed outright, with no roll."


def _bullet(event: ev.Attacked, bullet: ev.Bullet) -> str:
    accuracy = die(event.accuracy)
    steps = [f"{die(event.sides)} rolls {bullet.face}"]
    steps += [
        f"misses {miss.seat.title()} ({accuracy} rolls {event.accuracy})" for miss in bullet.misses
    ]
    if bullet.hit is None:
        return ", ".join(steps)
    roll = f"{accuracy} rolls {bullet.accuracy_face}" if event.accuracy else "it cannot miss"
    steps.append(f"hits {bullet.hit.victim.title()} ({roll})")
    return f"{', '.join(steps)}. {_sum(event, bullet.hit)}"


def _sum(event: ev.Attacked | ev.Blast, hit: ev.Hit) -> str:
    """Why a hit did what it did."""
    working = f"{hit.face} + {hit.bonus}" if hit.bonus else str(hit.face)
    if hit.armor:
        working += f" − {hit.reduction} for {event.label(hit.armor).name}"
    if hit.armor_left is not None:
        wear = f"{counted(hit.armor_left, 'hit')} left" if hit.armor_left else "now broken"
        working += f" ({wear})"
    total = f"{working} = {hit.damage} damage" if hit.armor or hit.bonus else f"{working} damage"
    if hit.damage > hit.face + hit.bonus - hit.reduction:
        total += ", the least that a hit does"
    pierces = isinstance(event, ev.Attacked) and "pierces" in event.label(event.item).traits
    return f"{total}{', ignoring armor' if pierces else ''}: {hit.hp_before} → {hit.hp_after} HP"
