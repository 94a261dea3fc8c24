"""The legend, which explains only what is on this map."""

from collections.abc import Collection
from enum import Enum
from functools import cache

from PIL import Image

from renderer.kit import page, palette, strokes
from renderer.kit.page import ICON
from renderer.kit.sprites import badge, stamp
from renderer.kit.tokens import token
from renderer.snipr import ground, icons


class Mark(Enum):
    ZONE = "zone"
    START = "free start"
    BARRICADE = "barricade"
    BODY = "body"
    LOOT = "items on a body"
    TRAIL = "last seen; now in the shaded cells"
    COVER = "you, hidden from the others"
    GRENADE = "explodes as that player next ends a turn"
    MOVE = "move"
    SHOT = "bullet"
    KNIFE = "stab"
    BURST = "blast or hit"
    RUBBLE = "torn down"
    PLAN = "your plan"
    ROLL = "where that roll ends"
    SITE = "planned barricade"
    REACH = "chance to get that far"
    LANDING = "chance to land there"


def keys(marks: Collection[Mark]) -> list[page.Key]:
    return [page.Key(_icon(mark), mark.value) for mark in Mark if mark in marks]


@cache
def _icon(mark: Mark) -> Image.Image:
    tile = Image.new("RGB", (ICON, ICON), palette.FLOOR)
    left, middle, right = (2, ICON / 2), (ICON / 2, ICON / 2), (ICON - 2, ICON / 2)
    match mark:
        case Mark.ZONE:
            tile.paste(palette.mix(palette.FLOOR, ground.GRASS, 0.4), (0, 0, ICON // 2, ICON))
            tile.paste(ground.BORDER, (ICON // 2 - 2, 0, ICON // 2 + 2, ICON))
        case Mark.MOVE | Mark.PLAN:
            strokes.arrow(tile, left, right, palette.INK, 4, dashed=mark is Mark.PLAN)
        case Mark.SHOT:
            strokes.line(tile, left, right, palette.INK, 8)
            strokes.line(tile, left, right, palette.GOLD, 3)
        case _:
            stamp(tile, _sprites()[mark], middle)
    tile.putalpha(page.swatch(palette.FLOOR).getchannel("A"))
    return tile


@cache
def _sprites() -> dict[Mark, Image.Image]:
    return {
        Mark.START: icons.flag(ICON),
        Mark.BARRICADE: icons.barricade(ICON),
        Mark.BODY: token("red", ICON - 2, "dead"),
        Mark.LOOT: badge("3", palette.GOLD, 18),
        Mark.TRAIL: badge("?", palette.INK, 18),
        Mark.COVER: icons.cover(ICON - 2, palette.INK),
        Mark.GRENADE: icons.grenade(ICON, "", palette.STEEL),
        Mark.KNIFE: icons.knife(ICON, -0.8, palette.STEEL),
        Mark.BURST: icons.burst(ICON - 2),
        Mark.RUBBLE: icons.barricade(ICON, faint=True),
        Mark.SITE: icons.barricade(ICON, faint=True),
        Mark.ROLL: badge("4", palette.INK, 18),
        Mark.REACH: badge("%", palette.INK, 16),
        Mark.LANDING: badge("%", palette.INK, 16),
    }
