"""All that can happen in a round. An event with an audience is a secret."""

from dataclasses import dataclass
from typing import Literal

from rules.airsoft.model.board import Route
from rules.airsoft.model.gunfire import Odds, Style
from rules.airsoft.model.state import Kit
from rules.game import Event, FieldNames, Outcome, Seat
from rules.grid import Cell

Source = Literal["card", "item", "chest"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Began(Event):
    board: str
    order: tuple[Seat, ...]
    spawns: tuple[Cell, ...]
    kind: Literal["began"] = "began"


@dataclass(frozen=True, slots=True, kw_only=True)
class Equipped(Event):
    kit: Kit
    kind: Literal["equipped"] = "equipped"


@dataclass(frozen=True, slots=True, kw_only=True)
class Ran(Event):
    start: Cell
    route: Route
    kind: Literal["ran"] = "ran"


@dataclass(frozen=True, slots=True, kw_only=True)
class Declared(Event):
    """An attack that opens a response window."""

    name: str
    style: Style
    origin: Cell
    at: Cell
    odds: tuple[Odds, ...]
    """Before any card."""
    asked: tuple[Seat, ...]
    kind: Literal["declared"] = "declared"


@dataclass(frozen=True, slots=True)
class Volley:
    odds: Odds
    rolls: tuple[int, ...]

    @property
    def hits(self) -> int:
        return sum(roll * 10 <= self.odds.accuracy for roll in self.rolls)

    @property
    def lost(self) -> int:
        return self.odds.lost(self.hits)


@dataclass(frozen=True, slots=True, kw_only=True)
class Attacked(Event):
    name: str
    style: Style
    origin: Cell
    at: Cell
    volleys: tuple[Volley, ...]
    kind: Literal["attacked"] = "attacked"


@dataclass(frozen=True, slots=True, kw_only=True)
class Fizzled(Event):
    name: str
    reason: str
    kind: Literal["fizzled"] = "fizzled"


@dataclass(frozen=True, slots=True, kw_only=True)
class Applied(Event):
    """A card or a piece of gear takes effect."""

    source: Source
    name: str
    """Empty for a harmful card that does no damage, which stays secret (B11)."""
    subject: Seat
    effect: str
    damage: int
    kind: Literal["applied"] = "applied"


@dataclass(frozen=True, slots=True, kw_only=True)
class SentHome(Event):
    seat: Seat
    start: Cell
    cell: Cell
    spawn_taken: bool
    damage: int
    """In all, so far."""
    refilled: bool
    kind: Literal["sent_home"] = "sent_home"


@dataclass(frozen=True, slots=True, kw_only=True)
class Eliminated(Event):
    seat: Seat
    cell: Cell
    cause: str
    """The weapon, item or card; empty for a GM's edit."""
    damage: int
    kind: Literal["eliminated"] = "eliminated"


@dataclass(frozen=True, slots=True, kw_only=True)
class Gained(Event):
    """A card comes from the chest, or from another player's hand."""

    card: str
    effect: str
    victim: Seat | None = None
    kind: Literal["gained"] = "gained"


@dataclass(frozen=True, slots=True, kw_only=True)
class Spied(Event):
    seat: Seat
    kit: Kit
    """With the items that are left."""
    hand: tuple[str, ...]
    kind: Literal["spied"] = "spied"


@dataclass(frozen=True, slots=True, kw_only=True)
class Wire(Event):
    """Only `tripped` is public, and it does not name the owner."""

    what: Literal["set", "not_set", "tripped", "sprung", "cut"]
    cell: Cell
    kind: Literal["wire"] = "wire"


Happening = Literal[
    "ready",
    "stayed",
    "paused",
    "blocked",
    "missed_turn",
    "passed",
    "drew",
    "chest_empty",
    "deck_empty",
    "reshuffled",
    "autopass_on",
    "autopass_off",
    "resigned",
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Noted(Event):
    """Something that has no figures to it."""

    what: Happening
    kind: Literal["noted"] = "noted"


@dataclass(frozen=True, slots=True, kw_only=True)
class Edited(Event):
    meaning: str
    kind: Literal["edited"] = "edited"


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended(Event):
    outcome: Outcome
    dealt: tuple[tuple[Seat, int], ...]
    kind: Literal["ended"] = "ended"


AnyEvent = (
    Began
    | Equipped
    | Ran
    | Declared
    | Attacked
    | Fizzled
    | Applied
    | SentHome
    | Eliminated
    | Gained
    | Spied
    | Wire
    | Noted
    | Edited
    | Ended
)

PROSE_FIELDS: FieldNames = {
    Fizzled: ("reason",),
    Applied: ("effect",),
    Gained: ("effect",),
    Edited: ("meaning",),
}
ORIGINAL_FIELDS: FieldNames = {Kit: ("items",), Gained: ("victim",)}
