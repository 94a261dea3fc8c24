"""The items and their figures."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Literal

Slot = Literal["main", "heavy", "armor", "special"]
SLOTS: tuple[Slot, ...] = ("main", "heavy", "armor", "special")

SWORD = "electro-sword"
LAUNCHER = "rocket-launcher"
TESLA = "tesla-gun"
LEGS = "leg-actuators"
GRENADES = "grenades"
TELEPORTER = "teleporter"
LASER = "mining-laser"


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """A kind of item. A figure of 0 does not apply to it."""

    id: str
    name: str
    slot: Slot
    bullets: int = 0
    """At range 0; see `bullets_at`. The sword and the Tesla Gun strike once and have none."""
    damage: int = 0
    """Sides of the damage die. For a grenade, at range 1."""
    bonus: int = 0
    """Added to the damage die."""
    accuracy: int = 0
    """Sides of the accuracy die, whose highest face misses. With 0 it never misses."""
    range: int = 0
    """The longest range, or 0 for no limit."""
    min_range: int = 0
    falloff: int = 0
    """Bullets lost for each cell of range."""
    splash: int = 0
    """Sides of the die at the edge of a blast: range 1 of a rocket, range 2 of a grenade."""
    speed: int = 0
    """The range that a rocket covers in a turn."""
    fuse: int = 0
    stun: int = 0
    cooldown: int = 0
    reduction: int = 0
    uses: int = 0
    """Shots, uses, or the hits that armor lasts. With 0 it never runs out."""
    braced: bool = False
    """It cannot be fired in a turn with a step."""

    @property
    def reach(self) -> int:
        """The longest range at which it can be used, or 0 for no limit."""
        return (self.bullets - 1) // self.falloff if self.falloff else self.range

    def bullets_at(self, distance: int) -> int:
        """How many of its bullets can reach this range (A21)."""
        if self.range and distance > self.range:
            return 0
        return max(0, (self.bullets or 1) - self.falloff * distance)


_TEXT = files("rules.arena").joinpath("data/items.toml").read_text("utf-8")

ITEMS: dict[str, Item] = {key: Item(id=key, **row) for key, row in tomllib.loads(_TEXT).items()}
"""The standard figures. Those in force for a round are in `Rules.items`."""

Loadout = tuple[str, str, str, str]
"""Item ids in the order of `SLOTS`. With no armor, the third is the second special (A19)."""

STARTER_KIT: Loadout = ("ak-47", SWORD, "light", GRENADES)
