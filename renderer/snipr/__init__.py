"""SNIPR's map."""

from renderer.snipr.painter import draw

__all__ = ["draw"]
