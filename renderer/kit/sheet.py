"""A map while it is being drawn: sizes to suit its cells, and labels that find a free place."""

from math import dist

from PIL.Image import Image

from renderer.kit import palette, strokes
from renderer.kit.board import Board
from renderer.kit.palette import Colour
from renderer.kit.sprites import Box, Point, badge, stamp
from rules.grid import Cell

_SMALLEST_PIECE = 38
"""Pieces overhang the cells of a large map, so that their letters still read on a phone."""
_AROUND = ((0, -1), (0, 1), (1, 0), (-1, 0), (0.7, -0.9), (-0.7, -0.9), (0.7, 0.9), (-0.7, 0.9))


class Sheet:
    """Subclass it to carry a game's view. It draws on `image` itself, so pass a copy."""

    def __init__(self, board: Board, image: Image) -> None:
        self.board = board
        self.image = image
        self.piece = max(board.cell, _SMALLEST_PIECE)
        """The size of a token."""
        self._taken: list[tuple[Box, float]] = []
        self._labels: list[tuple[Cell, Image]] = []

    def size(self, share: float) -> int:
        """That share of a piece, in pixels."""
        return max(2, round(self.piece * share))

    def put(self, sprite: Image, at: Point, weight: float = 1.0) -> None:
        """Stamps a sprite. Labels avoid covering it, the more so the greater its weight."""
        stamp(self.image, sprite, at)
        left, top, right, bottom = _box(sprite, at)
        rim = sprite.height // 8
        self._taken.append(((left + rim, top + rim, right - rim, bottom - rim), weight))

    def spill(self, sprite: Image, at: Point) -> None:
        """Stamps a sprite larger than its cell, but not over the coordinates."""
        x, y, right, bottom = _box(sprite, at)
        edges = self.board.bounds
        left, top = max(x, edges[0]), max(y, edges[1])
        part = sprite.crop((left - x, top - y, min(right, edges[2]) - x, min(bottom, edges[3]) - y))
        self.image.paste(part, (left, top), part)

    def corner(self, cell: Cell, across: int, down: int) -> Point:
        """A place for a small sprite that shares a cell with a player."""
        x, y = self.board.centre(cell)
        return x + across * self.size(0.32), y + down * self.size(0.32)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        """Edged in white, so that it shows over water and walls."""
        strokes.line(self.image, start, end, palette.WHITE, width + 3)
        strokes.line(self.image, start, end, colour, width)

    def passage(self, origin: Cell, aim: Cell, cell: Cell) -> tuple[Point, Point]:
        """Where the line from `origin` through `aim` enters and leaves a cell."""
        enters, leaves = 0.0, float("inf")
        for start, through, middle in zip(origin, aim, cell, strict=True):
            if through != start:
                edges = [(middle + half - start) / (through - start) for half in (-0.5, 0.5)]
                enters, leaves = max(enters, min(edges)), min(leaves, max(edges))
        a, b = self.board.centre(origin), self.board.centre(aim)
        if a == b:
            return a, a
        return strokes.towards(a, b, enters * dist(a, b)), strokes.towards(
            a, b, leaves * dist(a, b)
        )

    def label(self, cell: Cell, words: str, colour: Colour) -> None:
        """Keeps a badge for `draw_labels`, which goes last."""
        self._labels.append((cell, badge(words, colour, min(26, max(22, self.size(0.42))))))

    def draw_labels(self) -> None:
        """Sets each badge beside its cell, where it hides the least."""
        for cell, sprite in self._labels:
            x, y = self.board.centre(cell)
            across, down = self.size(0.42) + sprite.width / 2, self.size(0.38) + sprite.height / 2
            places = [(x + dx * across, y + dy * down) for dx, dy in _AROUND]
            self.put(sprite, min(places, key=lambda at: self._hidden(_box(sprite, at))), 4)

    def _hidden(self, box: Box) -> float:
        overhang = _overlap(box, box) - _overlap(box, self.board.bounds)
        return 2 * overhang + sum(weight * _overlap(box, other) for other, weight in self._taken)


def _box(sprite: Image, centre: Point) -> Box:
    left, top = round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)
    return left, top, left + sprite.width, top + sprite.height


def _overlap(a: Box, b: Box) -> int:
    across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    return max(0, across) * max(0, down)
