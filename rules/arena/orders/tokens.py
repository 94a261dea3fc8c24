"""Turning the text of an order into words of known meaning."""

import re
from enum import Enum, auto
from typing import Any, NamedTuple

from rules.arena.model.items import SLOTS
from rules.arena.model.order import ATTACKS, SPECIALS
from rules.arena.model.state import SEATS
from rules.arena.orders import shorthand
from rules.arena.orders.vocabulary import (
    FILLER,
    ITEM_WORDS,
    SEAT_WORDS,
    SLOT_WORDS,
    number,
    phrases,
    synonyms,
)
from rules.game import Refusal
from rules.grid import DIRECTIONS, parse_cell
from rules.words import direction, parts, unknown

EXAMPLE = "An order looks like `move ne; shoot green`, or `hold`."


class Kind(Enum):
    VERB = auto()
    """Its value is each action that the word can mean, the usual one first."""
    ITEM = auto()
    SLOT = auto()
    SEAT = auto()
    CELL = auto()
    DIRECTION = auto()
    NUMBER = auto()
    TIMING = auto()
    WITH = auto()
    ORIGIN = auto()
    """The cell of "from d3"."""


class Token(NamedTuple):
    kind: Kind
    value: Any
    word: str


ANY_ATTACK = (*ATTACKS, "laser", "grenade")
ANY_ACTION = (*ATTACKS, *SPECIALS, "jump")
LEAVES_OUT = {"hold": "movement", "no attack": "attack", "no special": "special"}
"""The verbs that order nothing, and what each of them rules out."""

_VERBS: dict[str, tuple[str, ...]] = synonyms(
    {
        ("move",): "move moves moving movement mv go goes step steps stepping walk walks run head "
        "goto walking running heading sneak advance retreat dash",
        ("jump",): "jump jumps jumping leap hop",
        ("hold",): "hold holds holding wait waits pass skip stay stays stand idle nothing nomove "
        "dontmove donotmove stayput stayhere staystill standstill holdstill holdposition "
        "holdmyposition skipturn skipmyturn passturn staywhereiam stayinplace noaction "
        "staying stayingput waiting passing remain sittight holdground holdmyground holdpos "
        "standmyground passmyturn dontdoanything nomovement movenone movementnone withoutmoving",
        ("no attack",): "noattack attacknone dontattack dontshoot holdfire holdmyfire",
        ("no special",): "nospecial specialnone",
        ("shoot", "rocket", "tesla", "laser", "grenade"): "shoot shoots shooting shot fire fires "
        "firing blast openfire",
        ("shoot",): "snipe gundown",
        ANY_ATTACK: "attack attacks attacking atk hit strike kill",
        ("slash",): "slash slashes slashing stab slice chop swing melee",
        ("tesla",): "zap shock stun tase taze electrocute",
        ("rocket", "grenade"): "launch launches",
        ("grenade",): "throw throws throwing toss lob chuck drop",
        ("laser",): "lase lasers mine drill dig cutwall cutthewall cutdoor cutthedoor",
        ("swap",): "swap swaps swapping trade switch exchange steal teleport",
        ANY_ACTION: "use uses ambush",
    }
)
_TIMINGS = synonyms(
    {"before": "before beforehand beforethat first", "after": "after afterwards afterward"}
)
_WAYS = {
    **{word: word for word in DIRECTIONS},
    **{
        word: way
        for first in ("", "north", "south", "up", "down")
        for second in ("", "east", "west", "left", "right")
        for word in (first + second, f"{first}{second}wards", f"{first}{second}ward")
        if (way := direction([first, second]))
    },
    **{
        f"{word}{side}": f"{first}{second}"
        for word, first in (("top", "n"), ("upper", "n"), ("bottom", "s"), ("lower", "s"))
        for side, second in (("left", "w"), ("right", "e"))
    },
}
_THEN = ("afterthat", "followedby")
_FILLER = FILLER.union(
    ("next", "finally", "take", "toward", "towards", "diagonally", "target", "wall", "door"),
    ("cell", "cells", "square", "squares", "tile", "tiles", "space", "spaces"),
    ("here", "there", "fromthere", "over", "through", "diagonal", "guy", "action", "lastly"),
    ("again", "another", "keep", "send"),
)
_MEANINGS: dict[str, tuple[Kind, Any]] = {
    **{word: (Kind.ITEM, item) for word, item in ITEM_WORDS.items()},
    **{word: (Kind.SLOT, slot) for word, slot in SLOT_WORDS.items()},
    **{word: (Kind.SEAT, seat) for word, seat in SEAT_WORDS.items()},
    **{seat[0]: (Kind.SEAT, seat) for seat in SEATS},
    **{word: (Kind.VERB, verbs) for word, verbs in _VERBS.items()},
    **{word: (Kind.TIMING, timing) for word, timing in _TIMINGS.items()},
    **{word: (Kind.DIRECTION, way) for word, way in _WAYS.items()},
    **dict.fromkeys(("with", "using"), (Kind.WITH, None)),
    **dict.fromkeys(("astep", "onestep", "1step"), (Kind.NUMBER, 1)),
}
# "move s" is not "moves", nor "rocket s 4" "rockets 4".
_PHRASES = {
    word for word in (*_MEANINGS, *_FILLER, *_THEN) if word[-1] != "s" or word[:-1] not in _MEANINGS
} | {"mainweapons", "heavyweapons", "legactuators"}
_COMPASS = {"n": "north", "e": "east", "s": "south", "w": "west"}
_SUGGESTED = ["move", "hold", "before", "after", *ANY_ACTION, *SEATS, *SLOTS, *_COMPASS.values()]
_CONDITIONS = ("if", "unless", "or", "else", "otherwise", "when", "while", "not", "dont")
_WITHDRAWALS = ("cancel", "undo", "nevermind")
_GLUED = re.compile(f"(move|{'|'.join(ANY_ACTION)})(.+)")


