"""What an opponent could do next turn, as far as one view can tell."""

from rules.airsoft import odds
from rules.airsoft.content import Weapon
from rules.airsoft.state import Field, Figure, View
from rules.grid import Cell


def possible_weapons(view: View, other: Figure) -> list[Weapon]:
    known = view.known_weapon(other.seat)
    return [known] if known else list(view.catalogue.weapons)


def firing_cells(view: View, field: Field, other: Figure) -> frozenset[Cell]:
    """Where they could shoot from. Their class is a secret, so assume the fastest."""
    speed = max(each.speed for each in view.possible_classes(other.seat)) + other.boosts.speed
    cells = field.terrain.routes(other.cell, (), speed)
    return frozenset(cell for cell in cells if cell != field.terrain.chest or cell == other.cell)


def closest_gap(field: Field, cell: Cell, firing: frozenset[Cell]) -> int | None:
    """The least gap from which one of those cells sees this one."""
    for there, gap in field.terrain.sight(cell).items():
        if there in firing and there != cell:
            return gap
    return None


def best_shot(weapon: Weapon, attacker: Figure, target: Figure, gap: int) -> odds.Odds:
    shots = (odds.odds_on(attacker, fire, target, gap) for fire in odds.weapon_fires(weapon))
    return max(shots, key=lambda shot: shot.expected)
