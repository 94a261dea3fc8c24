"""Typed text to clauses, and steps back to text. Whether an order is legal is the plan's job."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from rules.airsoft.board import COMPASS
from rules.airsoft.state import Step, Verb, View
from rules.airsoft.vocabulary import (
    BREAK,
    FILLERS,
    NUMBERS,
    PLACE_WORDS,
    VERBS,
    lexicon,
    name_words,
    stream,
)
from rules.game import COLOURS, Refusal, Seat
from rules.grid import Cell, parse_cell
from rules.words import direction, quote, unknown

EXAMPLE = "An order reads like `run C3; shoot green; run B2`."
_COUNTED = re.compile(r"x?([0-9]{1,2})x?([a-z]*)")
_SIGHTS = (("down", "the", "sights"), ("down", "sights"), ("down", "sight"))
_HIP = (("from", "the", "hip"), ("from", "hip"), ("hip",))

Place = Cell | str | int
"""A cell, a compass direction, a number of steps, or BREAK."""


@dataclass(slots=True)
class Clause:
    """A verb and the words that belong to it, as typed."""

    verb: Verb | None = None
    name: str = ""
    targets: list[Seat] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)

    @property
    def bare(self) -> bool:
        return not self.targets and not self.places


class _Reader:
    def __init__(self, view: View, text: str) -> None:
        self.view = view
        self.words = stream(text)
        self.at = 0
        self.clauses: list[Clause] = []
        self.fresh = True
        """Nothing but filler has come since the last break."""

    def read(self) -> list[Clause]:
        while self.at < len(self.words):
            self._next()
        return self.clauses

    @property
    def last(self) -> Clause:
        return self.clauses[-1] if self.clauses else Clause("stay")

    def _next(self) -> None:
        word = self.words[self.at]
        if word == BREAK:
            self.at += 1
            self.fresh = True
            return
        if self._name(word):
            pass
        elif self._phrase(_SIGHTS):
            self._verb("aim")
        elif self._phrase(_HIP):
            self._verb("shoot")
        elif places := self._places(word):
            self._place(places)
        else:
            self.at += 1
            if word in FILLERS:
                return
            self._word(word)
        self.fresh = False

    def _phrase(self, phrases: Iterable[tuple[str, ...]]) -> bool:
        for phrase in phrases:
            if tuple(self.words[self.at : self.at + len(phrase)]) == phrase:
                self.at += len(phrase)
                return True
        return False

    def _name(self, word: str) -> bool:
        """Takes a name from the set, unless its first word has another meaning here."""
        last = self.last
        wanted = last.verb in ("play", "use", "throw") and not last.name and not self.fresh
        cell = parse_cell(word)
        taken = word in COLOURS or (cell and self.view.field.terrain.contains(cell))
        if not wanted and (taken or VERBS.get(word, "wire") != "wire" or direction([word])):
            return False
        found = lexicon(self.view.catalogue).match(self.words, self.at)
        if not found:
            return False
        typed = self.words[self.at : found[1]]
        name, self.at = found
        card = name in self.view.catalogue.card_named
        if card and not wanted and not lexicon(self.view.catalogue).is_in_full(typed):
            # A card may act at once, and "shot" is more likely a slip than Snap Shot.
            hint = f"For the card, send `play {name}`."
            raise unknown(" ".join(typed), VERBS, f"{hint} {EXAMPLE}")
        if name in self.view.catalogue.weapon_named:
            if self.fresh or last.verb not in ("shoot", "aim", "use"):
                self.clauses.append(Clause())
            if self.last.verb == "use" and not self.last.name:
                self.last.verb = None
            self.last.name = name
        elif not last.name and (wanted or (last.verb in ("shoot", "wire") and not self.fresh)):
            last.name = name
        else:
            self.clauses.append(Clause(name=name))
        return True

    def _verb(self, verb: Verb) -> None:
        last = self.last
        gun = last.verb is None and last.name in self.view.catalogue.weapon_named
        if verb in ("shoot", "aim") and (last.verb in ("shoot", "aim") or gun):
            # "aim and shoot green" is one attack; "shoot green; shoot green" is two.
            if not (last.targets and self.fresh and (verb == last.verb or gun)):
                last.verb = "aim" if "aim" in (verb, last.verb) else "shoot"
                return
        elif verb == "use" and last.verb in ("shoot", "aim") and not self.fresh:
            return
        self.clauses.append(Clause(verb))

    def _places(self, word: str) -> list[Place]:
        """Takes a cell, a direction or a number, in any of the ways that they are typed."""
        before = self.words[self.at - 1] if self.at else ""
        after = self.words[self.at + 1] if self.at + 1 < len(self.words) else ""
        counted = _COUNTED.fullmatch(word)
        spaced = len(word) == 1 and after.isdigit() and parse_cell(word + after)
        places: list[Place] = []
        if word == "chest":
            places = [self.view.field.terrain.chest]
        elif spaced and word != "x" and (word not in COMPASS or before in PLACE_WORDS):
            self.at += 1
            places = [spaced]
        elif counted and (not counted[2] or direction([counted[2]])):
            places = [int(counted[1]), *_directions(counted[2])]
        elif cell := parse_cell(word):
            places = [cell]
        elif word in NUMBERS:
            places = [NUMBERS[word]]
        elif direction([word]):
            places = [*_directions(word)]
        elif (
            self.last.verb == "run"
            and set(word) <= set(COMPASS)
            and word not in ("see", "new", "we")
        ):
            places = [*word]
        self.at += bool(places)
        return places

    def _place(self, places: list[Place]) -> None:
        last = self.last
        complete = not last.bare or last.verb in ("stay", "pause") or last.name
        if last.verb != "run" and ((self.fresh and complete) or not self.clauses):
            moves = (
                last.name in self.view.catalogue.card_named
                and self.view.catalogue.effect(last.name).move
            )
            if not moves:
                self.clauses.append(Clause("run"))
        if self.fresh and self.last.places:
            self.last.places.append(BREAK)
        self.last.places += places

    def _word(self, word: str) -> None:
        seats = [figure.seat for figure in self.view.field.figures]
        initials = {seat[0]: seat for seat in seats}
        if word in VERBS:
            self._verb(VERBS[word])
        elif word in COLOURS or word in initials:
            if not self.clauses:
                raise Refusal(f"Say what to do to {quote(word)}. {EXAMPLE}")
            self.last.targets.append(initials.get(word, word))
        else:
            raise unknown(word, [*VERBS, *seats, *name_words(self.view.catalogue)], EXAMPLE)


def _directions(word: str) -> list[str]:
    way = direction([word])
    if way and way not in COMPASS:
        raise Refusal(f"Nobody runs diagonally. For {quote(word)}, send `run {way[0]} {way[1]}`.")
    return [way] if way else []


def read_clauses(view: View, text: str) -> list[Clause]:
    return _Reader(view, text).read()


def moves(places: Sequence[Place]) -> list[Cell | str]:
    """Cells and single steps. Numbers go all before their directions, or all after them."""
    runs = (list(run) for _, run in groupby(places, lambda place: place == BREAK))
    return [move for run in runs if run[0] != BREAK for move in _counted_out(run)]


def _counted_out(places: Sequence[Place]) -> list[Cell | str]:
    numbers = [at for at, place in enumerate(places) if isinstance(place, int)]
    sides = [
        side
        for side in (1, -1)
        if all(0 <= at + side < len(places) and places[at + side] in COMPASS for at in numbers)
    ]
    if numbers and (len(sides) != 1 or 0 in places):
        raise Refusal(
            "I can't tell how far to go which way. Give each number a direction, like "
            "`run 2 east, 1 south`, or name a cell, like `run C2`."
        )
    found: list[Cell | str] = []
    for at, place in enumerate(places):
        if not isinstance(place, int):
            count = places[at - sides[0]] if at - sides[0] in numbers else 1
            found += [place] * (count if isinstance(count, int) else 1)
    return found


def step_text(step: Step) -> str:
    words = (step.verb, step.name, step.target or "", *map(str, step.cells))
    return " ".join(word for word in words if word)


def order_text(steps: Iterable[Step]) -> str:
    return "; ".join(map(step_text, steps))
