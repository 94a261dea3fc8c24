"""Colours. Pictures have a dark frame around a light board, so that black walls stand out."""

from rules.game import COLOURS, Seat

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
INK: Colour = (22, 24, 31)
"""Outlines, and text on anything light."""

# The frame, and what is written on it.
BACKDROP: Colour = (27, 31, 41)
PANEL: Colour = (42, 48, 63)
TRACK: Colour = (68, 76, 96)
TEXT: Colour = (241, 243, 247)
MUTED: Colour = (163, 172, 191)
GOOD: Colour = (92, 208, 128)
GOLD: Colour = (255, 200, 61)
BAD: Colour = (255, 107, 97)

# The board, and what is drawn on it.
FLOOR: Colour = (240, 234, 220)
FLOOR_ALT: Colour = (233, 226, 209)
GRID: Colour = (212, 203, 182)
WALL: Colour = (12, 12, 15)
WATER: Colour = (74, 150, 226)
DOOR: Colour = (146, 92, 46)
FIRE: Colour = (247, 127, 20)
DANGER: Colour = (214, 40, 40)
STEEL: Colour = (124, 132, 148)

_SEATS: dict[Seat, Colour] = dict(
    zip(
        COLOURS,
        (
            *((226, 48, 52), (52, 160, 58), (250, 130, 196), (0, 150, 160)),
            *((48, 112, 240), (250, 140, 30), (250, 214, 50), (146, 84, 226)),
            *((250, 250, 250), (134, 28, 52), (170, 226, 56), (32, 48, 128)),
        ),
        strict=True,
    )
)


def seat_colour(seat: Seat) -> Colour:
    """The fill of a seat's token."""
    return _SEATS[seat]


def seat_ink(seat: Seat | None) -> Colour:
    """A seat's colour, dark enough for lines and text on the board. What is nobody's is grey."""
    if seat is None:
        return STEEL
    colour = _SEATS[seat]
    return mix(colour, INK, max(0.0, 1 - 135 / _brightness(colour)))


def ink_on(background: Colour) -> Colour:
    """Black or white, whichever reads better."""
    return INK if _brightness(background) > 150 else WHITE


def mix(base: Colour, other: Colour, share: float) -> Colour:
    """`base` with this share, from 0 to 1, of `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def _brightness(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]
