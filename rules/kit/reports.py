"""Events in words. A game words each event, and this puts the report together."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rules.game import Report, Seat
from rules.words import listed


class Told(NamedTuple):
    line: str
    rule: Hashable = ()
    """The key of the rule that decided it, or a tuple of them."""
    working: str = ""
    """What the full report adds to the line."""
    rolls: Sequence[str] = ()
    """What the full report lists below it."""
    only: Literal["brief", "full"] | None = None


def report(events: Iterable[Told], rules: Mapping[Any, str]) -> Report:
    """The rules come in their own order, each once."""
    brief: list[str] = []
    full: list[str] = []
    cited: set[Hashable] = set()
    for told in events:
        if told.only != "full":
            brief.append(told.line)
        if told.only != "brief":
            full += [f"{told.line} {told.working}".rstrip(), *(f"· {roll}" for roll in told.rolls)]
        cited.update(told.rule if isinstance(told.rule, tuple) else [told.rule])
    return Report(tuple(brief), tuple(full), tuple(rules[key] for key in rules if key in cited))


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]


def name(seat: Seat | None) -> str:
    return seat.title() if seat else "The GM"


def names(seats: Iterable[Seat], joiner: str = "and") -> str:
    return listed(map(name, seats), joiner)
