from itertools import combinations

import pytest
from PIL import Image, ImageChops

from renderer.kit import cards, page, palette, strokes
from renderer.kit.board import Board
from renderer.kit.tokens import token
from rules.game import COLOURS
from rules.grid import Cell


def drawn_area(image):
    return ImageChops.difference(image, page.blank(image.height)).getbbox()


def test_every_seat_has_its_own_colour_and_silhouette():
    assert len({palette.seat_colour(seat) for seat in COLOURS}) == len(COLOURS)
    outlines = [token(seat, 40).getchannel("A") for seat in COLOURS]
    for one, other in combinations(outlines, 2):
        assert sum(ImageChops.difference(one, other).histogram()[128:]) > 40


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (5, 2), (2, 26), (26, 2), (26, 26)])
def test_a_board_fits_the_page_and_colours_the_right_cell(columns, rows):
    board = Board.fit(columns, rows)
    image, last = board.empty(), Cell(columns - 1, rows - 1)

    board.tint(image, [last], palette.WATER, 1)

    left, top, right, bottom = drawn_area(image)
    assert 0 < left < right < page.WIDTH
    assert page.HEADING <= top < bottom < image.height
    wet = [cell for cell in board.cells() if image.getpixel(board.centre(cell)) == palette.WATER]
    assert wet == [last]


def test_marks_off_the_board_are_skipped():
    board = Board.fit(3, 3)
    image = page.blank(board.bottom)
    cells = [Cell(0, 0), Cell(-1, 0), Cell(3, 1)]

    board.tint(image, cells, palette.FIRE)
    board.outline(image, cells, palette.FIRE)

    assert drawn_area(image) == board.box(Cell(0, 0))


@pytest.mark.parametrize("end", [(290, 150), (10, 153), (150, 10), (20, 290), (280, 100)])
def test_a_line_has_no_gaps_and_soft_edges(end):
    image = Image.new("RGB", (300, 300))

    strokes.line(image, (150, 150), end, palette.WHITE, 5)

    along = (strokes.towards((150, 150), end, pixels) for pixels in range(2, 135))
    assert {image.getpixel(point) for point in along} == {palette.WHITE}
    assert len(image.getcolors()) > 2


def test_strokes_of_no_length_stay_put():
    image = Image.new("RGB", (100, 100))

    strokes.arrow(image, (50, 50), (50, 50), palette.WHITE, 4)
    strokes.dashes(image, (50, 50), (50, 50), palette.WHITE, 4)

    assert all(30 < edge < 70 for edge in image.getbbox())


@pytest.mark.parametrize("columns", [1, 2, 3, 4])
def test_cards_and_legends_keep_to_the_height_they_ask_for(columns):
    long = "W" * 500
    hand = [cards.Card(seat, long, long, 7.0, [cards.Fact(long, long)]) for seat in COLOURS[:5]]
    keys = [page.Key(page.swatch(palette.WALL), label) for label in ["wall"] * 12 + [long]]
    height = cards.height(hand, columns) + page.legend_height(keys)
    image = page.blank(height + 50)

    cards.draw(image, 0, hand, columns)
    page.legend(image, cards.height(hand, columns), keys)

    left, _, right, bottom = drawn_area(image)
    assert page.MARGIN <= left < right <= page.WIDTH - page.MARGIN
    assert height - 20 < bottom <= height
