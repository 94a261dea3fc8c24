"""A board's obstacles, and the sight lines and routes that follow from them."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from rules.grid import Cell, distance, is_clear, spread

FLOOR, OBSTACLE, CHEST = ".", "#", "C"
COMPASS = ("n", "e", "s", "w")

Route = tuple[Cell, ...]
"""The cells entered, in order. It leaves out the cell where it starts."""


@dataclass(frozen=True, slots=True)
class Board:
    name: str
    rows: tuple[str, ...]

    @property
    def terrain(self) -> "Terrain":
        return _terrain(self.rows)


def gap(a: Cell, b: Cell) -> int:
    """B6: the longer side of the offset, less one."""
    return max(distance(a, b) - 1, 0)


class Terrain:
    """All that depends only on a board's rows. One is shared by every round on that board."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]), len(rows)
        marks = {Cell(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self.obstacles = frozenset(cell for cell, mark in marks.items() if mark == OBSTACLE)
        self.chest = next(cell for cell, mark in marks.items() if mark == CHEST)
        right, bottom = self.width - 1, self.height - 1
        # Opposite corners come first, for two players.
        self.spawns = (Cell(0, 0), Cell(right, bottom), Cell(right, 0), Cell(0, bottom))
        self.floor = tuple(cell for cell in marks if cell not in self.obstacles)
        floor = set(self.floor)
        self.exits = {
            cell: [near for near in map(cell.step, COMPASS) if near in floor] for cell in self.floor
        }

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def sight(self, start: Cell) -> dict[Cell, int]:
        """B5: the gap to each open cell in sight, nearest first.

        Sight is mutual. To try many cells against one, look from that one.
        """
        return _sight(self.rows, start)

    def steps(self, start: Cell) -> dict[Cell, int]:
        """The walking distance to each cell of an empty board, nearest first."""
        return _steps(self.rows, start)

    def routes(self, start: Cell, taken: Collection[Cell], most: int) -> dict[Cell, Route]:
        """A shortest route to each cell within `most` steps. None leads on past the chest (B11)."""
        found: dict[Cell, Route] = {start: ()}
        queue = [start]
        for cell in queue:
            route = found[cell]
            if len(route) >= most:
                break
            if route and cell == self.chest:
                continue
            for near in self.exits[cell]:
                if near not in found and near not in taken:
                    found[near] = (*route, near)
                    queue.append(near)
        return found


_terrain = lru_cache(maxsize=64)(Terrain)


# These are bounded over all boards together: for one large board alone they come to 15 MB.
@lru_cache(maxsize=1024)
def _sight(rows: tuple[str, ...], start: Cell) -> dict[Cell, int]:
    terrain = _terrain(rows)
    stops = terrain.obstacles.__contains__
    seen = [(gap(start, cell), cell) for cell in terrain.floor if is_clear(start, cell, stops)]
    return {cell: cells for cells, cell in sorted(seen)}


@lru_cache(maxsize=512)
def _steps(rows: tuple[str, ...], start: Cell) -> dict[Cell, int]:
    return spread(start, _terrain(rows).exits.__getitem__)
