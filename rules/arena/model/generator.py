"""Making up maps that are connected, and the same from every start."""

from rules.arena.model.board import FLOOR, Board
from rules.arena.model.maps import Map
from rules.arena.model.state import SEATS
from rules.dice import Dice
from rules.grid import Cell, spread

SMALLEST, USUAL, LARGEST = 9, 13, 25
WALL, WATER, DOOR = "#~+"


def generate(size: int, seed: int) -> Map:
    """The same size and seed always give the same map."""
    dice = Dice(b"map %d" % seed, size)
    while True:
        drawn = _draft(size, dice)
        if _is_sound(drawn):
            return drawn


def _draft(size: int, dice: Dice) -> Map:
    """Scatter short runs of terrain over one quarter, and mirror each eight ways."""
    last, half = size - 1, (size + 1) // 2
    grid = [[FLOOR] * size for _ in range(size)]
    runs = [(WALL, DOOR, WALL), (WATER, WATER)]
    runs += [dice.pick([(WALL,), (WALL, WALL), (WATER,)]) for _ in range(size * size // 50)]
    for run in runs:
        x, y = dice.roll(half) - 1, dice.roll(half) - 1
        for offset, terrain in enumerate(run):
            for a, b in ((x + offset, y), (y, x + offset)):
                for column, row in ((a, b), (last - a, b), (a, last - b), (last - a, last - b)):
                    grid[row][column] = terrain
    near = max(1, (size - 9) // 2)
    far = last - near
    corners = (Cell(near, near), Cell(far, far), Cell(far, near), Cell(near, far))
    return Map(Board(tuple(map("".join, grid))), dict(zip(SEATS, corners, strict=True)))


def _is_sound(drawn: Map) -> bool:
    board, (start, *others) = drawn.board, drawn.starts.values()
    if board.at(start).symbol != FLOOR or any(board.is_clear(start, other) for other in others):
        return False
    doors = [cell for cell in board.cells() if board.at(cell).symbol == DOOR]
    if not doors or not all(_is_in_a_wall(board, door) for door in doors):
        return False
    steps = spread(start, board.steps)
    return (
        any(WATER in row for row in board.rows)
        and len(steps) == sum(map(board.walkable, board.cells()))
        and all(steps[other] <= 14 for other in others)
    )


def _is_in_a_wall(board: Board, door: Cell) -> bool:
    north, east, south, west = (board.at(door.step(way)).symbol for way in "nesw")
    sides = (north + south, east + west)
    return WALL * 2 in sides and FLOOR * 2 in sides
