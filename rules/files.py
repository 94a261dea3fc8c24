"""Reading the files that people write, however their editor saved them."""

import codecs
import re
import tomllib
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from rules.game import Refusal
from rules.words import one_line, quote

M = TypeVar("M", bound=BaseModel)

# UTF-32 goes first: its little-endian mark starts with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_FENCE = re.compile(r"`{3,}(?:[a-zA-Z]*\n)?")
# A string that is never closed ends with its line or the file, so nothing is read twice.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.?|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.?)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_DEEP_KEY = re.compile(r"\.(?:[\w \t-]*+\.){8}")
_STRAIGHT_QUOTES = str.maketrans("“”‘’\N{NO-BREAK SPACE}", "\"\"'' ")


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order mark."""
    encoding = next((name for marks, name in _MARKS if data.startswith(marks)), "utf-8-sig")
    if encoding == "utf-8-sig" and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise Refusal("That is not a text file. Save it as plain text and try again.")
    return clean(text)


def clean(text: str) -> str:
    """Unix line ends, and no byte order mark, code fence or trailing space."""
    text = re.sub(r"\r\n?", "\n", text).replace("\ufeff", "").replace("\x1a", "")
    text = "\n".join(line.rstrip() for line in text.split("\n"))
    return _FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)


def parse_toml(text: str) -> dict[str, Any]:
    text = clean(text)
    try:
        try:
            return _loads(text)
        except ValueError:
            # Phones and word processors curl the quotes.
            return _loads(text.translate(_STRAIGHT_QUOTES))
    except ValueError as error:
        raise Refusal(f"That is not valid TOML: {quote(str(error), 200)}.") from None
    except RecursionError:
        raise Refusal("That file nests its brackets too deeply. Flatten it.") from None


def _loads(text: str) -> dict[str, Any]:
    # tomllib takes time and memory by the square of a key's depth: gigabytes, for one long line.
    if _DEEP_KEY.search(_STRING_OR_COMMENT.sub("", text)):
        raise ValueError("Too many dots outside quotes")
    return tomllib.loads(text)


def validated(model: type[M], data: object) -> M:
    """The model, or a refusal that names each bad entry and its cause."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = []
        for problem in error.errors(include_url=False)[:5]:
            path = (str(key + 1) if isinstance(key, int) else key for key in problem["loc"])
            cause = one_line(problem["msg"].removeprefix("Value error, "), 300).rstrip(".")
            if problem["type"] == "extra_forbidden":
                cause = "no such entry; check its spelling"
            # Key by key, so that the path's own dots are not broken as if it were a link.
            where = ".".join(quote(key).strip("`") for key in path)
            problems.append(f"`{where}`: {cause}." if where else f"{cause}.")
        raise Refusal(" ".join(problems)) from None
