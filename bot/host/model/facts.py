"""What play leaves on a sitting, for `speak` to word once the game has advanced."""

from dataclasses import dataclass

from bot.host.model.table import Chair, Pending
from rules.game import Outcome, Reading, Seat


@dataclass(frozen=True, slots=True)
class Taken:
    """An order from a player who is waiting for its receipt."""

    seat: Seat
    title: str
    reading: Reading
    order: Pending
    replaced: Pending | None
    next_step: int
    """The first step that it can have led to."""
    by_dm: bool


@dataclass(frozen=True, slots=True)
class Ending:
    """The end of the round. One change holds at most one, and starts no round after it."""

    outcome: Outcome | None
    why: str
    step: int
    chairs: dict[Seat, Chair]
    """As they were then: the break may already have freed some."""
    posts: int
    """How many of the sitting's posts came before it."""
