"""The legend, which lists only the marks on this map."""

from collections.abc import Collection
from enum import Enum
from functools import cache

from PIL.Image import Image

from renderer.airsoft import icons
from renderer.kit import page, palette, symbols
from renderer.kit.page import ICON
from renderer.kit.palette import INK
from renderer.kit.sprites import badge

REACH = palette.WATER
REACH_STRENGTH = 0.26


class Mark(Enum):
    OBSTACLE = "obstacle"
    SPAWN = "spawn"
    CHEST = "full chest"
    EMPTY_CHEST = "empty chest"
    RUN = "run"
    SHOT = "shot"
    HIT = "sent to spawn"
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
    return [page.Key(_icons()[mark], mark.value) for mark in Mark if mark in marks]


@cache
def _icons() -> dict[Mark, Image]:
    sprites = {
        Mark.OBSTACLE: icons.crate(ICON),
        Mark.SPAWN: icons.flag(ICON, palette.STEEL),
        Mark.CHEST: icons.chest(ICON, True),
        Mark.EMPTY_CHEST: icons.chest(ICON, False),
        Mark.RUN: symbols.sample(ICON, INK, head=True),
        Mark.SHOT: symbols.sample(ICON, INK),
        Mark.MISS: symbols.sample(ICON, INK, dashed=True),
        Mark.HIT: symbols.spark(ICON, INK),
        Mark.BURST: symbols.blast(ICON),
        Mark.TRIPPED: icons.wire(ICON, palette.FIRE),
        Mark.WIRE: icons.wire(ICON, INK),
        Mark.PLAN: symbols.sample(ICON, INK, dashed=True, head=True),
        Mark.TARGET: symbols.ring(ICON, INK, sights=True),
    }
    in_reach = palette.mix(palette.FLOOR, REACH, REACH_STRENGTH)
    return {
        **{mark: page.on_floor(sprite) for mark, sprite in sprites.items()},
        Mark.REACH: page.swatch(in_reach),
        Mark.ODDS: page.on_floor(icons.figure(ICON, 78, INK), in_reach),
        Mark.CHANCE: badge("%", palette.GOLD),
    }
