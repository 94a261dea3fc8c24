"""The legend, which lists only the marks on this map."""

from collections.abc import Collection
from enum import Enum
from functools import cache

from PIL import Image

from renderer.airsoft import icons
from renderer.kit import page, palette, strokes, text
from renderer.kit.page import ICON
from renderer.kit.palette import INK
from renderer.kit.sprites import badge, stamp

REACH = palette.WATER
REACH_STRENGTH = 0.26


class Mark(Enum):
    OBSTACLE = "obstacle"
    SPAWN = "spawn"
    CHEST = "full chest"
    EMPTY_CHEST = "empty chest"
    RUN = "run"
    HIT = "hurt, sent to spawn"
    MISS = "miss"
    BURST = "grenade"
    TRIPPED = "tripped a wire"
    WIRE = "your wire"
    REACH = "in reach"
    ODDS = "% to hurt from there"
    PLAN = "your plan"
    TARGET = "target"
    CHANCE = "chance to hurt"


def keys(marks: Collection[Mark]) -> list[page.Key]:
    return [page.Key(_tile(mark), mark.value) for mark in Mark if mark in marks]


@cache
def _tile(mark: Mark) -> Image.Image:
    tinted = mark in (Mark.REACH, Mark.ODDS)
    tile = Image.new(
        "RGB", (ICON, ICON), palette.mix(palette.FLOOR, REACH, REACH_STRENGTH * tinted)
    )
    west, middle, east = ((x, ICON / 2) for x in (2, ICON / 2, ICON - 2))
    sprites = {
        Mark.OBSTACLE: icons.crate(ICON),
        Mark.SPAWN: icons.flag(ICON, palette.STEEL),
        Mark.CHEST: icons.chest(ICON, True),
        Mark.EMPTY_CHEST: icons.chest(ICON, False),
        Mark.HIT: icons.impact(ICON, INK),
        Mark.BURST: icons.burst(ICON),
        Mark.TRIPPED: icons.wire(ICON, palette.FIRE),
        Mark.WIRE: icons.wire(ICON, INK),
        Mark.TARGET: icons.sights(ICON, INK),
        Mark.CHANCE: badge("%", palette.GOLD, 20),
    }
    if mark in sprites:
        stamp(tile, sprites[mark], middle)
    elif mark in (Mark.RUN, Mark.PLAN):
        strokes.arrow(tile, west, east, INK, 4 if mark is Mark.RUN else 3, dashed=mark is Mark.PLAN)
    elif mark is Mark.MISS:
        strokes.dashes(tile, west, east, INK, 4, 0)
    elif mark is Mark.ODDS:
        text.write(tile, middle, "78", 18, INK, bold=True, align="centre")
    tile.putalpha(page.swatch(palette.FLOOR).getchannel("A"))
    return tile
