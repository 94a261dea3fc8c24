"""Airsoft's map: public, or with one player's secrets, reach, odds and planned order."""

from renderer.airsoft.painter import draw

__all__ = ["draw"]
