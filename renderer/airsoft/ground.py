"""The empty board, with its obstacles."""

from functools import lru_cache

from PIL.Image import Image

from renderer.airsoft import icons
from renderer.kit.board import Board
from renderer.kit.sprites import stamp
from rules.airsoft.model import board as boards


def layout(terrain: boards.Terrain) -> Board:
    return Board.fit(terrain.width, terrain.height)


@lru_cache(maxsize=6)
def ground(drawn: boards.Board) -> Image:
    board = layout(drawn.terrain)
    image = board.empty()
    for cell in drawn.terrain.obstacles:
        stamp(image, icons.crate(board.cell), board.centre(cell))
    return image
