"""The rules behind a set of events, in plain words. They quote no figure that a GM can alter."""

from collections.abc import Iterator, Sequence

from rules.arena.model import events as ev
from rules.arena.model.items import GRENADES, ITEMS, LASER, LAUNCHER, SWORD, TESLA

_RULES = {
    "A2": "Loadouts are picked in secret and shown together.",
    "A3": "At 0 HP a player is dead, and their items vanish.",
    "A4": "The last one standing wins; the last to fall together draw. At the turn limit the "
    "most HP wins.",
    "A10": "An action happens before or after everyone moves. One made before aims at where the "
    "target stood; one made after, at where they ended up.",
    "A11": "Each part of an order is checked again when its time comes. If it is illegal by then "
    "it is not made, and nothing is spent. A player with no order holds.",
    "A12": "All that happens in one phase happens at once, so a player brought to 0 HP still "
    "acts in that phase, but in no later one.",
    "A14": "A step goes to any neighbouring floor or door cell, but not between two walls.",
    "A15": "Players bounce back if they go for the same cell, try to trade cells, or enter the "
    "cell of someone who stays.",
    "A16": "Each bullet rolls for damage and for accuracy, and misses only on the accuracy die's "
    "highest face.",
    "A17": "A bullet meets everyone on its line, nearest first, and flies on until it hits.",
    "A18": "Armor takes its figure off each hit, though 1 always gets through, until it breaks.",
    "A20": "The M24 cannot be fired at close range, or in a turn with a step.",
    "A21": "The Shotgun loses bullets with each cell of range.",
    "A22": "The Electro-Sword never misses.",
    "A23": "A rocket hits the first player in its path, and hurts everyone next to where it "
    "bursts, the shooter too. It destroys an empty door, but not a wall.",
    "A24": "A rocket keeps its line and flies a few cells each turn. It also hits whoever ends "
    "their movement in the cell where it rests.",
    "A25": "The Tesla Gun hits the first player on its line and ignores armor. They finish this "
    "turn as ordered, and may then only step until the stun ends.",
    "A26": "A jump clears water and players, not walls or doors. Even one that bounces starts "
    "the cooldown.",
    "A27": "A grenade explodes at the end of the turn on which its fuse runs out. It kills "
    "whoever is on it and hurts all within range 2, through walls too.",
    "A28": "The Teleporter trades one slot, through walls too, after the phase's other actions.",
    "A29": "The Mining Laser is a short gun, and turns a wall or door to floor.",
    "Closing": "Whoever ends a turn in a closed ring is hurt, whatever their armor. A majority "
    "of the living can vote to start the closing.",
}
_BY_KIND = {
    "equipped": ("A2",),
    "held": ("A11",),
    "bounced": ("A15",),
    "skipped": ("A10", "A11"),
    "attacked": ("A10",),
    "cut": ("A29",),
    "rocket": ("A24",),
    "thrown": ("A27",),
    "swapped": ("A28",),
    "scorched": ("Closing",),
    "voted": ("Closing",),
    "closing": ("Closing",),
    "ended": ("A4",),
}
_BY_ITEM = {SWORD: "A22", LAUNCHER: "A23", TESLA: "A25", GRENADES: "A27", LASER: "A29"}


def rules_behind(events: Sequence[ev.ArenaEvent]) -> tuple[str, ...]:
    cited = {number for event in events for number in _numbers(event)}
    return tuple(f"**{number}** {rule}" for number, rule in _RULES.items() if number in cited)


def _numbers(event: ev.ArenaEvent) -> Iterator[str]:
    yield from _BY_KIND.get(event.kind, ())
    if isinstance(event, ev.Moved | ev.Bounced):
        yield "A26" if event.jump else "A14"
    if isinstance(event, ev.Died) and event.blow:
        yield from ("A3", "A12", _BY_ITEM.get(event.cause, "A3"))
    if isinstance(event, ev.Attacked | ev.Blast):
        item = ITEMS[event.item]
        if item.id in _BY_ITEM:
            yield _BY_ITEM[item.id]
        if item.braced or item.falloff:
            yield "A20" if item.braced else "A21"
        if any(hit.armor for hit in event.hits):
            yield "A18"
    if isinstance(event, ev.Attacked) and event.accuracy:
        yield "A16"
        if any(
            each.misses or (each.hit and each.hit.victim != event.target) for each in event.bullets
        ):
            yield "A17"
