"""Maps as people paste, type and attach them."""

import re

from rules.arena.model.board import TERRAIN
from rules.arena.model.maps import LETTERS, Map, bad_cell, map_of
from rules.files import clean
from rules.grid import Cell, spread
from rules.words import normalised, without

_EXCEL_HINT = re.compile(r"\A\s*sep=.\n")
_SIDE_BY_SIDE = re.compile(r"[^\s,;]{2}")
_BETWEEN_CELLS = re.compile(r"[\s,;]+")


def is_drawn(line: str) -> bool:
    """Whether it is a row of a map, mistakes and all."""
    known = {"…", "/", *LETTERS, *(kind.symbol for kind in TERRAIN)}
    symbols = [char for char in line if not char.isspace() and char not in ",`"]
    return bool(symbols) and 2 * sum(char in known for char in symbols) >= len(symbols)


def read_map(text: str) -> Map:
    return map_of(_rows(text), TERRAIN)


def refuse_if_walled_off(drawn: Map) -> None:
    """Water may part the players, since shots and jumps cross it. Walls may not."""
    board = drawn.board

    def onward(cell: Cell) -> list[Cell]:
        near = (each for each in cell.neighbours() if each in board and not board.at(each).solid)
        return [each for each in near if not board.squeezes(cell, each)]

    regions = {seat: spread(start, onward) for seat, start in drawn.starts.items()}
    largest = max(regions, key=lambda seat: len(regions[seat]))
    for seat, start in drawn.starts.items():
        if start not in regions[largest]:
            cause = f"walls cut {seat.title()} off from {largest.title()}. Add a door or a gap"
            raise bad_cell(start, cause)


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
                raise bad_cell(Cell(x, y), "this cell is blank. Write `.` for floor")


def _is_spaced_out(line: str) -> bool:
    return not _SIDE_BY_SIDE.search(line)
