"""What a pending order would do."""

from collections.abc import Sequence

from PIL.Image import Image

from renderer.attack.happenings import arrow
from renderer.attack.layout import THING, Layout
from renderer.kit import palette, symbols
from renderer.kit.sprites import stamp
from renderer.kit.tokens import token
from rules.attack.model.state import Step
from rules.game import Seat


def draw(image: Image, layout: Layout, seat: Seat, steps: Sequence[Step]) -> None:
    for step in steps:
        if step.verb in ("move", "enter", "place") and step.place in layout.boxes:
            _, top, right, _ = layout.boxes[step.place]
            at = (right - layout.piece / 2, max(top + THING, layout.foot(step.place)[1] - 8))
            if step.card in layout.spots:
                arrow(image, layout.spots[step.card], at, layout, seat, dashed=True)
            stamp(image, token(seat, layout.piece * 3 // 4, "ghost"), at)
        elif step.verb == "attack" and step.target in layout.spots:
            sights = symbols.ring(layout.piece + 16, palette.DANGER, sights=True)
            stamp(image, sights, layout.spots[step.target])
