"""Why a part of an order is illegal, in words."""

from enum import Enum
from typing import Any, NamedTuple

from rules.arena.model.board import TERRAIN_NAMES, Board
from rules.grid import Cell


class Cause(Enum):
    """Each is a reason, fit for a refusal or a report, and advice for a refusal."""

    STUNNED = (
        "a Tesla stun allows no items until the end of turn {until}",
        "You can still step, as in `move e`, or `hold`.",
    )
    NOT_HELD = ("that needs the {item}", "You hold {holding}.")
    NO_GUN = ("the main slot is empty", "You hold {holding}.")
    SPENT = ("no use of the {item} is left", "You hold {holding}.")
    COOLING = ("the {item} cannot be used again until turn {until}", "You can still step.")
    BRACED = (
        "the {item} cannot be fired in a turn with a step",
        "Leave out the step or the shot. A jump is allowed.",
    )
    SELF = ("nobody may target themselves", "Name {enemies}.")
    NO_TARGET = ("{target} is not in the fight", "Name {enemies}.")
    TOO_FAR = ("{aim} is at range {range}, and the limit for the {item} is {limit}", "{nearer}")
    TOO_NEAR = (
        "{aim} is at range {range}, and the {item} needs range {limit} or more",
        "Use another weapon, or add `after` in case they step back.",
    )
    BLOCKED = ("{obstacle} the line from {origin} to {aim}", "{clearer}")
    OFF_MAP = ("{cell} is off the map", "Cells run from A1 to {last}.")
    OWN_CELL = ("that is aimed from {cell} at the same cell", "Pick another cell.")
    NOT_FLOOR = ("a grenade must land on floor, and {cell} is {terrain}", "Pick a floor cell.")
    NOT_EMPTY = (
        "a grenade needs an empty cell, and {target} is on {cell}",
        "Pick a cell next to it.",
    )
    NOT_SOLID = (
        "the laser cuts walls and doors, and {cell} is {terrain}",
        "To fire at a player, name them: {enemies}.",
    )
    EDGE = ("the map ends {way} of {origin}", "From {origin} you can go {ways}.")
    NO_FOOTING = ("{cell} is {terrain}", "From {origin} you can go {ways}.")
    SQUEEZE = (
        "a step from {origin} to {cell} would squeeze between two walls",
        "From {origin} you can go {ways}.",
    )
    NO_LANDING = ("{cell} is {terrain}", "A jump must end on floor or in a door.")
    FIRST_FAILED = ("the first movement did not get through", "")


class Fault(NamedTuple):
    cause: Cause
    details: dict[str, Any]
    soft: bool = False
    """It turns on where a player stands, so for an *after* action it is only a warning (A11)."""

    @property
    def reason(self) -> str:
        reason: str = self.cause.value[0]
        return reason.format_map(self.details)

    def advice(self, **context: str) -> str:
        advice: str = self.cause.value[1]
        nearer, clearer = "Pick a nearer cell.", "Pick a cell with a clear line."
        if self.soft:
            nearer = "Move closer first, or add `after` in case they come into range."
            clearer = "Move first, or add `after` to fire if they come into sight."
        return advice.format(nearer=nearer, clearer=clearer, **context, **self.details)


def terrain_at(board: Board, cell: Cell) -> str:
    name = TERRAIN_NAMES[board.at(cell)]
    return f"a {name}" if name in ("wall", "door") else name


def blocking(board: Board, cells: tuple[Cell, ...]) -> str:
    if len(cells) == 1:
        return f"the {TERRAIN_NAMES[board.at(cells[0])]} at {cells[0]} blocks"
    return f"the corner between {cells[0]} and {cells[1]} blocks"
