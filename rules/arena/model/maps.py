"""Maps as text: the built-in ones, and those that people write."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from rules.arena.model.board import FLOOR, OUTSIDE, TERRAIN_NAMES, WALL, Board
from rules.arena.model.state import SEATS
from rules.files import clean
from rules.game import Refusal, Seat
from rules.grid import MAX_SIDE, Cell
from rules.words import normalised, quote, without

LETTERS = {seat[0].upper(): seat for seat in SEATS}
LEGEND = "`.` floor, `#` wall, `~` water, `+` door, and `R` `G` `P` `T` for the starts"

_EXCEL_HINT = re.compile(r"\A\s*sep=.\n")
_SIDE_BY_SIDE = re.compile(r"[^\s,;]{2}")
_BETWEEN_CELLS = re.compile(r"[\s,;]+")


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
    return {file.name.removesuffix(".txt"): read_map(file.read_text("utf-8")) for file in found}


def read_map(text: str) -> Map:
    rows = _rows(text)
    if not rows:
        raise Refusal(f"The map is empty. Write one row to a line, with {LEGEND}.")
    if len(rows) > MAX_SIDE:
        raise _bad(Cell(0, MAX_SIDE), f"a map has at most {MAX_SIDE} rows")
    lengths = [len(row) for row in rows]
    width = max(lengths, key=lengths.count)
    starts: dict[Seat, Cell] = {}
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row[:MAX_SIDE]):
            if seat := LETTERS.get(symbol.upper()):
                if seat in starts:
                    raise _bad(Cell(x, y), f"{seat.title()} already starts on {starts[seat]}")
                starts[seat] = Cell(x, y)
            elif symbol not in TERRAIN_NAMES:
                shown = "a space" if symbol.isspace() else quote(symbol)
                raise _bad(Cell(x, y), f"{shown} is no map symbol. Use {LEGEND}")
        if len(row) > MAX_SIDE:
            raise _bad(Cell(MAX_SIDE, y), f"a map has at most {MAX_SIDE} columns")
        if len(row) != width:
            cause = f"this row has {len(row)} cells and others have {width}. Make them all alike"
            raise _bad(Cell(min(len(row), width), y), cause)
    if len(starts) < 2:
        raise Refusal("A map needs two to four starts. Mark them `R`, `G`, `P` and `T`.")
    board = Board(tuple("".join(FLOOR if s.isalpha() else s for s in row) for row in rows))
    return Map(board, {seat: starts[seat] for seat in SEATS if seat in starts})


def refuse_if_walled_off(drawn: Map) -> None:
    """Water may part the players, since shots and jumps cross it. Walls may not."""
    board = drawn.board

    def onward(cell: Cell) -> list[Cell]:
        near = (each for each in cell.neighbours() if board.at(each) not in (WALL, OUTSIDE))
        return [each for each in near if not board.squeezes(cell, each)]

    regions = {seat: spread(start, onward) for seat, start in drawn.starts.items()}
    largest = max(regions, key=lambda seat: len(regions[seat]))
    for seat, start in drawn.starts.items():
        if start not in regions[largest]:
            cause = f"walls cut {seat.title()} off from {largest.title()}. Add a door or a gap"
            raise _bad(start, cause)


def spread(start: Cell, onward: Callable[[Cell], list[Cell]]) -> dict[Cell, int]:
    """Each cell that can be reached, with the number of steps that it takes."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for following in onward(cell):
            if following not in steps:
                steps[following] = steps[cell] + 1
                queue.append(following)
    return steps


def _rows(text: str) -> list[str]:
    # Phones turn three dots into an ellipsis, which this turns back.
    text = without(normalised("NFKC", clean(text)), "Cf").replace("`", "").replace('"', "")
    text = _EXCEL_HINT.sub("", text)
    lines = [line.strip() for line in text.split("\n") if line.strip(" \t,;")]
    # A slash command's text arrives on one line.
    if len(lines) == 1 and "/" in lines[0]:
        lines = [row.strip() for row in lines[0].split("/") if row.strip()]
    elif len(lines) == 1 and not _is_spaced_out(lines[0]):
        lines = [row for row in _BETWEEN_CELLS.split(lines[0]) if row]
    _refuse_blank_cells(lines)
    return [_BETWEEN_CELLS.sub("", line) if _is_spaced_out(line) else line for line in lines]


def _refuse_blank_cells(lines: list[str]) -> None:
    """Dropping a spreadsheet's blank cell would shift the rest of its row."""
    rows = [re.split("[,;]", line.rstrip(" \t,;")) for line in lines]
    margin = min((x for row in rows for x, cell in enumerate(row) if cell.strip()), default=0)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row[margin:]):
            if not cell.strip():
                raise _bad(Cell(x, y), "this cell is blank. Write `.` for floor")


def _is_spaced_out(line: str) -> bool:
    return not _SIDE_BY_SIDE.search(line)


def _bad(cell: Cell, cause: str) -> Refusal:
    name = f" ({cell})" if max(cell) < MAX_SIDE else ""
    return Refusal(f"Map row {cell.y + 1}, column {cell.x + 1}{name}: {cause}.")
