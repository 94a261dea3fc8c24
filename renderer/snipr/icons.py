"""SNIPR's sprites. `turn` comes from `strokes.facing`."""

from renderer.kit import palette
from renderer.kit.palette import INK, WHITE, Colour, mix
from renderer.kit.sprites import Pen, sprite, star

_SANDBAG: Colour = (150, 118, 72)


@sprite(kept=32)
def barricade(pen: Pen, *, faint: bool = False) -> None:
    """Courses of sandbags."""
    edge, fill, shine = mix(_SANDBAG, INK, 0.72), _SANDBAG, mix(_SANDBAG, WHITE, 0.28)
    if faint:
        edge, fill, shine = _SANDBAG, mix(_SANDBAG, WHITE, 0.75), mix(_SANDBAG, WHITE, 0.85)
    long, short = ((-0.66, -0.26), (0.26, 0.66)), ((-0.7, -0.66), (-0.18, 0.18), (0.66, 0.7))
    for y, bags in ((0.58, long), (0, short), (-0.58, long)):
        for left, right in bags:
            pen.box((left, y - 0.07), (right, y + 0.07), edge, grow=0.27)
            pen.box((left, y - 0.07), (right, y + 0.07), fill, grow=0.19)
            pen.line([(left, y - 0.1), (right, y - 0.1)], shine, 0.1)


@sprite(kept=128)
def knife(pen: Pen, turn: float, colour: Colour) -> None:
    pen.turn(turn)
    blade = [(-0.2, -0.17), (0.9, -0.17), (0.5, 0.17), (-0.2, 0.17)]
    for paint, grow in ((WHITE, 0.13), (INK, 0.06)):
        pen.polygon(blade, paint, grow)
        pen.box((-0.8, -0.12), (-0.2, 0.12), paint, grow)
        pen.box((-0.28, -0.32), (-0.2, 0.32), paint, grow)
    pen.polygon(blade, mix(palette.STEEL, WHITE, 0.7))
    pen.box((-0.8, -0.12), (-0.34, 0.12), colour)


@sprite(kept=32)
def cover(pen: Pen, colour: Colour) -> None:
    """A ring of dots around a hider whom only the viewer can see."""
    pen.disc((0, 0), 1, (*WHITE, 190))
    for point in star(14, 0.86):
        pen.disc(point, 0.11, colour)


@sprite(kept=16)
def flag(pen: Pen) -> None:
    pen.polygon([(-0.35, -0.62), (0.55, -0.28), (-0.35, 0.06)], INK, grow=0.08)
    pen.polygon([(-0.35, -0.62), (0.55, -0.28), (-0.35, 0.06)], palette.GOLD)
    pen.line([(-0.38, -0.66), (-0.38, 0.68)], INK, 0.13)
