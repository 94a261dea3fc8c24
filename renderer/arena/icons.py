"""Arena's sprites. `turn` comes from `strokes.facing`."""

from renderer.kit import palette
from renderer.kit.palette import INK, WHITE, Colour, mix
from renderer.kit.sprites import Pen, sprite, star

CLOSING: Colour = (124, 58, 196)
FOG_COLOUR: Colour = (30, 48, 104)
FOG = 0.32
"""How much darker a cell is when out of sight."""


@sprite(kept=16)
def rubble(pen: Pen) -> None:
    stones = ((-0.5, 0.45, 0.26), (0.45, 0.5, 0.18), (0.5, -0.4, 0.24), (-0.4, -0.5, 0.15))
    for x, y, radius in stones:
        stone = [(x + across, y + down) for across, down in star(5, radius, turn=x * 9)]
        pen.polygon(stone, mix(palette.STEEL, INK, 0.3))


@sprite(kept=32)
def closing(pen: Pen, closed: bool) -> None:
    """Stripes that join up from cell to cell."""
    pen.box((-1, -1), (1, 1), (*CLOSING, 95 if closed else 18))
    for shift in (-2, -1, 0, 1, 2):
        stripe = [(shift - 2, 2), (shift + 2, -2)]
        pen.line(stripe, (*CLOSING, 150), 0.3 if closed else 0.13)


@sprite(kept=128)
def rocket(pen: Pen, turn: float, colour: Colour) -> None:
    pen.turn(turn)
    body = [(-0.42, -0.19), (0.4, -0.19), (0.84, 0), (0.4, 0.19), (-0.42, 0.19)]
    fins = [(-0.58, -0.46), (-0.02, -0.1), (-0.02, 0.1), (-0.58, 0.46), (-0.42, 0)]
    pen.polygon([(-0.4, -0.2), (-0.97, 0), (-0.4, 0.2)], palette.FIRE, grow=0.03)
    for paint, grow in ((WHITE, 0.13), (INK, 0.07)):
        pen.polygon(fins, paint, grow)
        pen.polygon(body, paint, grow)
    pen.polygon(fins, colour)
    pen.polygon(body, WHITE)
    pen.polygon(body[1:4], colour)


@sprite(kept=16)
def bolt(pen: Pen) -> None:
    pen.disc((0, 0), 1, WHITE)
    pen.disc((0, 0), 0.88, INK)
    flash = [
        (0.24, -0.72),
        (-0.44, 0.12),
        (-0.04, 0.12),
        (-0.24, 0.72),
        (0.44, -0.14),
        (0.04, -0.14),
    ]
    pen.polygon(flash, palette.GOLD, grow=0.03)


@sprite(kept=128)
def bumper(pen: Pen, turn: float, colour: Colour) -> None:
    """An arrow that runs into a bar."""
    pen.turn(turn)
    for paint, grow in ((WHITE, 0.1), (colour, 0.02)):
        pen.box((-0.8, -0.11), (-0.2, 0.11), paint, grow)
        pen.polygon([(-0.3, -0.42), (0.26, 0), (-0.3, 0.42)], paint, grow)
        pen.box((0.38, -0.6), (0.58, 0.6), paint, grow)


@sprite(kept=32)
def exchange(pen: Pen, colour: Colour) -> None:
    """Two arrows that pass each other."""
    pen.disc((0, 0), 1, WHITE)
    pen.disc((0, 0), 0.88, colour)
    for way in (1, -1):
        pen.line([(-0.45 * way, -0.26 * way), (0.2 * way, -0.26 * way)], WHITE, 0.17)
        pen.polygon(
            [(0.62 * way, -0.26 * way), (0.15 * way, -0.56 * way), (0.15 * way, 0.04 * way)], WHITE
        )
