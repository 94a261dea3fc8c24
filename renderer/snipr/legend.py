"""The legend, which explains only what is on this map."""

from collections.abc import Collection
from enum import Enum
from functools import cache

from PIL.Image import Image

from renderer.kit import page, palette, symbols
from renderer.kit.page import ICON
from renderer.kit.sprites import Pen, badge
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
    GRENADE = "blows up its zone after that player's turn"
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
    return [page.Key(_icons()[mark], mark.value) for mark in Mark if mark in marks]


def _border() -> Image:
    pen = Pen(ICON)
    pen.box((-1, -1), (0, 1), (*ground.GRASS, 110))
    pen.line([(0, -1), (0, 1)], ground.BORDER, 0.25)
    return pen.finish()


@cache
def _icons() -> dict[Mark, Image]:
    sprites = {
        Mark.ZONE: _border(),
        Mark.MOVE: symbols.sample(ICON, palette.INK, head=True),
        Mark.PLAN: symbols.sample(ICON, palette.INK, dashed=True, head=True),
        Mark.SHOT: symbols.sample(ICON, palette.FIRE),
        Mark.START: icons.flag(ICON),
        Mark.BARRICADE: icons.barricade(ICON),
        Mark.BODY: token("red", ICON - 2, "dead"),
        Mark.LOOT: badge("3", palette.GOLD, 18),
        Mark.TRAIL: badge("?", palette.INK, 18),
        Mark.COVER: icons.cover(ICON - 2, palette.INK),
        Mark.GRENADE: symbols.grenade(ICON, "!", palette.STEEL),
        Mark.KNIFE: icons.knife(ICON, -0.8, palette.STEEL),
        Mark.BURST: symbols.blast(ICON - 2),
        Mark.RUBBLE: icons.barricade(ICON, faint=True),
        Mark.SITE: icons.barricade(ICON, faint=True),
        Mark.ROLL: badge("4", palette.INK, 18),
        Mark.REACH: badge("%", palette.INK, 16),
        Mark.LANDING: badge("%", palette.INK, 16),
    }
    return {mark: page.on_floor(sprite) for mark, sprite in sprites.items()}
