"""Sight and walking distance on one board, remembered from turn to turn."""

from functools import cache, lru_cache

from rules.arena.model.board import Board
from rules.grid import Cell, distance, is_clear, spread

CUT_OFF = 1000
"""Added to the range of a cell that no walk reaches."""


class Survey:
    """Doors count as shut: a player standing in one can shoot and be shot all the same."""

    def __init__(self, board: Board) -> None:
        self.steps = cache(board.steps)
        solid = frozenset(filter(board.stops, board.cells()))
        self.sees = lru_cache(16384)(lambda start, end: is_clear(start, end, solid.__contains__))
        self.peeks = lru_cache(4096)(self._peeks)
        self._walks_to = lru_cache(128)(lambda goal: spread(goal, self.steps))

    def walk(self, start: Cell, goal: Cell) -> int:
        """The number of steps, with nobody in the way."""
        steps = self._walks_to(goal).get(start)
        return CUT_OFF + distance(start, goal) if steps is None else steps

    def towards(self, start: Cell, goal: Cell) -> list[Cell]:
        """The steps that shorten the walk."""
        here = self.walk(start, goal)
        return [cell for cell in self.steps(start) if self.walk(cell, goal) < here]

    def _peeks(self, start: Cell, target: Cell) -> bool:
        """Whether one step would bring the target into sight."""
        return any(self.sees(cell, target) for cell in self.steps(start))


@lru_cache(maxsize=8)
def survey_of(board: Board) -> Survey:
    return Survey(board)
