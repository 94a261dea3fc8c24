"""A turn's order, and its canonical text (A9, A10)."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, cast

from rules.arena.model.items import GRENADES, LASER, LAUNCHER, SWORD, TELEPORTER, TESLA, Slot
from rules.game import Seat
from rules.grid import Cell, parse_cell

Verb = Literal["shoot", "slash", "tesla", "rocket", "grenade", "laser", "swap"]

ATTACKS: tuple[Verb, ...] = ("shoot", "slash", "tesla", "rocket")
SPECIALS: tuple[Verb, ...] = ("grenade", "laser", "swap")
ITEM_OF: dict[Verb, str] = {
    "slash": SWORD,
    "tesla": TESLA,
    "rocket": LAUNCHER,
    "grenade": GRENADES,
    "laser": LASER,
    "swap": TELEPORTER,
}
"""The item that each verb needs; `shoot` takes whatever is in the main slot."""
VERB_OF: dict[str, Verb] = {item: verb for verb, item in ITEM_OF.items()}

HOLD = "hold"


@dataclass(frozen=True, slots=True)
class Step:
    direction: str
    """A key of `grid.DIRECTIONS`."""

    def end(self, start: Cell) -> Cell:
        return start.step(self.direction)

    def __str__(self) -> str:
        return f"move {self.direction}"


@dataclass(frozen=True, slots=True)
class Jump:
    cell: Cell

    def end(self, start: Cell) -> Cell:
        return self.cell

    def __str__(self) -> str:
        return f"jump {self.cell}".lower()


Move = Step | Jump


@dataclass(frozen=True, slots=True)
class Action:
    """An attack, or a special other than a jump. It is aimed at a `target` or at a `cell`."""

    verb: Verb
    target: Seat | None = None
    cell: Cell | None = None
    after: bool = False
    slot: Slot | None = None
    """What a swap trades."""

    def __str__(self) -> str:
        """Without its timing."""
        verb = f"{self.verb} {self.slot}" if self.slot else self.verb
        return f"{verb} {self.target or str(self.cell).lower()}"


@dataclass(frozen=True, slots=True)
class Order:
    moves: tuple[Move, ...] = ()
    """At most a step and a jump, in the order in which they are made."""
    attack: Action | None = None
    special: Action | None = None

    @property
    def steps(self) -> bool:
        return any(isinstance(move, Step) for move in self.moves)

    def actions(self, *, after: bool) -> list[Action]:
        """Those of one phase, the weapon first (A13)."""
        return [each for each in (self.attack, self.special) if each and each.after == after]

    def path(self, start: Cell) -> list[Cell]:
        """`start`, then where each movement is planned to end."""
        cells = [start]
        for move in self.moves:
            cells.append(move.end(cells[-1]))
        return cells

    def __str__(self) -> str:
        """The canonical text, which `order_of` turns back into this order."""
        ambush = "" if self.moves else " after"
        parts = [str(part) for part in (*self.actions(after=False), *self.moves)]
        parts += [f"{action}{ambush}" for action in self.actions(after=True)]
        return "; ".join(parts) or HOLD


@lru_cache(maxsize=4096)
def order_of(canonical: str) -> Order:
    """The order whose `str` is this text."""
    moves: list[Move] = []
    attack = special = None
    for part in [] if canonical == HOLD else canonical.split("; "):
        verb, *words = part.removesuffix(" after").split()
        cell = parse_cell(words[-1])
        if verb in ("move", "jump"):
            moves.append(Jump(cell) if cell else Step(words[0]))
            continue
        after = bool(moves) or part.endswith(" after")
        slot = cast(Slot, words[0]) if verb == "swap" else None
        action = Action(cast(Verb, verb), None if cell else words[-1], cell, after, slot)
        attack, special = (action, special) if verb in ATTACKS else (attack, action)
    return Order(tuple(moves), attack, special)
