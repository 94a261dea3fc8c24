"""What each count of heads does."""

from rules.grid import Cell
from rules.snipr.model.board import Zone
from rules.snipr.model.state import ITEMS, Item, Player, Position


def shot_range(heads: int, bonus: int) -> int:
    """How many zones beyond the shooter's own a bullet flies, for one head or more (S7)."""
    return (heads if heads > 1 else 0) + bonus


def line_of_fire(position: Position, origin: Cell, direction: str) -> dict[Cell, int]:
    """Each cell up to the edge or a barricade, that included, with the zones entered by then."""
    zones = [position.board.zone_of(origin)]
    line = {}
    for cell in position.board.line(origin, direction):
        if not zones[-1].covers(cell):
            zones.append(position.board.zone_of(cell))
        line[cell] = len(zones) - 1
        if cell in position.barricades:
            break
    return line


def landing(position: Position, thrower: Player, direction: str, heads: int) -> Zone:
    """Where a grenade comes down (S12)."""
    if not heads:
        return position.board.zone_of(thrower.at)
    return position.board.zones_towards(thrower.at, direction)[: heads + thrower.aim][-1]


def find(heads: int) -> Item | None:
    """What a scavenger turns up (S11)."""
    return ITEMS[min(heads, len(ITEMS)) - 1] if heads else None
