"""A step of a table's history, and the hashes that bind a round's steps together."""

import hashlib
import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import BaseModel

from rules import codec
from rules.game import AnyGame, Seat, visible

Kind = Literal["setup", "turn", "edit", "undo", "override", "end"]
CHANGES: tuple[Kind, ...] = ("setup", "turn", "edit")
OVERRIDES: tuple[Kind, ...] = ("edit", "undo", "override")
REASON = " Reason: "
"""In an override's note, what follows this is the GM's own words."""


class Step(BaseModel):
    """Names seats, never people. Fields at their defaults are left out of the JSON."""

    step: int
    kind: Kind
    time: str
    turn: int = 0
    title: str = ""
    what: str = ""
    """An override, as it was announced."""
    revision: int = 0
    parent: int = 0
    """The step whose position this one starts from or, for an undo, goes back to."""
    seats: list[Seat] = []
    rules: dict[str, Any] = {}
    keepsakes: dict[Seat, str] = {}
    orders: dict[Seat, str] = {}
    late: list[Seat] = []
    by_gm: list[Seat] = []
    unattended: bool = False
    """No person was waited for."""
    at_once: bool = False
    edit: str = ""
    undoes: list[int] = []
    seed_hash: str = ""
    seeds: list[str] = []
    seed: int = 0
    """Which of the round's seeds gave the rolls."""
    resolution: int = 0
    rolls: list[str] = []
    report: list[str] = []
    events: list[dict[str, Any]] = []
    winners: list[Seat] = []
    hash: str = ""

    def entry(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)

    def moment(self) -> int:
        return int(datetime.fromisoformat(self.time).timestamp())

    def happenings(self, game: AnyGame) -> list[Any]:
        return codec.load_events(game, json.dumps(self.events))


def timestamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def written_rolls(rolls: Iterable[tuple[int, int]]) -> list[str]:
    return [f"d{sides}={face}" for sides, face in rolls]


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def chained(previous: str, entry: dict[str, Any]) -> str:
    """The hash of a step, over the hash before it and all of its other fields."""
    fields = {name: value for name, value in entry.items() if name != "hash"}
    text = json.dumps(fields, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256((previous + text).encode()).hexdigest()


def standing(steps: Iterable[Step]) -> list[Step]:
    """The steps that changed the position and were not undone."""
    steps = list(steps)
    undone = {number for step in steps for number in step.undoes}
    return [s for s in steps if s.kind in CHANGES and s.step not in undone]


def seen(game: AnyGame, steps: Iterable[Step], seat: Seat | None, actor: Seat | None) -> list[Any]:
    """The events that a seat may know of: all of them, or only one actor's."""
    events = (event for step in steps for event in visible(step.happenings(game), seat))
    return [event for event in events if actor in (None, event.actor)]
