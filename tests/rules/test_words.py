import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import words


def test_tokens_drop_punctuation_and_apostrophes():
    assert words.tokens("Green’s AK-47, __now__") == ["greens", "ak", "47", "now"]


def test_only_a_near_miss_is_suggested():
    assert words.closest("gren", ["red", "green"]) == "green"
    assert words.closest("purple", ["red", "green"]) is None


@given(st.text() | st.text("`@everyone\n\u202e*"))
def test_a_quote_cannot_be_broken_out_of(text):
    quoted = words.quote(text)
    assert quoted.count("`") == 2
    assert not any(piece in quoted for piece in ("\n", "\u202e", "@e"))


def test_literal_text_neither_formats_nor_pings():
    assert words.literal("*a* <@1>\n[b]") == "\\*a\\* \\<@\u200b1\\> \\[b\\]"


@pytest.mark.parametrize("safe", [words.literal, words.quote])
@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("join discord.gg/abc", "discord.gg"),
        ("DISCORD.COM/invite/abc", "DISCORD.COM"),
        ("discordapp.com/invite/abc", "discordapp.com"),
        ("discord.gift/abc, discord.new/abc", "discord."),
        ("discord\u200b.\u2060gg/abc", "discord.gg"),
        ("steam://run/1", "://"),
        ("www.x.y", "www.x"),
        ("ada@example.org", "@example"),
    ],
)
def test_a_link_is_broken_where_nobody_can_see(safe, text, link):
    shown = safe(text)
    assert not re.search(re.escape(link) + "(?!\u200b)", shown)
    assert words.tokens(shown) == words.tokens(text)
    assert words.unlinked(shown) == shown


def test_ordinary_dots_are_left_alone():
    text = "Wait... e.g. 3.5 turns, i.e. soon. Or v1.0.0."
    assert (words.literal(text), words.quote(text)) == (text, f"`{text}`")


@pytest.mark.parametrize("form", ["NFKC", "NFKD"])
@given(st.text("ae \u0301\u0315\u0316\u0f73\u0958\u0b47\u0b3e\u1100\u1161\u11a8\uff76\uff9eﷺ"))
def test_a_long_text_is_normalised_as_unicode_says(form, run):
    for text in (run * 90, "é" * 197 + run):
        assert words.normalised(form, text) == unicodedata.normalize(form, text)


def test_a_file_full_of_marks_is_sorted():
    assert words.normalised("NFKC", "x" + "\u0315\u0316" * 25_000) == (
        "x" + "\u0316" * 25_000 + "\u0315" * 25_000
    )


def test_long_text_is_cut_with_an_ellipsis():
    assert words.one_line("abc\ndef", 5) == "abc …"


def test_lists_and_counts():
    assert [words.listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [words.counted(n, "hit") for n in range(3)] == ["0 hits", "1 hit", "2 hits"]
