"""The ground: terrain and closing rings, which seldom change between turns."""

from functools import lru_cache

from PIL.Image import Image, new

from renderer.arena import icons
from renderer.kit import palette, symbols
from renderer.kit.board import Board
from renderer.kit.sprites import stamp
from rules.arena.model import board as maps

_TILES = {"black": symbols.wall, "blue": symbols.water, "brown": symbols.door}


def tile(kind: maps.Terrain, size: int) -> Image:
    """Plain, unless its colour has a pattern."""
    pattern = _TILES.get(kind.colour)
    return pattern(size) if pattern else new("RGBA", (size, size), kind.colour)


def layout(terrain: maps.Board) -> Board:
    return Board.fit(terrain.width, terrain.height)


# Each is about 3 MB.
@lru_cache(maxsize=8)
def ground(terrain: maps.Board, closed: int, closing: int) -> Image:
    """The top of the page, to copy and draw on. The figures count rings from the rim."""
    board = layout(terrain)
    image = board.empty()
    for cell in board.cells():
        kind = terrain.at(cell)
        left, top, right, _ = board.box(cell)
        if kind.colour:
            image.paste(tile(kind, board.cell), (left, top))
        if not kind.blocks and terrain.stops(cell.step("n")):
            shade = palette.mix(palette.GRID if kind.walk else palette.WATER, palette.INK, 0.16)
            image.paste(shade, (left, top, right, top + board.cell // 9))
        if terrain.walkable(cell) and (ring := terrain.ring(cell)) < closing:
            stamp(image, icons.closing(board.cell, ring < closed), board.centre(cell))
    return image
