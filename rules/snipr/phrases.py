"""Small pieces of wording that orders, reports and maps share."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from rules.game import Seat
from rules.grid import Cell
from rules.snipr.state import ITEMS, Grenade, Item, Player, Position, Stage
from rules.words import counted, listed


def name(seat: Seat | None) -> str:
    return seat.title() if seat else "The GM"


def names(seats: Iterable[Seat]) -> str:
    return listed(map(name, seats))


def cell_list(cells: Iterable[Cell], joiner: str = "and") -> str:
    return listed(map(str, cells), joiner)


def path(cells: Iterable[Cell]) -> str:
    return " → ".join(map(str, cells))


def chance(odds: Fraction) -> str:
    """Exact: a percentage where one decimal is enough, else a fraction."""
    if (odds * 1000).denominator == 1:
        return f"{float(odds * 100):g}%"
    return f"{odds.numerator} in {odds.denominator:,}"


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


def hint(position: Position, stage: Stage) -> str:
    """How to answer. It is public, so its examples never come from a player's cell."""
    match stage:
        case "start":
            free = position.open_starts()
            return f"Pick {cell_list(free, 'or')}: `start {free[0]}`, or `start anywhere`."
        case "action":
            return (
                "One action: `walk ne`, `run to E5`, `stab n`, `shoot e`, `hide sw`, `aim`, "
                "`scavenge`, `throw s`, `flare`, `install scope`, `tear down w` or `pass`."
            )
        case "route":
            return (
                f"The d6 shows {position.roll}. Name the end cell (`run to E5`) or each step "
                "(`run e e se`), or `run anywhere`."
            )
        case "hide":
            return "Heads. Secretly name a free neighbouring cell: `hide ne`, or `hide anywhere`."
        case "build":
            return (
                f"The d6 shows {position.roll}. Name an empty cell of your zone for each "
                "barricade: `build A2 B2`, or `build anywhere`."
            )
        case "decoy":
            return (
                "Answer the flare: `spend decoy` to stay hidden, or `keep decoy` and be revealed."
            )
