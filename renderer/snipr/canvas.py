"""The map while it is being drawn."""

from collections.abc import Sequence
from itertools import pairwise

from PIL.Image import Image

from renderer.kit import palette, strokes, text
from renderer.kit.palette import Colour
from renderer.kit.sprites import Point, badge, stamp
from renderer.snipr import ground
from renderer.snipr.legend import Mark
from rules.grid import Cell, distance
from rules.snipr.board import Zone
from rules.snipr.state import View

_SMALLEST_PIECE = 38
"""Pieces overhang the cells of a large board, so that their letters still read on a phone."""


class Canvas:
    def __init__(self, view: View) -> None:
        self.view = view
        self.grid = ground.layout(view.board)
        self.image = ground.ground(view.board).copy()
        self.marks = {Mark.ZONE}
        """What the legend must explain."""
        self._standing = {player.cell for player in view.players if player.cell}
        self._busy: set[Cell] = set()
        self._labels: dict[Cell, list[Image]] = {}

    def size(self, share: float = 0.86) -> int:
        """That share of a piece, in pixels."""
        return max(2, round(max(self.grid.cell, _SMALLEST_PIECE / 0.86) * share))

    def put(self, sprite: Image, cell: Cell, mark: Mark | None = None) -> None:
        stamp(self.image, sprite, self.grid.centre(cell))
        self._busy.add(cell)
        self.marks.update([mark] if mark else [])

    def put_aside(self, sprite: Image, cell: Cell, across: int, down: int) -> None:
        """In a corner of the cell."""
        x, y = self.grid.centre(cell)
        stamp(self.image, sprite, (x + across * self.size(0.3), y + down * self.size(0.3)))

    def tag(self, words: str, colour: Colour) -> Image:
        """A badge small enough for the corner of a piece."""
        return badge(words, colour, min(text.SMALL, self.size(0.34)))

    def open_cell(self, zone: Zone) -> Cell:
        """The most central cell of a zone that has nothing on it yet."""
        twice_x, twice_y = zone.first.x + zone.last.x, zone.first.y + zone.last.y
        return min(
            zone.cells(),
            key=lambda c: (
                c in self._standing,
                c in self._busy,
                abs(2 * c.x - twice_x) + abs(2 * c.y - twice_y),
            ),
        )

    def middle(self, zone: Zone) -> Point:
        (left, top), (right, bottom) = map(self.grid.centre, zone)
        return (left + right) / 2, (top + bottom) / 2

    def shade(self, cells: Sequence[Cell], colour: Colour, strength: float, rim: int) -> None:
        self.grid.tint(self.image, cells, colour, strength)
        self.grid.outline(self.image, cells, colour, rim)

    def trail(self, cells: Sequence[Cell], colour: Colour, *, dashed: bool = False) -> None:
        """An arrow through the cells that stops short of a piece on the last."""
        points = [self.grid.centre(cell) for cell in cells]
        if len(points) < 2:
            return
        width = self.size(0.09)
        for start, end in pairwise(points[:-1]):
            (strokes.dashes if dashed else strokes.line)(self.image, start, end, colour, width)
        tip = strokes.towards(points[-1], points[-2], self.grid.cell * 0.36)
        strokes.arrow(self.image, points[-2], tip, colour, width, dashed=dashed)
        self._busy.update(cells)

    def reserve(self, cells: Sequence[Cell]) -> None:
        """Keeps labels off them where there is a choice."""
        self._busy.update(cells)

    def label(self, cell: Cell, words: str, colour: Colour = palette.INK) -> None:
        """Keeps a badge for `draw_labels`, which goes last."""
        self._labels.setdefault(cell, []).append(badge(words, colour, 24))

    def draw_labels(self) -> None:
        """Stacks each cell's badges above or below it, whichever hides less."""
        left, _, right, _ = self.grid.bounds
        for cell, sprites in self._labels.items():
            down = min((-1, 1), key=lambda way: self._crowding(Cell(cell.x, cell.y + way)))
            x, y = self.grid.centre(cell)
            for row, sprite in enumerate(sprites[-2:]):
                half = sprite.width / 2
                offset = self.size(0.42) + (row + 0.5) * (sprite.height + 2)
                stamp(
                    self.image, sprite, (min(max(x, left + half), right - half), y + down * offset)
                )
            self._busy.add(Cell(cell.x, cell.y + down))

    def _crowding(self, cell: Cell) -> int:
        if cell not in self.grid:
            return 100
        row = (Cell(cell.x + across, cell.y) for across in (-1, 0, 1))
        return sum(
            (2 - distance(near, cell)) * (4 * (near in self._standing) + (near in self._busy))
            for near in row
        )
