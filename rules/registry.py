"""The games on offer. The first is the default."""

from importlib import import_module

from rules.game import AnyGame

_PACKAGES = [
    "rules.arena",
    "rules.snipr",
    "rules.airsoft",
    "rules.attack",
]

GAMES: dict[str, AnyGame] = {
    game.id: game for game in (import_module(package).GAME for package in _PACKAGES)
}
