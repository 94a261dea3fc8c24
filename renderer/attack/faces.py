"""The faces of cards: one by itself, or a whole hand."""

from dataclasses import dataclass

from PIL.Image import Image

from renderer.attack import icons
from renderer.kit import page, palette, text
from renderer.kit.alt import alt_text
from renderer.kit.palette import INK, WHITE, Colour, mix
from renderer.kit.sprites import Box, rounded, stamp
from renderer.scene import Drawing
from rules.attack.explain.phrases import kind_of
from rules.attack.model.cards import Card
from rules.attack.model.state import View
from rules.kit.reports import capital
from rules.words import counted, listed

_GAP = 10
_MOST_IN_FULL = 16
"""A larger hand shows the rest by name, so that the picture stays legible."""
_FLAVOUR = mix(INK, palette.FLOOR, 0.35)
_TYPE_ORDER = ("character", "location", "equipment", "event")


@dataclass(frozen=True, slots=True)
class _Face:
    card: Card
    width: int
    size: int
    whole: bool
    """With its flavour and its author, and no text cut short."""

    @property
    def pad(self) -> int:
        return self.size // 2

    @property
    def title(self) -> tuple[str, ...]:
        name = text.drawable(self.card.name) or self.card.type.title()
        room = self.width - 3 * self.pad - self.size * 3 // 2
        return text.wrap(name, room, self._title_size, bold=True, lines=2)

    @property
    def _title_size(self) -> int:
        return self.size * 4 // 3 if self.whole else self.size

    @property
    def band(self) -> int:
        return len(self.title) * text.line_height(self._title_size) + self.pad * 3 // 2

    @property
    def lines(self) -> list[tuple[str, Colour, bool]]:
        """Each line below the band, with its colour and whether it is bold. "" is half a line."""
        card, tint = self.card, icons.TYPE_COLOURS[self.card.type]
        blocks = [(capital(kind_of(card) if self.whole else card.figures), tint, True)]
        blocks += [(line, INK, False) for line in card.printed]
        if card.text:
            blocks.append((f"By vote: {text.drawable(card.text) or 'see the post'}", tint, False))
        if self.whole:
            blocks.append((text.drawable(card.flavour) and f"“{card.flavour}”", _FLAVOUR, False))
            blocks.append((card.author and f"Written by {card.author.title()}", _FLAVOUR, False))
        lines = []
        room, most = self.width - 2 * self.pad, 20 if self.whole else 6
        for words, colour, bold in blocks:
            wrapped = text.wrap(words, room, self.size, bold=bold, lines=most)
            lines += [(line, colour, bold) for line in wrapped]
            lines += [("", colour, bold)] if wrapped and self.whole else []
        return lines

    @property
    def height(self) -> int:
        return self.band + self.pad * 3 // 2 + sum(self._advance(line[0]) for line in self.lines)

    def _advance(self, line: str) -> int:
        return text.line_height(self.size) // (1 if line else 2)

    def draw(self, image: Image, box: Box) -> None:
        left, top, right, _ = box
        rounded(image, box, palette.FLOOR, self.pad + 2)
        tint = icons.TYPE_COLOURS[self.card.type]
        rounded(image, (left, top, right, top + self.band), tint, self.pad + 2)
        image.paste(tint, (left, top + self.band // 2, right, top + self.band))
        icon = icons.type_icon(self.card.type, self.size * 3 // 2)
        stamp(image, icon, (left + self.pad + icon.width / 2, top + self.band / 2))
        step = text.line_height(self._title_size)
        for index, line in enumerate(self.title):
            y = top + self.band / 2 + (index - (len(self.title) - 1) / 2) * step
            at = (left + 2 * self.pad + icon.width, y)
            text.write(image, at, line, self._title_size, WHITE, bold=True)
        y = top + self.band + self.pad * (1.3 if self.whole else 0.7)
        for line, colour, bold in self.lines:
            at = (left + self.pad, y + self._advance(line) / 2)
            text.write(image, at, line, self.size, colour, bold=bold)
            y += self._advance(line)


def _in_words(card: Card) -> str:
    free = [f"Free text: {card.text}"] if card.text else []
    return " ".join([f"{card.name} ({kind_of(card)}).", *card.printed, *free])


def single(card: Card) -> Drawing:
    face = _Face(card, page.ROOM, 36 if len(card.text) + 60 * len(card.effects) < 300 else 28, True)
    image = page.blank(face.height + 2 * page.MARGIN)
    face.draw(image, (page.MARGIN, page.MARGIN, page.MARGIN + page.ROOM, page.MARGIN + face.height))
    return Drawing(image, alt_text(["A card:", _in_words(card), card.flavour]))


def hand(view: View) -> Drawing:
    cards = sorted(view.held(), key=lambda card: (_TYPE_ORDER.index(card.type), card.name))
    width = (page.ROOM - _GAP) // 2
    faces = [_Face(card, width, text.SMALL, False) for card in cards[:_MOST_IN_FULL]]
    rows = [faces[start : start + 2] for start in range(0, len(faces), 2)]
    heights = [max(face.height for face in row) for row in rows]
    others = [card.name for card in cards[_MOST_IN_FULL:]]
    rest = text.wrap(f"Also: {listed(others)}." if others else "", page.ROOM, text.SMALL, lines=40)
    step = text.line_height(text.SMALL)
    image = page.blank(
        page.HEADING + sum(heights) + _GAP * len(rows) + step * len(rest) + page.MARGIN
    )
    page.heading(
        image, f"{view.seat.title()}'s hand", f"{counted(len(cards), 'card')}, for your eyes only"
    )
    top = page.HEADING + 4
    for row, height in zip(rows, heights, strict=True):
        for column, face in enumerate(row):
            left = page.MARGIN + column * (width + _GAP)
            face.draw(image, (left, top, left + width, top + height))
        top += height + _GAP
    for index, line in enumerate(rest):
        text.write(image, (page.MARGIN, top + (index + 0.4) * step), line, text.SMALL)
    names = f"Your hand: {listed(card.name for card in cards) or 'empty'}."
    return Drawing(image, alt_text([names, *map(_in_words, cards)]))
