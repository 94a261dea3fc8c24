"""Spelling out the symbols and shorthand whose meaning would be lost with the punctuation."""

import re

from rules.arena.model.state import SEATS
from rules.arena.orders.vocabulary import ITEM_WORDS, SEAT_WORDS, SLOT_WORDS
from rules.game import Refusal
from rules.words import tokens, within_limit

_STRUCK_OUT = re.compile(r"~~[^~]+~~")
_DISCORD_TAG = re.compile(r"<(?:a?:\w+|/order|/loadout):[0-9]+>")
_NUMBERED = re.compile(r"\W*1[.)]\s")
_NEXT_NUMBER = re.compile(r"\s[2-5][.)]\s")

_COLOURS = {"red": "🔴🟥", "green": "🟢🟩💚", "pink": "🩷", "teal": "🩵"}
_COLOUR_NAMES = str.maketrans({sign: f" {seat} " for seat in SEATS for sign in _COLOURS[seat]})
# Straight after one of these, "w" and an arrow are directions.
_NOT_GOING = r"(?<!move)(?<!\bgo)(?<!step)(?<!walk)"
_THINGS = "|".join((*ITEM_WORDS, *SLOT_WORDS, *SEAT_WORDS))
_OTHERS = "|".join(("(?:every|any)(?:one|body)", "s?he", "they", "we", "all", "others", *SEATS))
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), spelt)
    for pattern, spelt in (
        (rf"(?<=\w){_NOT_GOING} w/ ?(?=(?:my |the )?(?:{_THINGS})\b)", " with "),
        (r"(?<=\w) ?→ ?(?=[a-z][0-9])", " "),
        (rf"(?<=\w){_NOT_GOING} ?→ ?(?!then|and)(?=[a-z]{{3}})", " "),
        (rf"\b(before|after) (?:{_OTHERS}) (?:has |have )?move(?:s|d|ment)?\b", r"\1"),
    )
]
_ASIDE = re.compile(r"\(([^()]{2,20})\)")


def in_order(text: str) -> str:
    text = _common(text).translate(_COLOUR_NAMES)
    for pattern, spelt in _REWRITES:
        text = pattern.sub(spelt, text)
    return _ASIDE.sub(_weapon_aside, text)


def in_loadout(text: str) -> str:
    return _common(text).replace("→", " ")


def _common(text: str) -> str:
    within_limit(text)
    if _STRUCK_OUT.search(text) and any(char.isalnum() for char in _STRUCK_OUT.sub("", text)):
        raise Refusal("Part of that is struck out. Send just the parts that you mean.")
    text = _DISCORD_TAG.sub(" ", text)
    return _NEXT_NUMBER.sub("\n", text) if _NUMBERED.match(text) else text


def _weapon_aside(aside: re.Match[str]) -> str:
    """The "(AK)" of "shoot green (AK)" names the weapon, and begins no second attack."""
    return f" with {aside[1]} " if "".join(tokens(aside[1])) in ITEM_WORDS else aside[0]
