from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from renderer import fonts
from renderer.kit import text
from renderer.kit.alt import MOST, alt_text

anything = st.text(st.characters(exclude_categories=()), max_size=60)
quickly = settings(max_examples=60, deadline=None, derandomize=True)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Ada", "Ada"),
        ("Дмитрий", "Дмитрий"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("🎉 Bo 🎉", "Bo"),
        ("Z\u0338\u0322\u031ba\u0337\u034el\u0334g\u0336o\u0335", "Zalgo"),
        ("two\nlines\u202e\0", "two lines"),
        ("Ada مرحبا", "Ada"),
        ("山田太郎", "Red"),
        ("山田太郎2", "Red"),
        ("مرحبا", "Red"),
        ("שלום", "Red"),
        ("🎉🎉", "Red"),
        ("\u3164", "Red"),
        ("", "Red"),
        (None, "Red"),
    ],
)
def test_a_name_is_drawn_or_gives_way_to_the_colour(name, drawn):
    assert text.player_name("red", name) == drawn


def test_the_font_knows_what_it_lacks():
    assert all(map(fonts.has_glyph, "A é×→…"))
    assert not any(map(fonts.has_glyph, "山🎉ก"))


@quickly
@given(anything, st.integers(-5, 200), st.sampled_from([1, 20]))
def test_written_text_stays_in_its_space(words, most, repeats):
    image = Image.new("RGB", (400, 100))

    text.write(image, (100, 50), words * repeats, most=most)

    left, top, right, bottom = image.getbbox() or (100, 50, 100, 50)
    assert 100 <= left <= right <= 100 + max(0, most)
    assert 30 <= top <= bottom <= 70


@quickly
@given(anything, st.integers(1, 200))
def test_wrapped_text_stays_in_its_space(words, most):
    lines = text.wrap(words, most, lines=3)

    assert len(lines) <= 3
    assert all(text.width(line) <= most for line in lines)


def test_wrapping_breaks_between_words_and_marks_a_cut():
    most = text.width("three four")

    assert text.wrap("one two three four five", most) == ("one two", "three four", "five")
    assert text.wrap("one two three four five", most, lines=2)[-1].endswith("…")


def test_threads_draw_the_same_text_as_one_does():
    def draw(number):
        return fonts.mask(f"Turn {number}", 20 + number % 3, True).tobytes()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, range(60))) == list(map(draw, range(60)))


@pytest.mark.parametrize("name", ["LICENSE.txt", "missing.ttf"])
def test_check_fonts_names_a_font_that_does_not_load(monkeypatch, name):
    fonts.check_fonts()
    monkeypatch.setitem(fonts._FILES, True, name)

    with pytest.raises(OSError, match=name):
        fonts.check_fonts()


def test_alt_text_leaves_off_whole_sentences():
    assert alt_text(["One.", "", "Two\nlines."]) == "One. Two lines."
    assert alt_text(["Red is at C4."] * 200).endswith("C4. …")


@pytest.mark.parametrize("sentences", [["x" * 5000], ["🎉" * 900], ["ab"] * 900, ["\ud800a"]])
def test_alt_text_is_within_the_limit(sentences):
    assert 0 < len(alt_text(sentences).encode("utf-16-le")) <= 2 * MOST
