"""The locations, and what lies on them."""

from PIL.Image import Image

from renderer.attack import icons
from renderer.attack.layout import LINE, PAD, THING, Layout, head_height, name_lines, things
from renderer.attack.wording import gist
from renderer.kit import palette, text
from renderer.kit.palette import INK, mix
from renderer.kit.sprites import rounded, stamp
from rules.attack.model.state import Table

POT_FLOOR = mix(palette.FLOOR, icons.POT, 0.24)
_FACE_DOWN = mix(palette.TRACK, icons.TYPE_COLOURS["location"], 0.3)
_NOTE = mix(INK, palette.FLOOR, 0.3)
_THING_ICONS = {"pot": icons.teapot, "loot": icons.coin, "gear": icons.bag}


def draw(image: Image, table: Table, layout: Layout) -> None:
    for place, box in layout.boxes.items():
        tile = table.tile(place)
        card = table.cards.get(tile.card)
        floor = _FACE_DOWN if tile.face_down else POT_FLOOR if card and card.pot else palette.FLOOR
        rounded(image, box, floor, 10)
        left, top, right, _ = box
        number = icons.lettered(THING + 2, str(place))
        stamp(image, number, (left + PAD + THING / 2, top + PAD + THING / 2))
        for index, (what, count) in enumerate(things(tile)):
            x, y = layout.thing_spot(place, index)
            stamp(image, _THING_ICONS[what](THING + 6), (x - 2, y))
            if count > 1:
                stamp(image, icons.lettered(24, str(count), palette.WHITE), (x - 20, y + 2))
        if layout.named:
            room, y = right - left - 2 * PAD, top + head_height(tile, right - left) + LINE // 2
            name, size = name_lines(tile, room)
            ink = palette.ink_on(floor)
            for line in name:
                text.write(image, (left + PAD, y), line, size, ink, bold=True, most=room)
                y += LINE
            text.write(image, (left + PAD, y), gist(card) if card else "", 20, _NOTE, most=room)
