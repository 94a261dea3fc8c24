"""Dice, items and terrain in words."""

from collections.abc import Iterable

from rules.arena.model.board import Terrain
from rules.arena.model.items import SLOTS, Item, Label
from rules.arena.model.state import Gear, Player, Rules
from rules.words import counted, listed


def die(sides: int, bonus: int = 0) -> str:
    return f"1d{sides}+{bonus}" if bonus else f"1d{sides}"


def a(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def one(item: Item) -> str:
    """What it leaves on the map."""
    return item.one or item.name


def loadout_names(items: Iterable[Item | Label]) -> str:
    main, heavy, armor, special = items
    if armor.does == "armor":
        return f"{main.name}, {heavy.name}, {armor.name} and {special.name}"
    return f"{main.name}, {heavy.name}, {special.name} and {armor.name}, with no armor"


def holding(rules: Rules, player: Player, turn: int) -> str:
    held = (gear for slot in SLOTS if (gear := player.gear(slot)))
    return listed(_gear(rules.items[gear.id], gear, turn) for gear in held) or "nothing"


def _gear(item: Item, gear: Gear, turn: int) -> str:
    if gear.ready_on > turn:
        return f"{item.name} (ready on turn {gear.ready_on})"
    if gear.left is None:
        return item.name
    left = counted(gear.left, "hit") if item.does == "armor" else gear.left or "none"
    return f"{item.name} ({left} left)"


def what_it_stops(terrain: Terrain) -> str:
    if terrain.walk:
        return "walk through; stops shots unless stood in" if terrain.blocks else "stops nothing"
    return "stops walking and shots" if terrain.blocks else "stops walking, not shots"
