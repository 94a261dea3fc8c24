"""Each game's painter, by game id."""

from importlib import import_module

from renderer.scene import Painter

_MODULES = {
    "arena": "renderer.arena",
    "snipr": "renderer.snipr",
    "airsoft": "renderer.airsoft",
    "attack": "renderer.attack",
}

PAINTERS: dict[str, Painter] = {game: import_module(name).draw for game, name in _MODULES.items()}
