"""What can happen. A count of `heads` stands for that many heads and then one tails."""

from dataclasses import dataclass
from typing import Literal

from rules.game import Event, FieldNames, Seat
from rules.grid import Cell
from rules.snipr.model.board import Zone
from rules.snipr.model.state import Item

Exposure = Literal["action", "tails", "bump", "barricade", "flare", "edit"]
Cause = Literal["knife", "bullet", "grenade", "edit", "resignation"]


@dataclass(frozen=True, slots=True)
class Flight:
    """A bullet's path."""

    origin: Cell
    direction: str
    end: Cell
    stop: Literal["victim", "barricade", "range", "edge"]


@dataclass(frozen=True, slots=True, kw_only=True)
class OrderRolled(Event):
    kind: Literal["order_rolled"] = "order_rolled"
    seats: tuple[Seat, ...]
    teams: tuple[tuple[Seat, ...], ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Started(Event):
    kind: Literal["started"] = "started"
    cell: Cell


@dataclass(frozen=True, slots=True, kw_only=True)
class Passed(Event):
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True, slots=True, kw_only=True)
class Moved(Event):
    kind: Literal["moved"] = "moved"
    path: tuple[Cell, ...]
    """From the starting cell to where the mover stopped."""
    roll: int | None
    """A run's d6, or None for a walk."""
    bumped: Seat | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Stumbled(Event):
    kind: Literal["stumbled"] = "stumbled"


@dataclass(frozen=True, slots=True, kw_only=True)
class TriedHiding(Event):
    kind: Literal["tried_hiding"] = "tried_hiding"
    result: Literal["hid", "tails", "bumped", "no room"]
    origin: Cell | None
    """None for a player who was hidden already."""


@dataclass(frozen=True, slots=True, kw_only=True)
class HidAt(Event):
    """For the hider alone."""

    kind: Literal["hid_at"] = "hid_at"
    origin: Cell
    cell: Cell


@dataclass(frozen=True, slots=True, kw_only=True)
class Revealed(Event):
    kind: Literal["revealed"] = "revealed"
    who: Seat
    cell: Cell
    by: Exposure


@dataclass(frozen=True, slots=True, kw_only=True)
class Stabbed(Event):
    kind: Literal["stabbed"] = "stabbed"
    origin: Cell
    cell: Cell
    victim: Seat | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Shot(Event):
    kind: Literal["shot"] = "shot"
    heads: int
    aim: int
    scope: bool
    flight: Flight | None
    """None for a shot from hiding. A jam's flight ends where it began."""
    victim: Seat | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ShotTraced(Event):
    """For a hidden shooter alone."""

    kind: Literal["shot_traced"] = "shot_traced"
    flight: Flight


@dataclass(frozen=True, slots=True, kw_only=True)
class Aimed(Event):
    kind: Literal["aimed"] = "aimed"
    points: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Found(Event):
    kind: Literal["found"] = "found"
    heads: int
    item: Item | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Built(Event):
    kind: Literal["built"] = "built"
    roll: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ToreDown(Event):
    kind: Literal["tore_down"] = "tore_down"
    cell: Cell


@dataclass(frozen=True, slots=True, kw_only=True)
class Threw(Event):
    kind: Literal["threw"] = "threw"
    heads: int
    aim: int
    origin: Cell | None
    """None for a throw from hiding."""
    zone: Zone


@dataclass(frozen=True, slots=True, kw_only=True)
class Exploded(Event):
    kind: Literal["exploded"] = "exploded"
    zone: Zone
    barricades: int
    bodies: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Flared(Event):
    kind: Literal["flared"] = "flared"
    asked: tuple[Seat, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class DecoySpent(Event):
    kind: Literal["decoy_spent"] = "decoy_spent"


@dataclass(frozen=True, slots=True, kw_only=True)
class Installed(Event):
    kind: Literal["installed"] = "installed"
    item: Item


@dataclass(frozen=True, slots=True, kw_only=True)
class Died(Event):
    """Its actor is the killer."""

    kind: Literal["died"] = "died"
    who: Seat
    cause: Cause
    cell: Cell | None
    """None for a hider who leaves no body."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Inherited(Event):
    kind: Literal["inherited"] = "inherited"
    who: Seat
    body: Seat
    kit: tuple[Item, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Edited(Event):
    kind: Literal["edited"] = "edited"
    change: str


@dataclass(frozen=True, slots=True, kw_only=True)
class TimeRanOut(Event):
    kind: Literal["time_ran_out"] = "time_ran_out"
    turns: int


AnyEvent = (
    OrderRolled
    | Started
    | Passed
    | Moved
    | Stumbled
    | TriedHiding
    | HidAt
    | Revealed
    | Stabbed
    | Shot
    | ShotTraced
    | Aimed
    | Found
    | Built
    | ToreDown
    | Threw
    | Exploded
    | Flared
    | DecoySpent
    | Installed
    | Died
    | Inherited
    | Edited
    | TimeRanOut
)

PROSE_FIELDS: FieldNames = {Edited: ("change",)}
