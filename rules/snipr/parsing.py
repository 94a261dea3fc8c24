"""Sorts the words of a typed order, without looking at the position."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rules import words
from rules.game import COLOURS, Refusal, Seat
from rules.grid import DIRECTIONS, Cell, parse_cell
from rules.snipr import vocabulary
from rules.snipr.state import DIE


@dataclass(slots=True)
class Typed:
    verbs: list[str] = field(default_factory=list)
    things: list[str] = field(default_factory=list)
    places: list[Cell | str] = field(default_factory=list)
    """Cells and directions, as they came."""
    seats: list[Seat] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    anywhere: bool = False
    via: bool = False
    actions: int = 0
    """A verb begins another action after a separator, or after a place or player."""


def parse(text: str, *, routing: bool) -> Typed:
    """`routing` says that a route is owed, where "n e" is two steps and not north-east."""
    typed = Typed()
    parts = words.parts(words.within_limit(text))
    routing = routing or any(vocabulary.VERBS.get(w) == "run" for part in parts for w in part)
    for part in parts:
        fresh = True
        for word in _joined(part, routing):
            # In "walk north one step" it is no verb.
            if word == "step" and not fresh:
                continue
            _sort(word, typed)
            if word in vocabulary.VERBS or word == "flare":
                typed.actions += fresh or bool(typed.places or typed.seats)
                fresh = False
    return typed


def _joined(part: Sequence[str], routing: bool) -> Iterator[str]:
    """The words, with each pair that means one thing made one: "north east", "b 2"."""
    left = [vocabulary.SCREEN_SIDES.get(word, word) for word in part]
    while left:
        word = left.pop(0)
        if left and (both := _pair(word, left[0], routing)):
            word = both
            del left[0]
        yield word


def _pair(first: str, second: str, routing: bool) -> str | None:
    if phrase := vocabulary.PHRASES.get((first, second)):
        return phrase
    if len(first) == 1 and (cell := parse_cell(first + second)):
        if first in DIRECTIONS and cell.y < DIE:
            raise Refusal(
                f"`{first} {second}` could be a cell or a number of steps. "
                f"Write `{cell}` for the cell, or just `{first}` for the direction."
            )
        return first + second
    return None if routing and len(first) == 1 else words.direction((first, second))


def _sort(word: str, typed: Typed) -> None:
    if verb := vocabulary.VERBS.get(word):
        typed.verbs.append(verb)
    elif thing := vocabulary.THINGS.get(word):
        typed.things.append(thing)
    elif place := parse_cell(word) or words.direction((word.removesuffix("wards"),)):
        typed.places.append(place)
    elif word in COLOURS:
        typed.seats.append(word)
    elif word in vocabulary.ANYWHERE:
        typed.anywhere = True
    elif word in ("via", "through"):
        typed.via = True
    elif word.isdigit() or word == "one":
        typed.numbers.append("1" if word == "one" else word)
    elif word not in vocabulary.FILLER:
        raise words.unknown(word, [*vocabulary.VERBS, *vocabulary.THINGS, *COLOURS])
