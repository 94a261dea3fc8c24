"""Typed text as plain words, with whatever a phone or Discord did to it undone."""

import re

from rules.game import Refusal
from rules.words import LONGEST_TEXT, normalised, tidy, within_limit, without

MARKS = frozenset(";\n,&+.!")
"""The punctuation that ends a part. No other is kept."""

_PLAIN = re.compile("[a-zA-Z ]*")
_STRUCK_OUT = re.compile(r"~~[^~]+~~")
_CORRECTION = re.compile(r"[\s,;]\*[^\W\d]|\w\*(?! ?[0-9])")
_ASKING = re.compile(r"\W*is\s", re.I)
_REQUEST = re.compile(
    r"\b(?:(?:can|could|would|will) (?:you|u|i have|i get|i take)|please|pl[sz]|ok(?:ay)?(?=\?))\b",
    re.I,
)
_DISCORD_TAG = re.compile(r"<(?:a?:\w+|/order|/loadout):[0-9]+>")
_NUMBERED = re.compile(r"\W*1[.)]\s")
_NEXT_NUMBER = re.compile(r"\s[2-5][.)]\s")
_ARROW_TO_CELL = re.compile(r"(?<=\w) ?(?:→(?= ?[a-zA-Z][0-9])|->(?= ?[a-zA-Z]?[0-9]))")
_SIGNS = {
    "red": "🔴🟥",
    "green": "🟢🟩💚",
    "pink": "🩷",
    "teal": "🩵",
    "blue": "🔵🟦",
    "orange": "🟠🟧",
    "yellow": "🟡🟨",
    "violet": "🟣🟪",
}
_COLOURS = str.maketrans({sign: f" {seat} " for seat, signs in _SIGNS.items() for sign in signs})
_LOOK_ALIKES = str.maketrans("−–—×", "---x")
# A number keeps its sign, point and %, so that none is ever dropped unnoticed.
_WORD = re.compile(
    r"[+-]?[0-9]++(?:[.:][0-9][^\W_]*+|,[0-9]++[a-z]++|(?![^\W_]))%?"
    r"|(?<![^\s:=])-[0-9][^\W_]*+|[^\W_]+|[;\n,&+]|[.!](?=\s)"
)


def split(text: str) -> list[str]:
    """Words in lower case and without accents, and each mark as a word of its own."""
    if _PLAIN.fullmatch(text):
        return text.lower().split()
    text = tidy(text)
    if not text.isascii():
        text = without(normalised("NFKD", text.translate(_LOOK_ALIKES)), "Mn", "Mc", "Me")
    # One at a time, so that other threads can run.
    return [word[0] for word in _WORD.finditer(text)]


def is_question(text: str) -> bool:
    asks = "?" in text or _ASKING.match(text)
    return bool(asks) and not _REQUEST.search(text)


def split_message(text: str, most: int = LONGEST_TEXT) -> list[str]:
    """As `split`, for a whole message, where markup, emoji and list numbers can mean something."""
    if _STRUCK_OUT.search(within_limit(text, most)):
        raise Refusal("Some of that is struck out. Send just what you mean.")
    # One ligature can stand for eighteen letters.
    if len(normalised("NFKC", text)) > len(text) + LONGEST_TEXT:
        raise Refusal("That is too long once it is spelled out. Send less.")
    if text.count("*") == 1 and _CORRECTION.search(text.strip()):
        raise Refusal("A `*` may mark a correction. Send just what you mean.")
    text = _ARROW_TO_CELL.sub(" to ", _DISCORD_TAG.sub(" ", text)).translate(_COLOURS)
    return split(_NEXT_NUMBER.sub("\n", text) if _NUMBERED.match(text) else text)
