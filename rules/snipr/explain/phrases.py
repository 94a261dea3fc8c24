"""Small pieces of wording that orders, reports and maps share."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from rules.grid import Cell
from rules.kit.reports import name
from rules.snipr.model.state import ITEMS, Grenade, Item, Player, Position
from rules.words import counted, listed


def cell_list(cells: Iterable[Cell], joiner: str = "and") -> str:
    return listed(map(str, cells), joiner)


def path(cells: Iterable[Cell]) -> str:
    return " → ".join(map(str, cells))


def chance(odds: Fraction) -> str:
    """Exact: a percentage where one decimal is enough, else a fraction."""
    if (odds * 1000).denominator == 1:
        return f"{float(odds * 100):g}%"
    return f"{odds.numerator} in {odds.denominator:,}"


def heads_text(heads: int) -> str:
    return counted(heads, "head") if heads else "no heads"


def kit_list(kit: Sequence[Item]) -> list[str]:
    return [counted(kit.count(item), item) for item in ITEMS if item in kit]


def belongings(player: Player) -> list[str]:
    return [
        *([] if "bullet" in player.kit else ["no bullets"]),
        *kit_list(player.kit),
        *(f"{item} installed" for item in player.installed),
        *([f"aim +{player.aim}"] if player.aim else []),
    ]


def whereabouts(player: Player) -> str:
    if not player.alive:
        return "out"
    if player.cell:
        return f"hidden on {player.cell}" if player.hidden else f"on {player.cell}"
    if player.trail:
        moves = counted(player.trail.moves, "move")
        return f"hidden, {moves} from {player.trail.last_seen}"
    return "hidden" if player.hidden else "yet to pick a start"


def fuse(position: Position, grenade: Grenade) -> str:
    owner = f"{name(grenade.owner)}'s turn {grenade.due}"
    alive = position.player(grenade.owner).alive
    return f"at the end of {owner}" if alive else f"when {owner} would have come"
