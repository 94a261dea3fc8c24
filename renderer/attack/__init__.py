"""The pictures of ATTACK!: the board, a private hand, and single cards."""

from collections.abc import Sequence
from itertools import islice

from PIL.Image import Image

from renderer.attack import faces, ground, happenings, legend, pieces, plan, wording
from renderer.attack.layout import GAP, Layout, lay_out
from renderer.kit import page, palette, text
from renderer.kit.sprites import rounded
from renderer.scene import Drawing, Scene
from rules.attack.explain.rulebook import card_of_topic
from rules.attack.model.events import AnyEvent, Shown
from rules.attack.model.state import View
from rules.attack.orders.checking import if_legal

_LINE = text.line_height(text.SMALL)
_NO_BOARD = 90
_MOST_NEW_CARDS = 4
_MOST_SMALL_PRINT = 40


def draw(scene: Scene[View, AnyEvent]) -> list[Drawing]:
    """The board, then a private view's hand, then any cards that have just been shown."""
    if scene.topic is not None:
        card = card_of_topic(scene.view, scene.topic)
        return [faces.single(card)] if card else []
    new = [e.card for e in scene.events if isinstance(e, Shown) and e.why in ("offered", "added")]
    hand = [faces.hand(scene.view)] if scene.view.seat else []
    return [_board(scene), *hand, *map(faces.single, new[:_MOST_NEW_CARDS])]


def _board(scene: Scene[View, AnyEvent]) -> Drawing:
    view, table = scene.view, scene.view.table
    layout = lay_out(table, page.HEADING + 4) if table.tiles else None
    pending = wording.pending(table)
    small_print = _small_print(view, layout)
    keys = legend.Mark.keys(legend.marks(table, scene.events))

    pending_top = layout.bottom if layout else page.HEADING + _NO_BOARD
    players_top = pending_top + (len(pending) * _LINE + 28 if pending else 0)
    print_top = players_top + pieces.height(table)
    legend_top = print_top + len(small_print) * _LINE + 4
    image = page.blank(legend_top + max(page.legend_height(keys), page.MARGIN))

    page.heading(image, wording.title(table), wording.goal_note(table))
    if layout:
        ground.draw(image, table, layout)
        happenings.draw(image, table, layout, scene.events)
        pieces.draw_characters(image, table, layout)
        if scene.order and (order := if_legal(view, scene.order)):
            plan.draw(image, layout, view.seat, order.steps)
        if layout.cut:
            image.paste(palette.BACKDROP, (0, layout.bottom - GAP, *image.size))
    else:
        middle = (page.WIDTH / 2, page.HEADING + _NO_BOARD / 2 - 6)
        text.write(image, middle, "No location is laid yet", colour=palette.MUTED, align="centre")
    _draw_pending(image, pending_top, pending)
    pieces.draw_players(image, players_top, view, scene.names)
    for index, line in enumerate(small_print):
        at = (page.MARGIN, print_top + (index + 0.5) * _LINE)
        text.write(image, at, line, text.SMALL, palette.MUTED)
    page.legend(image, legend_top, keys)
    return Drawing(image, wording.board_alt(view))


def _small_print(view: View, layout: Layout | None) -> list[str]:
    said = wording.small_print(view, layout is None or layout.named)
    if layout and layout.cut:
        said.insert(0, "The board goes on to the south, too far to draw")
    lines = (line for note in said[:-1] for line in text.wrap(note, page.ROOM, text.SMALL))
    kept = list(islice(lines, _MOST_SMALL_PRINT))
    more = ["and more: see /status"] if next(lines, None) else []
    return [*kept, *more, said[-1]]


def _draw_pending(image: Image, top: int, lines: Sequence[str]) -> None:
    if lines:
        box = (page.MARGIN, top, page.MARGIN + page.ROOM, top + len(lines) * _LINE + 16)
        rounded(image, box, palette.mix(palette.PANEL, palette.GOLD, 0.14))
    for index, line in enumerate(lines):
        at = (page.MARGIN + 12, top + 8 + (index + 0.5) * _LINE)
        colour = palette.TEXT if index else palette.GOLD
        text.write(image, at, line, text.SMALL, colour, bold=not index, most=page.ROOM - 24)
