"""The board's shape: its cells, zones and starts."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.grid import DIRECTIONS, Cell, direction_to

CORNERS = ("nw", "ne", "se", "sw")
EDGES = ("n", "e", "s", "w")


class Zone(NamedTuple):
    first: Cell
    last: Cell

    def __str__(self) -> str:
        return f"{self.first}–{self.last}"

    def covers(self, cell: Cell) -> bool:
        return self.first.x <= cell.x <= self.last.x and self.first.y <= cell.y <= self.last.y

    def cells(self) -> list[Cell]:
        """In reading order."""
        columns = range(self.first.x, self.last.x + 1)
        return [Cell(x, y) for y in range(self.first.y, self.last.y + 1) for x in columns]


@dataclass(frozen=True, slots=True)
class Board:
    width: int
    height: int
    zone_side: int

    @property
    def whole(self) -> Zone:
        return Zone(Cell(0, 0), Cell(self.width - 1, self.height - 1))

    @property
    def middle(self) -> Cell:
        return Cell(self.width // 2, self.height // 2)

    def has(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def around(self, cell: Cell) -> list[Cell]:
        """Its neighbours on the board, clockwise from north."""
        return [neighbour for neighbour in cell.neighbours() if self.has(neighbour)]

    def line(self, origin: Cell, direction: str) -> list[Cell]:
        """The cells from the one after `origin` to the edge."""
        cells = []
        while self.has(origin := origin.step(direction)):
            cells.append(origin)
        return cells

    def zone_of(self, cell: Cell) -> Zone:
        side = self.zone_side
        x, y = cell.x - cell.x % side, cell.y - cell.y % side
        return Zone(Cell(x, y), Cell(x + side - 1, y + side - 1))

    def zones(self) -> list[Zone]:
        return list(dict.fromkeys(map(self.zone_of, self.whole.cells())))

    def zones_towards(self, origin: Cell, direction: str) -> list[Zone]:
        """The zones that a grenade passes, from the next one to the last on the board."""
        dx, dy = DIRECTIONS[direction]
        side = self.zone_side
        zones = []
        while self.has(origin := Cell(origin.x + dx * side, origin.y + dy * side)):
            zones.append(self.zone_of(origin))
        return zones

    def ways_to_throw(self, origin: Cell) -> list[str]:
        """The directions in which another zone lies."""
        return [way for way in DIRECTIONS if self.zones_towards(origin, way)]

    def starts(self, players: int) -> dict[str, Cell]:
        """By compass point. On an even side, each middle is the one further clockwise."""
        right, bottom = self.whole.last
        across, down = self.width // 2, self.height // 2
        corners = (Cell(0, 0), Cell(right, 0), Cell(right, bottom), Cell(0, bottom))
        starts = dict(zip(CORNERS, corners, strict=True))
        if players > len(CORNERS):
            middles = (
                *(Cell(across, 0), Cell(right, down)),
                *(Cell(right - across, bottom), Cell(0, bottom - down)),
            )
            starts.update(zip(EDGES, middles, strict=True))
        return starts


def bearing(origin: Cell, target: Cell) -> str | None:
    """The one of the eight directions whose line passes through `target`."""
    dx, dy = target.x - origin.x, target.y - origin.y
    if dx and dy and abs(dx) != abs(dy):
        return None
    return direction_to(Cell(0, 0), Cell((dx > 0) - (dx < 0), (dy > 0) - (dy < 0)))
