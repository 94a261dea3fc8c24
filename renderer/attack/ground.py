"""Drawing the locations, what lies on them, who stands there and what has just happened."""

from collections.abc import Mapping, Sequence

from PIL.Image import Image

from renderer.attack import icons
from renderer.attack.gist import gist
from renderer.attack.layout import (
    LINE,
    PAD,
    THING,
    Layout,
    head_height,
    name_lines,
    thing_spot,
    things,
)
from renderer.kit import palette, strokes, symbols, text
from renderer.kit.palette import INK, Colour, mix
from renderer.kit.sprites import Point, rounded, stamp
from renderer.kit.tokens import token
from rules.attack.model.events import AttackEvent, Battle, Note
from rules.attack.model.state import Step, Table
from rules.game import Seat

POT_FLOOR = mix(palette.FLOOR, icons.POT, 0.24)
_FACE_DOWN = mix(palette.TRACK, icons.TYPE_COLOURS["location"], 0.3)
_NOTE = mix(INK, palette.FLOOR, 0.3)
THING_ICONS = {"pot": icons.teapot, "loot": icons.coin, "gear": icons.bag}


def draw_tiles(image: Image, table: Table, layout: Layout) -> None:
    for place, box in layout.boxes.items():
        tile = table.tile(place)
        card = table.cards.get(tile.card)
        floor = _FACE_DOWN if tile.face_down else POT_FLOOR if card and card.pot else palette.FLOOR
        rounded(image, box, floor, 10)
        left, top, right, _ = box
        stamp(
            image,
            icons.lettered(THING + 2, str(place)),
            (left + PAD + THING / 2, top + PAD + THING / 2),
        )
        for index, (what, count) in enumerate(things(tile)):
            x, y = thing_spot(box, index)
            stamp(image, THING_ICONS[what](THING + 6), (x - 2, y))
            if count > 1:
                stamp(image, icons.lettered(24, str(count), palette.WHITE), (x - 20, y + 2))
        if layout.named:
            room, y = right - left - 2 * PAD, top + head_height(tile, right - left) + LINE // 2
            name, size = name_lines(tile, room)
            for line in name:
                text.write(
                    image, (left + PAD, y), line, size, palette.ink_on(floor), bold=True, most=room
                )
                y += LINE
            text.write(image, (left + PAD, y), gist(card) if card else "", 20, _NOTE, most=room)


def draw_characters(image: Image, table: Table, layout: Layout, letters: Mapping[str, str]) -> None:
    for character in table.characters:
        if character.place:
            piece = icons.piece(character, letters[character.name], layout.piece)
            stamp(image, piece, layout.spots[character.name])


def moves_in(events: Sequence[AttackEvent], table: Table) -> list[Note]:
    """The last move of each character that is still where it went."""
    moves = {e.card: e for e in events if isinstance(e, Note) and e.what in ("moved", "sent")}
    return [
        move
        for move in moves.values()
        if (each := table.find(move.card)) and each.place == move.place
    ]


def draw_events(image: Image, table: Table, layout: Layout, events: Sequence[AttackEvent]) -> None:
    """Drawn under the characters."""
    for move in moves_in(events, table):
        _arrow(
            image,
            _foot(layout, move.origin),
            layout.spots[move.card],
            layout,
            move.seat,
            move.what == "sent",
        )
    for event in events:
        if isinstance(event, Battle) and event.place in layout.boxes:
            stayed = (each := table.find(event.defender.name)) and each.place == event.place
            at = layout.spots[event.defender.name] if stayed else _foot(layout, event.place)
            stamp(image, symbols.blast(layout.piece * 3 // 2), at)


def draw_plan(image: Image, layout: Layout, seat: Seat, steps: Sequence[Step]) -> None:
    for step in steps:
        if step.verb in ("move", "enter", "place") and step.place in layout.boxes:
            _, top, right, _ = layout.boxes[step.place]
            at = (right - layout.piece / 2, max(top + THING, _foot(layout, step.place)[1] - 8))
            if step.card in layout.spots:
                _arrow(image, layout.spots[step.card], at, layout, seat, dashed=True)
            stamp(image, token(seat, layout.piece * 3 // 4, "ghost"), at)
        elif step.verb == "attack" and step.target in layout.spots:
            sights = symbols.ring(layout.piece + 16, palette.DANGER, sights=True)
            stamp(image, sights, layout.spots[step.target])


def _foot(layout: Layout, place: int) -> Point:
    left, _, right, bottom = layout.boxes[place]
    return (left + right) / 2, bottom - 16


def _arrow(
    image: Image, start: Point, end: Point, layout: Layout, seat: Seat, dashed: bool
) -> None:
    tip = strokes.towards(end, start, layout.piece * 0.42)
    colour: Colour = palette.seat_ink(seat)
    strokes.arrow(image, start, tip, colour, 5, dashed=dashed)
    stamp(image, symbols.dot(12, colour), start)