def tokenise(text: str) -> list[list[Token]]:
    """The tokens of each part of the text, as its punctuation divides it."""
    divided: list[list[Token]] = []
    for words in parts(shorthand.in_order(text)):
        divided.append([])
        joined = list(phrases(_join_cells(words), _PHRASES))
        for previous, word, following in zip(
            ["", *joined], joined, [*joined[1:], ""], strict=False
        ):
            if word in _THEN or (word.startswith("afterward") and following):
                divided.append([])
            elif word == "from" and (following in SEAT_WORDS or parse_cell(following)):
                continue
            elif previous == "from" and (cell := parse_cell(word)):
                divided[-1].append(Token(Kind.ORIGIN, cell, f"from {word}"))
            elif word not in _FILLER:
                divided[-1] += _tokens(word)
    return [tokens for tokens in divided if tokens]


def _join_cells(words: list[str]) -> list[str]:
    """Read "f 6" as F6, unless it could be a direction and a distance."""
    joined: list[str] = []
    for word in words:
        letter = joined[-1] if joined else ""
        if len(letter) == 1 and word.isdigit() and parse_cell(letter + word):
            moving = any(_VERBS.get(earlier) in (("move",), ("jump",)) for earlier in joined[-3:])
            if letter in DIRECTIONS and (moving or len(joined) == 1):
                raise Refusal(
                    f"`{letter} {word}` could be a cell or a direction. "
                    f"Write `{letter}{word}` or `{_COMPASS[letter]} {word}`."
                )
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _tokens(word: str) -> list[Token]:
    if token := _token(word):
        return [token]
    if glued := _GLUED.fullmatch(word):
        verb, rest = _token(glued[1]), _token(glued[2])
        if verb and rest and rest.kind in (Kind.SEAT, Kind.CELL, Kind.DIRECTION):
            return [verb, rest]
    if word in _CONDITIONS:
        raise Refusal(f"An order cannot have `{word}` in it. Say just what to do. {EXAMPLE}")
    if word in _WITHDRAWALS:
        raise Refusal("A new order replaces your last one. To do nothing, send `hold`.")
    raise unknown(word, _SUGGESTED, EXAMPLE)


def _token(word: str) -> Token | None:
    if word in _MEANINGS:
        return Token(*_MEANINGS[word], word)
    if cell := parse_cell(word):
        return Token(Kind.CELL, cell, word)
    count = number(word)
    return None if count is None or count > 99 else Token(Kind.NUMBER, count, word)
