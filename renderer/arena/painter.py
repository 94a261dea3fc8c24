"""Puts the layers in order, and the page together."""

from PIL.Image import Image

from renderer.arena import alt, happenings, hazards, legend, players, wording
from renderer.arena.canvas import Canvas
from renderer.arena.legend import Mark
from renderer.kit import cards, page
from renderer.kit.alt import alt_text
from renderer.scene import Drawing, Scene
from rules.arena.events import ArenaEvent
from rules.arena.state import View


def draw(scene: Scene[View, ArenaEvent]) -> list[Drawing]:
    if scene.topic is not None:
        return []
    view, events = scene.view, scene.events
    canvas = Canvas(view)
    if view.turn == 0:
        canvas.marks |= {Mark.WALL, Mark.WATER, Mark.DOOR}
    if not view.outcome:
        hazards.shade(canvas)
    happenings.draw_below(canvas, events)
    players.draw(canvas, events)
    happenings.draw_above(canvas, events)
    if not view.outcome:
        hazards.draw(canvas)
    canvas.draw_labels()
    title = wording.title(view, events, planning=False)
    description = alt_text(alt.sentences(view, events, title, ()))
    return [Drawing(_page(canvas, scene, title), description)]


def _page(canvas: Canvas, scene: Scene[View, ArenaEvent], title: str) -> Image:
    view, top = scene.view, canvas.board.bottom
    hand = [players.card(view, player, scene.names) for player in view.players]
    keys = legend.keys(canvas.marks)
    image = page.blank(top + cards.height(hand) + page.legend_height(keys))
    image.paste(canvas.image)
    page.heading(image, title, view.rules.map_name)
    cards.draw(image, top, hand)
    page.legend(image, top + cards.height(hand), keys)
    return image
