"""Forgiving reading of what people type on phones, and safe quoting of it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from rules.game import Refusal
from rules.grid import DIRECTIONS

_PREFIX = re.compile(r"^\W*?[/!](?:order|loadout)\b(?:\s*text\s*:)?|^\W*order\s*:")
_LIST_NUMBER = re.compile(r"^[ \t]*[0-9]{1,2}[.)][ \t]", re.MULTILINE)
_SEPARATORS = re.compile(r"[;,\n&+]|[.!](?=\s)|\b(?:then|and)\b")
_WORD = re.compile(r"[^\W_]+")
_MARKUP = re.compile(r"([\\*_~`|>#\[\]<:-])")
_ARROWS = str.maketrans(
    {
        arrow: f" {direction} "
        for arrows in ("↑↗→↘↓↙←↖", "⬆↗➡↘⬇↙⬅↖")
        for arrow, direction in zip(arrows, DIRECTIONS, strict=True)
    }
)
_COMPASS = {
    "north": "n",
    "south": "s",
    "east": "e",
    "west": "w",
    "up": "n",
    "down": "s",
    "right": "e",
    "left": "w",
}
_DIRECTION_WORDS = {
    **{short: short for short in DIRECTIONS},
    **_COMPASS,
    **{
        first + second: _COMPASS[first] + _COMPASS[second]
        for first in ("north", "south", "up", "down")
        for second in ("east", "west", "right", "left")
    },
}


def tidy(text: str) -> str:
    """Lower case, without invisible characters, list numbers or a pasted command prefix."""
    text = unicodedata.normalize("NFKC", text).translate(_ARROWS).casefold()
    if not text.isascii():
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    text = re.sub(r"['’]", "", text.replace("\r", "\n"))
    return _LIST_NUMBER.sub("", _PREFIX.sub("", text))


def tokens(text: str) -> list[str]:
    """The words and numbers of a text, without its punctuation and markup."""
    return _WORD.findall(tidy(text))


def parts(text: str) -> list[list[str]]:
    """The words of each part of an order. Parts end at ; , & + . a new line, "then" or "and"."""
    return [words for part in _SEPARATORS.split(tidy(text)) if (words := _WORD.findall(part))]


def direction(words: Sequence[str]) -> str | None:
    """The direction that these words name in full: "ne", "north east", "up right"."""
    return _DIRECTION_WORDS.get("".join(words))


def closest(word: str, known: Iterable[str]) -> str | None:
    """A near miss to suggest in a refusal. Never act on it."""
    return next(iter(get_close_matches(word[:40], list(known), n=1, cutoff=0.7)), None)


def unknown(word: str, known: Iterable[str], advice: str = "") -> Refusal:
    near = closest(word, (each for each in known if each != word))
    guess = f" Did you mean `{near}`?" if near else ""
    return Refusal(f"I don't know {quote(word, 30)}.{guess} {advice}".rstrip())


def one_line(text: str, most: int) -> str:
    """At most `most` characters, without line breaks, control or direction characters."""
    spaced = " ".join(text.split())
    flat = "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
    return flat if len(flat) <= most else flat[: most - 1] + "…"


def quote(text: str, most: int = 80) -> str:
    """A user's words as a code span that they cannot break out of."""
    return f"`{_unpinged(one_line(text, most)).replace('`', 'ˋ') or ' '}`"


def literal(text: str, most: int = 1000) -> str:
    """A user's words as running text that neither formats, links nor pings."""
    return _unpinged(_MARKUP.sub(r"\\\1", one_line(text, most)))


def _unpinged(text: str) -> str:
    return text.replace("@", "@\N{ZERO WIDTH SPACE}")


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """ "a, b and c"."""
    *rest, last = [*items] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
