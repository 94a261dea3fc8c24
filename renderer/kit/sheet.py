"""A map while it is being drawn: sizes to suit its cells, and labels that find a free place."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import dist

from PIL.Image import Image

from renderer.kit import cards, page, palette, strokes
from renderer.kit.board import Board
from renderer.kit.legend import Legend
from renderer.kit.palette import Colour
from renderer.kit.sprites import Box, Point, badge, box_of, stamp
from rules.grid import Cell

_SMALLEST_PIECE = 38
"""Pieces overhang the cells of a large map, so that their letters still read on a phone."""
_AROUND = ((0, -1), (0, 1), (1, 0), (-1, 0), (0.7, -0.9), (-0.7, -0.9), (0.7, 0.9), (-0.7, 0.9))


class Sheet:
    """Subclass it to carry a game's view. It draws on a copy of the `ground`."""

    def __init__(self, board: Board, ground: Image, *marks: Legend) -> None:
        self.board = board
        self.centre = board.centre
        self.image = ground.copy()
        self.marks = set(marks)
        """What the legend must explain."""
        self.piece = max(board.cell, _SMALLEST_PIECE)
        """The size of a token."""
        self._taken: list[tuple[Box, float]] = []
        self._labels: list[tuple[Cell, Image]] = []

    def size(self, share: float) -> int:
        """That share of a piece, in pixels."""
        return max(2, round(self.piece * share))

    def put(self, sprite: Image, at: Point, mark: Legend | None = None, weight: float = 1) -> None:
        """Stamps a sprite. Labels avoid covering it, the more so the greater its weight."""
        stamp(self.image, sprite, at)
        left, top, right, bottom = box_of(sprite, at)
        rim = sprite.height // 8
        self._taken.append(((left + rim, top + rim, right - rim, bottom - rim), weight))
        if mark:
            self.marks.add(mark)

    def place(
        self, sprite: Image, cell: Cell, mark: Legend | None = None, weight: float = 1
    ) -> None:
        self.put(sprite, self.centre(cell), mark, weight)

    def spill(self, sprite: Image, at: Point) -> None:
        """Stamps a sprite larger than its cell, but not over the coordinates."""
        x, y, right, bottom = box_of(sprite, at)
        edges = self.board.bounds
        left, top = max(x, edges[0]), max(y, edges[1])
        part = sprite.crop((left - x, top - y, min(right, edges[2]) - x, min(bottom, edges[3]) - y))
        self.image.paste(part, (left, top), part)

    def corner(self, cell: Cell, across: int, down: int) -> Point:
        """A place for a small sprite that shares a cell with a player."""
        x, y = self.centre(cell)
        return x + across * self.size(0.32), y + down * self.size(0.32)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        """Edged in white, so that it shows over water and walls."""
        strokes.line(self.image, start, end, palette.WHITE, width + 3)
        strokes.line(self.image, start, end, colour, width)

    def dotted(self, start: Point, end: Point, colour: Colour, share: float = 0.08) -> None:
        strokes.dashes(self.image, start, end, colour, self.size(share), 0)

    def trail(self, cells: Sequence[Cell], colour: Colour, *, dashed: bool = False) -> None:
        """An arrow through the cells that stops short of a piece on the last. One draws none."""
        points, width = [self.centre(cell) for cell in cells], self.size(0.1)
        if len(points) < 2:
            return
        for start, end in pairwise(points[:-1]):
            if dashed:
                strokes.dashes(self.image, start, end, colour, width)
            else:
                # A little too long, so that a corner has no notch.
                beyond = strokes.towards(end, start, -width / 2)
                strokes.line(self.image, start, beyond, colour, width)
        tip = strokes.towards(points[-1], points[-2], self.board.cell * 0.36)
        strokes.arrow(self.image, points[-2], tip, colour, width, dashed=dashed)

    def shade(self, cells: Collection[Cell], colour: Colour, strength: float, rim: int) -> None:
        self.board.tint(self.image, cells, colour, strength)
        self.board.outline(self.image, cells, colour, rim)

    def passage(self, origin: Cell, aim: Cell, cell: Cell) -> tuple[Point, Point]:
        """Where the line from `origin` through `aim` enters and leaves a cell."""
        enters, leaves = 0.0, float("inf")
        for start, through, middle in zip(origin, aim, cell, strict=True):
            if through != start:
                edges = [(middle + half - start) / (through - start) for half in (-0.5, 0.5)]
                enters, leaves = max(enters, min(edges)), min(leaves, max(edges))
        a, b = self.centre(origin), self.centre(aim)
        if not (length := dist(a, b)):
            return a, a
        return strokes.towards(a, b, enters * length), strokes.towards(a, b, leaves * length)

    def label(self, cell: Cell, words: str, colour: Colour) -> None:
        """Keeps a badge, which is drawn over everything else."""
        self._labels.append((cell, badge(words, colour, min(26, max(22, self.size(0.42))))))

    def framed(
        self,
        title: str,
        note: str,
        players: Sequence[cards.Card],
        *,
        note_colour: Colour = palette.MUTED,
        wide: Sequence[cards.Card] = (),
        keys: Sequence[page.Key] = (),
    ) -> Image:
        """The finished page. Each `wide` card takes a row, and `keys` lead the legend."""
        self._draw_labels()
        keys = [*keys, *Legend.keys(self.marks)]
        wide_top = self.board.bottom + cards.height(players)
        legend_top = wide_top + cards.height(wide, 1)
        image = page.blank(legend_top + page.legend_height(keys))
        image.paste(self.image)
        page.heading(image, title, note, note_colour)
        cards.draw(image, self.board.bottom, players)
        cards.draw(image, wide_top, wide, 1)
        page.legend(image, legend_top, keys)
        return image

    def _draw_labels(self) -> None:
        """Sets each badge beside its cell, where it hides the least."""
        for cell, sprite in self._labels:
            x, y = self.centre(cell)
            across, down = self.size(0.42) + sprite.width / 2, self.size(0.38) + sprite.height / 2
            places = [(x + dx * across, y + dy * down) for dx, dy in _AROUND]
            self.put(sprite, min(places, key=lambda at: self._hidden(box_of(sprite, at))), weight=4)

    def _hidden(self, box: Box) -> float:
        overhang = _overlap(box, box) - _overlap(box, self.board.bounds)
        return 2 * overhang + sum(weight * _overlap(box, other) for other, weight in self._taken)


def _overlap(a: Box, b: Box) -> int:
    across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    return max(0, across) * max(0, down)
