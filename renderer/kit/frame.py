"""A finished map on its page: the heading above it, and the cards and legend below."""

from collections.abc import Sequence

from PIL.Image import Image

from renderer.kit import cards, page, palette
from renderer.kit.sheet import Sheet


def framed(
    sheet: Sheet,
    *,
    title: str,
    note: str,
    note_colour: palette.Colour = palette.MUTED,
    players: Sequence[cards.Card],
    wide: Sequence[cards.Card] = (),
    keys: Sequence[page.Key],
) -> Image:
    """Each of the `wide` cards takes a row of its own, under the players'."""
    wide_top = sheet.board.bottom + cards.height(players)
    legend_top = wide_top + cards.height(wide, 1)
    image = page.blank(legend_top + page.legend_height(keys))
    image.paste(sheet.image)
    page.heading(image, title, note, note_colour)
    cards.draw(image, sheet.board.bottom, players)
    cards.draw(image, wide_top, wide, 1)
    page.legend(image, legend_top, keys)
    return image
