"""The settings that a GM can edit in mid-round, and the text that such an edit is stored as.

Release 1.0.0 stored the words as they were typed. `setting_of` takes just those that it took, which
include all that `spell_setting` writes. It is frozen: new words belong in `gm.alterations`.
"""

import re
from typing import Any

from rules.durations import parse_span, spoken
from rules.game import Refusal

LIVE = (
    *("turn_limit", "response_seconds", "own_cards"),
    *("own_cards_to_deck", "promotion", "quick_start"),
)

_OPENING = re.compile(r"(?:turns?|responses?|own|promotion|promote|quick)(?: [+-]?\w+)*")
_FILLER = re.compile(
    "set|the|a|to|of|is|make|use|please|house|rule|board|each|player|cards|card|size"
)
_COUNTS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ON, _OFF = {"on", "yes", "true", "with"}, {"off", "no", "false", "without", "none"}
_SWITCHES = {"quick start": "quick_start", "promotion": "promotion", "promote": "promotion"}
_NUMBERS = {
    **dict.fromkeys(("turn limit", "turns"), ("turn_limit", range(1, 201))),
    "own": ("own_cards", range(9)),
}
_OWN_CARDS = {
    "own pair": ("own_cards", "pair"),
    "own type": ("own_cards", "each type"),
    "own deck": ("own_cards_to_deck", True),
    "own hand": ("own_cards_to_deck", False),
}


def spell_setting(field: str, value: Any) -> str:
    match field:
        case "response_seconds":
            return f"response deadline {spoken(value) if value else 'default'}"
        case "own_cards_to_deck":
            return f"own cards to {'deck' if value else 'hand'}"
        case "promotion" | "quick_start":
            value = "on" if value else "off"
    return f"{field.replace('_', ' ')} {'one of each type' if value == 'each type' else value}"


def setting_of(stored: str) -> tuple[str, Any] | None:
    """The field and its value, or None if the text is no such edit."""
    if not _OPENING.fullmatch(stored):
        return None
    words = [word for word in stored.split() if not _FILLER.fullmatch(word)]
    if words[0].startswith("response"):
        return _response([word for word in words[1:] if word not in ("deadline", "time", "window")])
    numbers = {word: int(word) for word in words if re.fullmatch("[+-]?[0-9]{1,6}", word)}
    numbers |= {word: count for count, word in enumerate(_COUNTS)}
    counts = [numbers[word] for word in words if word in numbers]
    on, off = bool(_ON & set(words)), bool(_OFF & set(words))
    phrase = " ".join(word for word in words if word not in numbers and word not in _ON | _OFF)
    if phrase in _SWITCHES and not counts and not (on and off):
        return _SWITCHES[phrase], not off
    if phrase in _OWN_CARDS and counts in ([], [1]) and not off:
        return _OWN_CARDS[phrase]
    field, allowed = _NUMBERS.get(phrase, ("", range(0)))
    counts = counts or [0] * off
    return (field, counts[0]) if len(counts) == 1 and counts[0] in allowed else None


def _response(words: list[str]) -> tuple[str, int | None] | None:
    if words and set(words) <= {"table", "tables", "default", "usual"}:
        return "response_seconds", None
    try:
        return "response_seconds", parse_span(" ".join(words))
    except Refusal:
        return None
