"""Where each tile and each character goes. A row of tiles grows to hold whoever stands in it."""

from dataclasses import dataclass
from math import ceil

from renderer.kit import page, text
from renderer.kit.sprites import Box, Point
from rules.attack.model.state import Table, Tile

GAP = 6
PAD = 6
LINE = 25
THING = 30
"""The size of a teapot, coin or bag."""

_WIDEST = 256
_NARROWEST_NAMED = 124
_MOST_NAMED_ROWS = 7
_PIECE = 66
_SMALLEST_PIECE = 56
_DEEPEST_CROWD = 4
"""In pieces. A larger crowd overlaps."""
_TALLEST = 4500


@dataclass(frozen=True, slots=True)
class Layout:
    boxes: dict[int, Box]
    spots: dict[str, Point]
    """The centre of each character."""
    piece: int
    named: bool
    """Whether tiles have room for their names. If not, the names are listed below the board."""
    bottom: int
    cut: bool
    """Whether the board goes on below `bottom`."""

    def foot(self, place: int) -> Point:
        left, _, right, bottom = self.boxes[place]
        return (left + right) / 2, bottom - 16

    def thing_spot(self, place: int, index: int) -> Point:
        """Things fill the top of a tile from the right, after its number."""
        left, top, right, _ = self.boxes[place]
        row, column = divmod(index + 1, _things_across(right - left))
        x = right - PAD - THING / 2 - (column - (row == 0)) * (THING + 14)
        return x, top + PAD + THING / 2 + row * (THING + 2)


def things(tile: Tile) -> list[tuple[str, int]]:
    counts = (("pot", tile.pot), ("loot", tile.loot), ("gear", len(tile.gear)))
    return [(what, count) for what, count in counts if count]


def _things_across(width: int) -> int:
    return max(1, (width + 2) // (THING + 14))


def head_height(tile: Tile, width: int) -> int:
    return PAD + (len(things(tile)) // _things_across(width) + 1) * (THING + 2)


def name_lines(tile: Tile, room: int) -> tuple[list[str], int]:
    """A name on one or two lines, broken only between words, and the size that it needs."""
    words = text.drawable(tile.name).split()
    for size in (text.SMALL, 20):
        fitting = (
            n
            for n in range(len(words), 0, -1)
            if text.width(" ".join(words[:n]), size, bold=True) <= room
        )
        cut = next(fitting, 1)
        lines = list(filter(None, (" ".join(words[:cut]), " ".join(words[cut:]))))
        if all(text.width(line, size, bold=True) <= room for line in lines):
            break
    return lines, size


def _words_height(tile: Tile, width: int, named: bool) -> int:
    lines = len(name_lines(tile, width - 2 * PAD)[0]) + 1 if named else 0
    return head_height(tile, width) + lines * LINE


def lay_out(table: Table, top: int) -> Layout:
    xs, ys = ([getattr(tile, axis) for tile in table.tiles] for axis in "xy")
    columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    pitch = min(_WIDEST, (page.ROOM + GAP) // columns)
    width = max(2, pitch - GAP)
    named = pitch >= _NARROWEST_NAMED and rows <= _MOST_NAMED_ROWS
    crowd = {
        place: [c.name for c in table.characters if c.place == place] for place in table.places
    }
    roomy = max(map(len, crowd.values())) <= width // _PIECE
    piece = max(8, min(width, _PIECE if roomy else _SMALLEST_PIECE))
    margin = (page.WIDTH - columns * pitch + GAP) // 2
    across = max(1, width // piece)
    boxes: dict[int, Box] = {}
    spots: dict[str, Point] = {}
    for y in range(min(ys), max(ys) + 1):
        row = [place for place in table.places if table.tile(place).y == y]
        lines = {place: ceil(len(crowd[place]) / across) for place in row}
        depths = {place: min(lines[place], _DEEPEST_CROWD) * piece for place in row}
        height = max(_words_height(table.tile(p), width, named) + depths[p] for p in row)
        bottom = top + PAD + height
        for place in row:
            left = margin + (table.tile(place).x - min(xs)) * pitch
            boxes[place] = (left, top, left + width, bottom)
            for index, name in enumerate(crowd[place]):
                line, column = divmod(index, across)
                abreast = min(across, len(crowd[place]) - line * across)
                x = left + width / 2 + (column - (abreast - 1) / 2) * piece
                down = line * (depths[place] - piece) / max(1, lines[place] - 1)
                spots[name] = (x, bottom - PAD - depths[place] + piece / 2 + down)
        top = bottom + GAP
    return Layout(boxes, spots, piece, named, min(top + GAP, _TALLEST), top + GAP > _TALLEST)
