"""A card for each player: token, name, a figure with its bar, and a few lines of facts."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from renderer.kit import page, palette, text
from renderer.kit.palette import Colour
from renderer.kit.sprites import Box, rounded, stamp
from renderer.kit.tokens import token
from rules.game import Seat

_GAP = 10
_PAD = 12
_SPACE = 6
_TOKEN = 44
_HEAD = 56
_LINE = 29


class Fact(NamedTuple):
    """One line of a card. If space is short the label is cut, never the value on its right."""

    label: str
    value: str = ""
    colour: Colour = palette.TEXT
    """Of the value, or of the label if there is no value."""


@dataclass(frozen=True, slots=True)
class Card:
    seat: Seat
    name: str | None = None
    """As the player wrote it. Without one that can be drawn, the card shows the colour."""
    figure: str = ""
    """Large, beside the name: hit points or a score."""
    bar: float | None = None
    """How full the bar under the name is, from 0 to 1."""
    facts: Sequence[Fact] = ()
    tag: str = ""
    """A state that must not be missed, such as "STUNNED". It takes the place of the bar."""
    out: bool = False
    """Greys the card and strikes the token through."""
    active: bool = False
    """Rims the card in gold: whose turn it is, or who won."""
    paired: bool = False
    """Sets short facts two to a line, each with its value right after its label."""


def height(cards: Sequence[Card], columns: int = 2) -> int:
    """What `draw` takes, with the gap below."""
    return sum(_row_height(row) + _GAP for row in _rows(cards, columns))


def draw(image: Image, top: int, cards: Sequence[Card], columns: int = 2) -> None:
    """Cards in rows across the page. Three columns suit short facts and many players."""
    pitch = (page.ROOM + _GAP) // columns
    for row in _rows(cards, columns):
        bottom = top + _row_height(row)
        for column, card in enumerate(row):
            left = page.MARGIN + column * pitch
            _draw_card(image, (left, top, left + pitch - _GAP, bottom), card)
        top = bottom + _GAP


def bar_colour(share: float) -> Colour:
    return palette.GOOD if share > 0.5 else palette.GOLD if share > 0.25 else palette.BAD


def _rows(cards: Sequence[Card], columns: int) -> list[Sequence[Card]]:
    return [cards[start : start + columns] for start in range(0, len(cards), columns)]


def _row_height(row: Sequence[Card]) -> int:
    lines = max(ceil(len(card.facts) / (2 if card.paired else 1)) for card in row)
    return _HEAD + lines * _LINE + (8 if lines else 4)


def panel(image: Image, box: Box, *, active: bool, out: bool) -> None:
    """A card with nothing on it yet."""
    left, top, right, bottom = box
    if active:
        rounded(image, (left - 3, top - 3, right + 3, bottom + 3), palette.GOLD, 15)
    rounded(image, box, palette.mix(palette.PANEL, palette.BACKDROP, 0.55 * out))


def _draw_card(image: Image, box: Box, card: Card) -> None:
    left, top, right, _ = box
    panel(image, box, active=card.active, out=card.out)
    _draw_head(image, (left + _PAD, top, right - _PAD, top + _HEAD), card)
    left, right = left + _PAD, right - _PAD
    for index, fact in enumerate(card.facts):
        line, side = divmod(index, 2 if card.paired else 1)
        span = _paired_spans(card.facts[index - side :][:2], left, right)[side]
        y = top + _HEAD + line * _LINE + _LINE // 2
        shown = fact._replace(colour=palette.MUTED) if card.out else fact
        _draw_fact(image, span if card.paired else (left, right), y, shown)


def _paired_spans(pair: Sequence[Fact], left: int, right: int) -> list[tuple[int, int]]:
    """The first against the left edge and the second against the right, without touching."""
    first, second = _width(pair[0]), _width(pair[-1]) if len(pair) > 1 else 0
    room = right - left - _GAP
    first = min(first, max(room // 2, room - second))
    return [(left, left + first), (right - min(second, room - first), right)]


def _width(fact: Fact) -> int:
    value = text.width(fact.value, text.SMALL, bold=True)
    return text.width(fact.label, text.SMALL) + (value + _SPACE if value else 0)


def _draw_fact(image: Image, span: tuple[int, int], y: int, fact: Fact) -> None:
    left, right = span
    room, colour = right - left, fact.colour
    if fact.value:
        room -= _SPACE + text.write(
            image, (right, y), fact.value, text.SMALL, colour, bold=True, align="right", most=room
        )
        colour = palette.MUTED
    text.write(image, (left, y), fact.label, text.SMALL, colour, most=room)


def _draw_head(image: Image, box: Box, card: Card) -> None:
    left, top, right, _ = box
    middle = top + 30
    piece = token(card.seat, _TOKEN, "dead" if card.out else "solid")
    stamp(image, piece, (left + _TOKEN // 2 - 3, middle))
    left += _TOKEN + 6
    colour = palette.MUTED if card.out else palette.TEXT
    if card.figure:
        at, room = (right, middle), (right - left) // 2
        right -= 12 + text.write(
            image, at, card.figure, 30, colour, bold=True, align="right", most=room
        )
    name = text.player_name(card.seat, card.name)
    y = top + 21 if card.tag or card.bar is not None else middle
    text.write(image, (left, y), name, 24, colour, bold=True, most=right - left)
    if card.tag:
        tone = palette.MUTED if card.out else palette.GOLD
        text.write(image, (left, top + 45), card.tag, 20, tone, bold=True, most=right - left)
    elif card.bar is not None:
        rounded(image, (left, top + 40, right, top + 50), palette.TRACK)
        filled = ceil((right - left) * min(1, max(0, card.bar)))
        rounded(image, (left, top + 40, left + filled, top + 50), bar_colour(card.bar))
