"""A piece's way across the board."""

from collections.abc import Sequence
from itertools import pairwise

from renderer.kit import strokes
from renderer.kit.palette import Colour
from renderer.kit.sheet import Sheet
from rules.grid import Cell


def trail(sheet: Sheet, cells: Sequence[Cell], colour: Colour, *, dashed: bool = False) -> None:
    """An arrow through the cells that stops short of a piece on the last. One cell draws none."""
    points, width = [sheet.board.centre(cell) for cell in cells], sheet.size(0.1)
    if len(points) < 2:
        return
    for start, end in pairwise(points[:-1]):
        if dashed:
            strokes.dashes(sheet.image, start, end, colour, width)
        else:
            # A little too long, so that a corner has no notch.
            strokes.line(sheet.image, start, strokes.towards(end, start, -width / 2), colour, width)
    tip = strokes.towards(points[-1], points[-2], sheet.board.cell * 0.36)
    strokes.arrow(sheet.image, points[-2], tip, colour, width, dashed=dashed)
