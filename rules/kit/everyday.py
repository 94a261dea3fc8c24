"""The words that mean the same in every game."""

import re
from collections.abc import Mapping
from typing import TypeVar

from rules.game import COLOURS
from rules.grid import DIRECTION_NAMES
from rules.kit.lexicon import BREAK, FILLER, LINK, NUMBER, REFUSED, Words

T = TypeVar("T")

SEAT, DIRECTION = "seat", "direction"

_COUNTS = "zero one two three four five six seven eight nine ten"

MANNERS: Words = {
    FILLER: "a an the my please pls plz thanks thank-you thx ty ok okay alright hi hey umpire lol "
    "i ill im id i-am i-think i-guess will would want wanna like lets let-me gonna going-to "
    "can-you could-you just also now actually quickly carefully this-turn",
    LINK: "to at on onto in into",
    BREAK: "and then after-that followed-by",
    NUMBER: dict(enumerate(_COUNTS.split())),
    SEAT: {seat: f"{seat} {seat}s" for seat in COLOURS},
}

NO_ORDER: Words = {
    REFUSED: {
        "An order cannot have {} in it. Say just what to do.": (
            "if unless or else otherwise when while until not dont never maybe instead-of"
        ),
        "{} sounds like a question, so nothing is ordered. `/rules` and `/status` may answer it.": (
            "can-i could-i should-i may-i do-i what whats how why where who which"
        ),
        "{} sounds like asking for time, so nothing is ordered. Send your order when ready.": (
            "hold-on hang-on hold-up wait-up wait-for-me wait-a-sec wait-a-second wait-a-minute "
            "wait-a-moment wait-a-bit one-sec one-second one-moment"
        ),
        "There is no {} for an order. Until it is played, a new one replaces it.": (
            "cancel undo never-mind"
        ),
    }
}
"""What people say that must not be played."""

_SCREEN = {"n": "up", "s": "down", "e": "right", "w": "left"}
_CORNERS = {"n": "top upper", "s": "bottom lower"}


def _spelled(way: str) -> str:
    names = [DIRECTION_NAMES[way], "-".join(map(_SCREEN.__getitem__, way))]
    if len(way) == 2:
        ups = (DIRECTION_NAMES[way[0]], _SCREEN[way[0]], *_CORNERS[way[0]].split())
        names += [
            f"{up}-{side}" for up in ups for side in (DIRECTION_NAMES[way[1]], _SCREEN[way[1]])
        ]
    return " ".join(
        (*names, "-".join(way), *(f"{n}{e}" for n in names[:2] for e in ("ward", "wards")))
    )


COMPASS: Words = {DIRECTION: {way: _spelled(way) for way in _SCREEN}}
EIGHT_WAYS: Words = {DIRECTION: {way: _spelled(way) for way in DIRECTION_NAMES}}


def inflected(verbs: Mapping[T, str]) -> dict[T, str]:
    """With "shoots" and "shooting" for each verb of one word."""

    def forms(verb: str) -> str:
        if "-" in verb or len(verb) < 2 or verb in ("yes", "no") or verb.endswith("ing"):
            return verb
        doubles = re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]|equip", verb)
        stem = verb + verb[-1] if doubles else verb.removesuffix("e")
        return f"{verb} {verb}{'es' if verb.endswith(('s', 'sh', 'ch', 'o')) else 's'} {stem}ing"

    return {meaning: " ".join(map(forms, words.split())) for meaning, words in verbs.items()}
