"""An order, once it has been read."""

from dataclasses import dataclass
from typing import Literal

from rules.attack.model.cards import Card
from rules.attack.model.effects import Effect
from rules.attack.model.settings import Goal
from rules.attack.model.state import Asked, Step
from rules.game import Reading, Seat


@dataclass(frozen=True, slots=True)
class Order:
    """Each kind fills in only the fields that it needs."""

    kind: Literal[
        "set up", "turn", "respond", "choose", "propose", "decline", "vote", "ballot",
        "offer", "forget", "ask", "team", "goal",
    ]  # fmt: skip
    reading: Reading
    steps: tuple[Step, ...] = ()
    effects: tuple[Effect, ...] = ()
    cards: tuple[Card, ...] = ()
    votes: tuple[tuple[str, bool], ...] = ()
    """For or against each card named; "" names the proposal."""
    asked: Asked = "concerned"
    seats: tuple[Seat, ...] = ()
    goal: Goal | None = None
