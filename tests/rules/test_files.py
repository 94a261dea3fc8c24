from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from rules import files
from rules.game import Refusal


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_decodes_however_it_was_saved(encoding):
    assert files.decode("café \t\r\nbar\r".encode(encoding)) == "café\nbar\n"


def test_a_binary_file_is_refused():
    with pytest.raises(Refusal, match="not a text file"):
        files.decode(b"\x89PNG\r\n\x1a\n\0\0\0")


def test_a_code_fence_goes_and_line_numbers_stay():
    assert files.clean("```toml\na = 1\n```") == "\na = 1\n"


def test_curled_quotes_are_straightened_only_where_they_must_be():
    assert files.parse_toml("a = “b”") == {"a": "b"}
    assert files.parse_toml('a = "“b”"') == {"a": "“b”"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = 1\nb = ?", "line 2"),
        ("a = " + "[" * 5000, "too deeply"),
        ("a = " + "9" * 5000, "TOML"),
    ],
    ids=["syntax", "depth", "huge number"],
)
def test_bad_toml_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        files.parse_toml(text)


def test_a_bad_entry_is_named_with_its_place_counted_from_1():
    class Sheet(BaseModel, extra="forbid"):
        sizes: list[int]

    with pytest.raises(Refusal, match=r"`sizes\.2`: .*integer.*`colour`: no such entry"):
        files.validated(Sheet, {"sizes": [1, "x"], "colour": "red"})


@given(st.binary())
def test_any_bytes_are_read_or_refused(data):
    with suppress(Refusal):
        assert isinstance(files.parse_toml(files.decode(data)), dict)


@pytest.mark.parametrize("frame", ["{} = 1", "[{}]", "x = {{ {} = 1 }}", 'x = """a""""\n{} = 1'])
@pytest.mark.parametrize("part", ["a", '"a"', " 'a' ", "“a”"])
def test_a_key_of_many_parts_is_refused_unread(frame, part):
    with pytest.raises(Refusal, match="Too many dots"):
        files.parse_toml(frame.format(".".join([part] * 10_000)))


@pytest.mark.parametrize(
    "frame", ['"{}"', "'{}'", '"""\n{}"""', "'''\n{}'''", "“{}”", '"{0}" # {0}']
)
def test_dots_in_strings_and_comments_make_no_key(frame):
    dots = "a." * 30
    assert files.parse_toml(f"x = {frame.format(dots)}") == {"x": dots}
