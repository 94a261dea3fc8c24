"""A map: its terrain and its starts, from rows of symbols."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from rules.arena.model.board import FLOOR, TERRAIN, Board, Terrain
from rules.arena.model.state import SEATS
from rules.game import Refusal, Seat
from rules.grid import MAX_SIDE, Cell
from rules.words import quote

LETTERS = {seat[0].upper(): seat for seat in SEATS}


@dataclass(frozen=True, slots=True)
class Map:
    board: Board
    starts: dict[Seat, Cell]
    """In the order of `SEATS`."""

    def rows(self) -> tuple[str, ...]:
        """As written, with the starts."""
        board = self.board
        for seat, cell in self.starts.items():
            board = board.with_terrain(cell, seat[0].upper())
        return board.rows


@cache
def built_in() -> dict[str, Map]:
    found = sorted(files("rules.arena").joinpath("data/maps").iterdir(), key=lambda f: f.name)
    return {
        file.name.removesuffix(".txt"): map_of(file.read_text("utf-8").split()) for file in found
    }


def map_of(rows: Sequence[str], terrain: tuple[Terrain, ...] = TERRAIN) -> Map:
    symbols = {kind.symbol: f"`{kind.symbol}` {kind.name}" for kind in terrain}
    legend = f"{', '.join(symbols.values())}, and `{'` `'.join(LETTERS)}` for the starts"
    if not rows:
        raise Refusal(f"The map is empty. Write one row to a line, with {legend}.")
    if len(rows) > MAX_SIDE:
        raise bad_cell(Cell(0, MAX_SIDE), f"a map has at most {MAX_SIDE} rows")
    lengths = [len(row) for row in rows]
    width = max(lengths, key=lengths.count)
    starts: dict[Seat, Cell] = {}
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row[:MAX_SIDE]):
            if seat := LETTERS.get(symbol.upper()):
                if seat in starts:
                    raise bad_cell(Cell(x, y), f"{seat.title()} already starts on {starts[seat]}")
                starts[seat] = Cell(x, y)
            elif symbol not in symbols:
                shown = "a space" if symbol.isspace() else quote(symbol)
                raise bad_cell(Cell(x, y), f"{shown} is no map symbol. Use {legend}")
        if len(row) > MAX_SIDE:
            raise bad_cell(Cell(MAX_SIDE, y), f"a map has at most {MAX_SIDE} columns")
        if len(row) != width:
            cause = f"this row has {len(row)} cells and others have {width}. Make them all alike"
            raise bad_cell(Cell(min(len(row), width), y), cause)
    if len(starts) < 2:
        raise Refusal("A map needs two to four starts. Mark them `R`, `G`, `P` and `T`.")
    board = Board(tuple("".join(FLOOR if s.isalpha() else s for s in row) for row in rows), terrain)
    return Map(board, {seat: starts[seat] for seat in SEATS if seat in starts})


def bad_cell(cell: Cell, cause: str) -> Refusal:
    name = f" ({cell})" if max(cell) < MAX_SIDE else ""
    return Refusal(f"Map row {cell.y + 1}, column {cell.x + 1}{name}: {cause}.")
