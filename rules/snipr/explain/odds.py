"""The exact chance of each shot, throw and find."""

from collections import defaultdict
from fractions import Fraction

from rules.grid import Cell
from rules.snipr.model.board import Zone, bearing
from rules.snipr.model.state import ITEMS, Item, Player, Position
from rules.snipr.play.heads import find, landing, line_of_fire

HALF = Fraction(1, 2)


def at_least(heads: int) -> Fraction:
    return HALF**heads


def exactly(heads: int) -> Fraction:
    return HALF ** (heads + 1)


def chance_to_reach(zones: int, bonus: int) -> Fraction:
    return at_least(1 if zones <= bonus else max(2, zones - bonus))


def chance_to_hit(position: Position, origin: Cell, target: Cell, bonus: int) -> Fraction:
    """The chance that a bullet gets as far as that cell, if nobody is in its way."""
    direction = bearing(origin, target)
    zones = line_of_fire(position, origin, direction).get(target) if direction else None
    return Fraction(0) if zones is None else chance_to_reach(zones, bonus)


def first_in_line(
    position: Position, shooter: Player, direction: str
) -> tuple[Player, Fraction] | None:
    """The nearest enemy in plain view that way, and the chance of reaching them."""
    for cell, zones in line_of_fire(position, shooter.at, direction).items():
        if (other := position.seen_at(cell)) and other.team != shooter.team:
            return other, chance_to_reach(zones, shooter.range_bonus)
    return None


def landings(position: Position, thrower: Player, direction: str) -> dict[Zone, Fraction]:
    enough = len(position.board.zones_towards(thrower.at, direction))
    chances: dict[Zone, Fraction] = defaultdict(Fraction)
    for heads in range(enough + 1):
        chance = at_least(heads) if heads == enough else exactly(heads)
        chances[landing(position, thrower, direction, heads)] += chance
    return dict(chances)


def finds() -> dict[Item | None, Fraction]:
    """The chance of each find, counting the flip that comes first."""
    chances = {find(heads): HALF * exactly(heads) for heads in range(len(ITEMS))}
    return {**chances, ITEMS[-1]: HALF * at_least(len(ITEMS))}
