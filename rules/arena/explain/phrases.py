"""Items in words, with the figures in force."""

from rules.arena.model.items import (
    GRENADES,
    ITEMS,
    LASER,
    LAUNCHER,
    LEGS,
    SLOTS,
    SWORD,
    TELEPORTER,
    TESLA,
    Item,
)
from rules.arena.model.state import Gear, Player
from rules.words import counted, listed


def die(sides: int, bonus: int = 0) -> str:
    return f"1d{sides}+{bonus}" if bonus else f"1d{sides}"


def figures(item: Item) -> str:
    """At most 100 characters."""
    damage = die(item.damage, item.bonus)
    uses, shots, hits = (counted(item.uses, noun) for noun in ("use", "shot", "hit"))
    if item.slot == "armor":
        return f"Takes {item.reduction} off each hit (1 always gets through), for {hits}"
    if item.slot == "main":
        return _gun(item)
    return {
        SWORD: f"{damage} damage at range {item.range}, never misses",
        LAUNCHER: f"{damage} damage, and {die(item.splash)} to those near; "
        f"flies {item.speed} a turn; {shots}",
        TESLA: f"{damage} damage through armor, never misses, "
        f"stuns for {counted(item.stun, 'turn')}; {shots}",
        LEGS: f"Jump up to {item.range}, over water and players; then "
        f"{counted(item.cooldown, 'turn')} to cool down",
        GRENADES: f"Range {item.range}, {item.fuse}-turn fuse; kills on its cell, {damage} at 1, "
        f"{die(item.splash)} at 2; {uses}",
        TELEPORTER: f"Swap one slot with a player within {item.range}, through walls; {uses}",
        LASER: f"Cuts a wall or door, or fires {_gun(item)}; {uses}",
    }[item.id]


def _gun(item: Item) -> str:
    facts = [f"{counted(item.bullets, 'bullet')} of {die(item.damage)} damage"]
    if item.accuracy:
        facts.append(f"{(item.accuracy - 1) / item.accuracy:.0%} to hit")
    if item.falloff:
        facts.append(f"{item.falloff} fewer for each cell of range")
    if item.min_range:
        facts.append(f"range {item.min_range} or more")
    if item.reach:
        facts.append(f"range {item.reach} or less")
    if item.braced:
        facts.append("not with a step")
    return ", ".join(facts)


def gear_name(gear: Gear, turn: int) -> str:
    item = ITEMS[gear.id]
    if gear.ready_on > turn:
        return f"{item.name} (ready on turn {gear.ready_on})"
    if gear.left is None:
        return item.name
    left = counted(gear.left, "hit") if item.slot == "armor" else gear.left or "none"
    return f"{item.name} ({left} left)"


def holding(player: Player, turn: int) -> str:
    held = [gear_name(gear, turn) for slot in SLOTS if (gear := player.gear(slot))]
    return listed(held) or "nothing"
