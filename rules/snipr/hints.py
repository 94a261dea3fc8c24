"""How to answer each decision. Hints are public, so none may turn on a hider's cell."""

from rules.snipr.phrases import cell_list
from rules.snipr.state import FITTINGS, Player, Position, Stage
from rules.words import listed


def hint(position: Position, stage: Stage, player: Player) -> str:
    match stage:
        case "start":
            free = position.open_starts()
            return f"Pick {cell_list(free, 'or')}: `start {free[0]}`, or `start anywhere`."
        case "action":
            return f"One action: {listed(map('`{}`'.format, _actions(position, player)), 'or')}."
        case "route":
            return (
                f"Heads, and the d6 shows {position.roll}. Name the end cell (`run to E5`) or "
                "each step (`run e e se`), or `run anywhere`."
            )
        case "hide":
            return "Heads. Secretly name a free neighbouring cell: `hide ne`, or `hide anywhere`."
        case "build":
            sites = position.building_sites(player.at) if player.in_plain_view else []
            example = " ".join(map(str, sites[: position.roll])) or "A2 B2"
            return (
                f"Tails, and the d6 shows {position.roll}. Name an empty cell of your zone for "
                f"each barricade: `build {example}`, or `build anywhere`."
            )
        case "decoy":
            return (
                "Answer the flare: `spend decoy` to stay hidden, or `keep decoy` and be revealed."
            )


def _actions(position: Position, player: Player) -> list[str]:
    """Inventories are public (S16), so equipment is listed only for whoever has it."""
    kit = player.kit
    return [
        *("walk ne", "run to E5", "stab n"),
        *["shoot e", "aim"] * ("bullet" in kit),
        *("hide sw", "scavenge"),
        *["throw s"] * ("grenade" in kit),
        *["flare"] * ("flare" in kit),
        *(f"install {item}" for item in FITTINGS if item in kit and item not in player.installed),
        *["tear down w"] * bool(position.barricades),
        "pass",
    ]
