"""An order, and its canonical text."""

from dataclasses import dataclass
from typing import Literal, get_args

from rules.game import COLOURS, Seat
from rules.grid import DIRECTIONS, Cell, parse_cell
from rules.snipr.model.board import bearing
from rules.snipr.model.state import ITEMS, Item, Position, Stage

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
ANSWERS: dict[Stage, tuple[Verb, ...]] = {
    "start": ("start",),
    "route": ("run",),
    "hide": ("hide",),
    "build": ("build",),
    "decoy": ("spend", "keep"),
}
"""The actions that answer each decision but a turn's own."""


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


def order_of(position: Position, seat: Seat, canonical: str) -> Order:
    """The order whose `str` is this text. It is taken to be legal."""
    verb: Verb = next((verb for verb in get_args(Verb) if canonical.startswith(verb)), "pass")
    words = canonical.removeprefix(verb).split()
    cells = tuple(filter(None, map(parse_cell, words)))
    if words[:1] == ["to"]:
        order = Order(verb, goal=cells[0])
    elif words and (target := words[0]) in COLOURS:
        at = position.player(target).at
        way = bearing(position.player(seat).at, at) if verb == "shoot" else None
        order = Order(verb, () if way else (at,), way or "", target)
    else:
        way = next((word for word in words if word in DIRECTIONS), "")
        item = next((item for item in ITEMS if item in words), None)
        order = Order(verb, cells, way, item=item, anywhere="anywhere" in words)
    if str(order) != canonical:
        raise ValueError(f"Not a canonical order: {canonical!r}")
    return order
