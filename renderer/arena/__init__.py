"""Arena's map: the position, the turn that led to it, and a player's private plan."""

from renderer.arena.painter import draw

__all__ = ["draw"]
