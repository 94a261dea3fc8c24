"""The board while it is being drawn, with the marks that events and plans share."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist

from PIL.Image import Image

from renderer.airsoft import icons
from renderer.airsoft.legend import Mark
from renderer.kit import page, palette, strokes
from renderer.kit.board import Board
from renderer.kit.palette import Colour
from renderer.kit.sprites import Point, badge, stamp
from rules.airsoft import board as boards
from rules.airsoft.state import Field
from rules.grid import Cell

_SMALLEST_PIECE = 40


def _layout(terrain: boards.Terrain) -> Board:
    return Board.fit(terrain.width, terrain.height)


@lru_cache(maxsize=6)
def _ground(board: boards.Board) -> Image:
    grid = _layout(board.terrain)
    image = page.blank(grid.bottom)
    grid.paint(image, lambda _: None)
    for cell in board.terrain.obstacles:
        stamp(image, icons.crate(grid.cell), grid.centre(cell))
    return image


class Sheet:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.grid = _layout(field.terrain)
        self.image = _ground(field.board).copy()
        self.piece = max(self.grid.cell, _SMALLEST_PIECE)
        self.marks = {Mark.OBSTACLE, Mark.SPAWN}
        self.busy = {field.terrain.chest, *(figure.cell for figure in field.living)}
        """Cells that a label should not cover."""
        self._labels: list[tuple[Cell, Image]] = []

    def share(self, of_a_piece: float) -> int:
        return max(2, round(self.piece * of_a_piece))

    def put(self, sprite: Image, cell: Cell, mark: Mark | None = None) -> None:
        stamp(self.image, sprite, self.grid.centre(cell))
        if mark:
            self.marks.add(mark)

    def route(self, cells: Sequence[Cell], colour: Colour, *, dashed: bool = False) -> None:
        """An arrow along the cells, from the first to just short of the last."""
        points, width = [self.grid.centre(cell) for cell in cells], self.share(0.11)
        for a, b in pairwise(points[:-1]):
            if dashed:
                strokes.dashes(self.image, a, b, colour, width)
            else:
                strokes.line(self.image, a, strokes.towards(b, a, -width / 2), colour, width)
        tip = strokes.towards(points[-1], points[-2], self.grid.cell * 0.36)
        strokes.arrow(self.image, points[-2], tip, colour, width, dashed=dashed)
        self.put(icons.peg(self.share(0.34), colour), cells[0], Mark.PLAN if dashed else Mark.RUN)
        self.busy.update(cells)

    def shot(self, origin: Cell, at: Cell, colour: Colour, *, solid: bool) -> None:
        a, b = self.grid.centre(origin), self.grid.centre(at)
        if solid:
            strokes.line(self.image, a, b, palette.WHITE, self.share(0.06) + 4)
            strokes.line(self.image, a, b, colour, self.share(0.06))
        elif dist(a, b):
            strokes.dashes(self.image, a, b, colour, self.share(0.08), 0)
        self.put(icons.peg(self.share(0.34), colour), origin)
        self.busy.update((origin, at))

    def label(self, cell: Cell, words: str, colour: Colour) -> None:
        self._labels.append((cell, badge(words, colour, 24)))
        self.busy.add(cell)

    def draw_labels(self) -> None:
        """Last of all, each on the edge of its cell, towards a neighbour that has room."""
        placed: list[Point] = []
        for cell, sprite in self._labels:
            spots = [(cell.step(way), self._beside(cell, way, sprite)) for way in "nsew"]

            def crowding(spot: tuple[Cell, Point], sprite: Image = sprite) -> int:
                near, (x, y) = spot
                overlaps = (
                    abs(x - px) < sprite.width and abs(y - py) < sprite.height for px, py in placed
                )
                return 4 * sum(overlaps) + 2 * (near not in self.grid) + (near in self.busy)

            placed.append(min(spots, key=crowding)[1])
            stamp(self.image, sprite, placed[-1])

    def _beside(self, cell: Cell, way: str, sprite: Image) -> Point:
        (x, y), near = self.grid.centre(cell), cell.step(way)
        x += (near.x - cell.x) * (self.share(0.4) + sprite.width / 2)
        y += (near.y - cell.y) * (self.share(0.36) + sprite.height / 2)
        left, _, right, _ = self.grid.bounds
        return min(max(x, left + sprite.width / 2), right - sprite.width / 2), y
