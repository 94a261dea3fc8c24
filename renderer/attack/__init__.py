"""The pictures of ATTACK!: the board, a private hand, and single cards."""

from renderer.attack.painter import draw

__all__ = ["draw"]
