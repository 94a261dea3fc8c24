"""The legend, which explains only what is on this map."""

from collections.abc import Collection
from enum import Enum
from functools import cache

from PIL import Image

from renderer.arena import icons
from renderer.kit import page, symbols
from renderer.kit.page import ICON
from renderer.kit.palette import FIRE, FLOOR, INK, STEEL, WALL, mix


class Mark(Enum):
    WALL = "wall: stops walking and shots"
    WATER = "water: stops walking, not shots"
    DOOR = "door: walk through; stops shots unless stood in"
    MOVE = "move"
    JUMP = "jump"
    BOUNCE = "bounced"
    HIT = "hit"
    MISS = "miss"
    SWORD = "sword"
    SWAP = "swap"
    FAILED = "failed"
    BLAST = "blast"
    RUBBLE = "destroyed"
    STUN = "stunned"
    AIM = "target"
    STRAY = "flies on"
    IN_LINE = "may be hit too"
    UNSEEN = "out of sight"
    ROCKET = "rocket's reach"
    GRENADE = "turns to blast"
    CLOSED = "closed: hurts this turn"
    CLOSING = "closes next turn"


def keys(marks: Collection[Mark]) -> list[page.Key]:
    return [page.Key(_icons()[mark], mark.value) for mark in Mark if mark in marks]


@cache
def _icons() -> dict[Mark, Image.Image]:
    on_floor = {
        Mark.WATER: symbols.water(ICON),
        Mark.DOOR: symbols.door(ICON),
        Mark.MOVE: symbols.sample(ICON, INK, head=True),
        Mark.JUMP: symbols.sample(ICON, INK, dashed=True, head=True),
        Mark.BOUNCE: icons.bumper(ICON, 0, INK),
        Mark.HIT: symbols.spark(ICON - 4, INK),
        Mark.MISS: symbols.sample(ICON, INK, dashed=True),
        Mark.SWORD: symbols.slash(ICON, 0, INK),
        Mark.SWAP: icons.exchange(ICON - 2, INK),
        Mark.FAILED: symbols.cross(ICON - 8, INK),
        Mark.BLAST: symbols.blast(ICON),
        Mark.RUBBLE: icons.rubble(ICON),
        Mark.STUN: icons.bolt(ICON - 2),
        Mark.AIM: symbols.ring(ICON, INK, sights=True),
        Mark.STRAY: symbols.sample(ICON, INK, dashed=True),
        Mark.IN_LINE: symbols.ring(ICON, FIRE),
        Mark.GRENADE: symbols.grenade(ICON, "2", STEEL),
        Mark.CLOSED: icons.closing(ICON, True),
        Mark.CLOSING: icons.closing(ICON, False),
    }
    return {
        Mark.WALL: page.swatch(WALL),
        Mark.UNSEEN: page.swatch(mix(FLOOR, icons.FOG_COLOUR, icons.FOG)),
        Mark.ROCKET: page.on_floor(icons.rocket(ICON, 0, STEEL), mix(FLOOR, FIRE, 0.5)),
        **{mark: page.on_floor(sprite) for mark, sprite in on_floor.items()},
    }
