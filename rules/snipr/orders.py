"""An order, and its canonical text."""

from dataclasses import dataclass
from typing import Literal

from rules.game import Seat
from rules.grid import Cell
from rules.snipr.state import Item

Verb = Literal[
    "start",
    "walk",
    "run",
    "stab",
    "shoot",
    "hide",
    "aim",
    "scavenge",
    "build",
    "tear down",
    "throw",
    "flare",
    "install",
    "spend",
    "keep",
    "pass",
]


@dataclass(frozen=True, slots=True)
class Order:
    verb: Verb
    cells: tuple[Cell, ...] = ()
    """One cell; or a route, or starts or barricades in order of preference."""
    direction: str = ""
    target: Seat | None = None
    """Named in place of the cell or direction, so that an early order follows its target."""
    item: Item | None = None
    goal: Cell | None = None
    """Where a run should end."""
    anywhere: bool = False
    """The bot picks whatever the order leaves open."""

    def __str__(self) -> str:
        words: list[object] = [self.verb]
        if self.target:
            words.append(self.target)
        elif self.goal:
            words += ["to", self.goal]
        elif self.verb == "run" and self.cells:
            words += ["via", *self.cells]
        else:
            words += [*self.cells, self.direction, self.item, self.anywhere and "anywhere"]
        return " ".join(str(word) for word in words if word)
