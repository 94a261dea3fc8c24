"""Reads effects back from exactly the sentences that they are printed and stored as."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from rules.attack.model.effects import (
    ACTIONS,
    DESTINATIONS,
    NAMED,
    TARGETS,
    TRIGGERS,
    CardType,
    Effect,
    sentence,
    spell_outcome,
)
from rules.attack.model.names import words_of
from rules.game import COLOURS

_TARGETS = {"its wearer": "it", **{printed: target for target, printed in TARGETS.items()}}
_PLACES = {printed: to for to, printed in DESTINATIONS.items()}
_AMOUNT = "(?P<amount>[+-]?[0-9]{1,2})"
_SLOTS = {
    "who": f"(?P<who>{NAMED}|{'|'.join(_TARGETS)})",
    "to": f"(?:(?P<to>{'|'.join(_PLACES)})|to location (?P<place>[0-9]+))",
    "n": _AMOUNT,
    "signed": _AMOUNT,
    "cards": f"{_AMOUNT} cards?",
    "turns": f"{_AMOUNT} turns?",
    "s": "s?",
    "battle": "battles?",
    "draw": "draws?",
}
_DURATION = "(?P<lasts> this turn| for (?P<turns>[0-9]{1,2}) turns?)?"
_CLAUSES = {
    name: re.compile(action.sentence.format(**_SLOTS) + _DURATION)
    for name, action in ACTIONS.items()
}


def _effect(clause: str, name: str = "") -> Effect:
    for action, pattern in _CLAUSES.items():
        if match := pattern.fullmatch(clause):
            found = match.groupdict("")
            return Effect(
                "played",
                action,
                NAMED + name if name else _TARGETS.get(found.get("who", ""), ""),
                int(found.get("amount", 0)),
                int(found["turns"] or 0) if found["lasts"] else None,
                _PLACES.get(found.get("to", ""), found.get("place", "")),
            )
    raise ValueError(f"Not a printed effect: {clause!r}")


# Every snapshot holds the same short lines.
@lru_cache(maxsize=4096)
def effect_of(printed: str, card_type: CardType) -> Effect:
    """The effect whose `sentence` is this text."""
    effect = _effect(printed.rpartition(": ")[2].removesuffix(".").lower())
    for each in (replace(effect, trigger=trigger) for trigger in TRIGGERS):
        if sentence(each, card_type) == printed:
            return each
    raise ValueError(f"Not a printed effect: {printed!r}")


def outcome_of(canonical: str, characters: Iterable[str]) -> tuple[Effect, ...]:
    """The effects whose `spell_outcome` is this text."""
    names = {name: name for name in characters} | {seat.title(): seat for seat in COLOURS}
    effects = []
    for clause in canonical.split("; ") if canonical != "nothing" else ():
        words = list(words_of(clause, names))
        name = next((names[word] for word in words if word in names), "")
        effects.append(_effect(" ".join(NAMED if word in names else word for word in words), name))
    if spell_outcome(effects) != canonical:
        raise ValueError(f"Not a canonical outcome: {canonical!r}")
    return tuple(effects)
