"""The legend, which explains only what is on this map."""

from collections.abc import Collection
from enum import Enum
from functools import cache

from PIL import Image

from renderer.arena import icons
from renderer.kit import page, palette, strokes
from renderer.kit.page import ICON
from renderer.kit.sprites import stamp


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
    IN_LINE = "also in the line"
    UNSEEN = "out of sight"
    ROCKET = "rocket's next cells"
    GRENADE = "turns to blast"
    CLOSED = "closed: hurts this turn"
    CLOSING = "closes next turn"


def keys(marks: Collection[Mark]) -> list[page.Key]:
    return [page.Key(_icon(mark), mark.value) for mark in Mark if mark in marks]


@cache
def _icon(mark: Mark) -> Image.Image:
    """The mark on a patch of floor."""
    if mark is Mark.WALL:
        return page.swatch(palette.WALL)
    tile = Image.new("RGB", (ICON, ICON), palette.FLOOR)
    _sketch(tile, mark)
    tile.putalpha(page.swatch(palette.FLOOR).getchannel("A"))
    return tile


def _sketch(tile: Image.Image, mark: Mark) -> None:
    ink, middle = palette.INK, (ICON / 2, ICON / 2)
    left, right = (2, ICON / 2), (ICON - 2, ICON / 2)
    match mark:
        case Mark.MOVE:
            strokes.arrow(tile, left, right, ink, 5)
        case Mark.JUMP:
            strokes.arrow(tile, left, right, ink, 4, dashed=True)
        case Mark.MISS:
            strokes.dashes(tile, left, right, ink, 3, 4)
        case Mark.SWAP:
            strokes.arrow(tile, middle, left, ink, 2)
            strokes.arrow(tile, middle, right, ink, 2)
        case Mark.UNSEEN:
            tile.paste(palette.mix(palette.FLOOR, ink, icons.FOG), (0, 0, ICON, ICON))
        case Mark.ROCKET:
            tile.paste(palette.mix(palette.FLOOR, palette.FIRE, 0.5), (0, 0, ICON, ICON))
            stamp(tile, icons.rocket(ICON, 0, palette.STEEL), middle)
        case _:
            stamp(tile, _sprites()[mark], middle)


@cache
def _sprites() -> dict[Mark, Image.Image]:
    return {
        Mark.WATER: icons.water(ICON),
        Mark.DOOR: icons.door(ICON),
        Mark.BOUNCE: icons.bumper(ICON, 0, palette.INK),
        Mark.HIT: icons.spark(ICON - 4, palette.INK),
        Mark.SWORD: icons.slash(ICON, 0, palette.INK),
        Mark.FAILED: icons.cross(ICON - 8, palette.STEEL),
        Mark.BLAST: icons.blast(ICON),
        Mark.RUBBLE: icons.rubble(ICON),
        Mark.STUN: icons.bolt(ICON - 2),
        Mark.AIM: icons.ring(ICON, palette.INK, sights=True),
        Mark.IN_LINE: icons.ring(ICON, palette.FIRE),
        Mark.GRENADE: icons.grenade(ICON, "2", palette.STEEL),
        Mark.CLOSED: icons.closing(ICON, True),
        Mark.CLOSING: icons.closing(ICON, False),
    }
