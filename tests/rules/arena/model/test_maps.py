from itertools import combinations

import pytest

from rules.arena import GAME
from rules.arena.model.generator import LARGEST, SMALLEST, generate
from rules.arena.model.maps import built_in
from rules.arena.model.settings import Settings
from rules.dice import Dice
from rules.files import decode
from rules.game import Refusal
from rules.grid import Cell, spread

ROWS = ("R...#P", ".~+...", "T#...G")
CLEAN = "\n".join(ROWS)


def assert_fair(drawn):
    board, starts = drawn.board, list(drawn.starts.values())
    assert board.rows == board.rows[::-1] == tuple(map("".join, zip(*board.rows, strict=True)))
    turned = {Cell(board.width - 1 - start.y, start.x) for start in starts}
    assert len(starts) == 4
    assert turned == set(starts)
    assert set("".join(board.rows)) == set(".#~+")
    assert set(spread(starts[0], board.steps)) == set(filter(board.walkable, board.cells()))
    assert not any(board.is_clear(a, b) for a, b in combinations(starts, 2))


@pytest.mark.parametrize("name", built_in())
def test_a_built_in_map_is_fair_and_players_meet_within_five_turns(name):
    drawn = built_in()[name]
    assert_fair(drawn)
    steps = spread(drawn.starts["red"], drawn.board.steps)
    assert sorted(steps[start] for start in drawn.starts.values())[2] <= 11


@pytest.mark.parametrize("size", [SMALLEST, 10, 13, 18, LARGEST])
def test_a_generated_map_is_fair_and_follows_from_its_seed(size):
    maps = [generate(size, seed) for seed in (1, 2, 1)]
    assert_fair(maps[0])
    assert_fair(maps[1])
    assert maps[0] == maps[2] != maps[1]


def test_with_no_map_chosen_the_dice_pick_one():
    rounds = (GAME.setup(GAME.seats, Settings(), {}, Dice(b"", n)) for n in range(30))
    assert {each.state.rules.map_name.lower() for each in rounds} == set(built_in())


@pytest.mark.parametrize(
    "text",
    [
        f"map\n{CLEAN}",
        f"\n{CLEAN}\n\n",
        f"map {' '.join(ROWS)}",
        f"Map: {'/'.join(ROWS)}",
        f"map {' / '.join(ROWS)}",
        f"map ```{' '.join(ROWS)}```",
        f"map\n```text\n{CLEAN}\n```",
        f"map\n{CLEAN.lower()}",
        f"map\n{CLEAN.replace('...', '…')}",
        "map\n" + "\n".join(f"\t{row}  " for row in ROWS),
        *("map\n" + "\n".join(gap.join(row) for row in ROWS) for gap in " \t,;"),
        "map\nsep=;\n" + "\n".join(";".join(f'"{cell}"' for cell in row) for row in ROWS),
        "map\n,,,\n" + "\n".join(f",{','.join(row)},," for row in ROWS),
        *(
            "map\n" + decode(CLEAN.replace("\n", "\r\n").encode(encoding))
            for encoding in ("utf-8-sig", "utf-16", "utf-16-be")
        ),
    ],
)
def test_a_map_loads_the_same_however_it_was_saved_or_pasted(text):
    assert GAME.alter(Settings(), text).own_map == ROWS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("R..\n.X.\n..G", "row 2, column 2 (B2): `X` is no map symbol"),
        ("R. G\n....", "row 1, column 3 (C1): a space is no map symbol"),
        ("R.\n...\n..G", "row 1, column 3 (C1): this row has 2 cells and others have 3"),
        ("R..\n....\n..G", "row 2, column 4 (D2): this row has 4 cells"),
        ("R.G\n..R", "row 2, column 3 (C2): Red already starts on A1"),
        ("R#.\n#.G", "row 1, column 1 (A1): walls cut Red off from Green"),
        ("RG" + "." * 25, "row 1, column 27: a map has at most 26 columns"),
        ("RG\n" + "..\n" * 26, "row 27, column 1: a map has at most 26 rows"),
        ("R..\n...", "two to four starts"),
        ("." * 30_000, "at most 26 columns"),
        ("R.G\n,\v,", "this cell is blank"),
    ],
)
def test_a_bad_map_is_refused_with_its_row_column_and_cause(text, cause):
    with pytest.raises(Refusal) as caught:
        GAME.alter(Settings(), f"map\n{text}")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("drawing", "where"),
    [("R,,#,G\n.,.,,.", "row 1, column 2"), ("R;.;G;\n;.;.;.", "row 2, column 1")],
)
def test_a_spreadsheets_blank_cell_is_refused_rather_than_closed_up(drawing, where):
    with pytest.raises(Refusal, match=f"{where} .*: this cell is blank"):
        GAME.alter(Settings(), f"map\n{drawing}")
