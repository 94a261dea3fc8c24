"""The empty board, with its zones."""

from functools import lru_cache

from PIL.Image import Image

from renderer.kit.board import Board as Grid
from renderer.kit.palette import Colour
from rules.snipr.model.board import Board

GRASS: Colour = (120, 160, 90)
BORDER: Colour = (74, 92, 66)


def layout(board: Board) -> Grid:
    return Grid.fit(board.width, board.height)


@lru_cache(maxsize=8)
def ground(board: Board) -> Image:
    grid = layout(board)
    image = grid.empty()
    for zone in board.zones():
        if (zone.first.x + zone.first.y) // board.zone_side % 2:
            grid.tint(image, zone.cells(), GRASS, 0.22)
        grid.outline(image, zone.cells(), BORDER, 2 if grid.cell > 50 else 1)
    return image
