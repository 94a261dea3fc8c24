"""Puts the layers in order, and the page together."""

from collections.abc import Mapping, Sequence

from PIL.Image import Image

from renderer.arena import alt, happenings, hazards, legend, plan, players, wording
from renderer.arena.canvas import Canvas
from renderer.arena.legend import Mark
from renderer.kit import cards, page, palette
from renderer.kit.alt import alt_text
from renderer.scene import Drawing, Scene
from rules.arena.events import ArenaEvent
from rules.arena.forecast import Forecast, forecast
from rules.arena.orders import Order, order_of
from rules.arena.state import View
from rules.game import Seat


def draw(scene: Scene[View, ArenaEvent]) -> list[Drawing]:
    if scene.topic is not None:
        return []
    view = scene.view
    ahead = forecast(view, scene.order) if scene.order and view.seat else None
    # A plan looks forward, and the last turn's lines would be mistaken for its own.
    events = () if ahead else scene.events
    canvas = Canvas(view)
    if view.turn == 0:
        canvas.marks |= {Mark.WALL, Mark.WATER, Mark.DOOR}
    if ahead and view.seat and scene.order:
        _draw_plan(canvas, view.seat, order_of(scene.order), ahead)
    else:
        _draw_turn(canvas, events)
    canvas.draw_labels()

    image = _with_cards(canvas, events, scene.names)
    title = wording.title(view, events, planning=ahead is not None)
    if ahead and (threat := wording.threat(view, ahead)):
        page.heading(image, title, threat, palette.BAD)
    else:
        page.heading(image, title, view.rules.map_name)
    return [Drawing(image, alt_text(alt.sentences(view, events, title, ahead)))]


def _draw_turn(canvas: Canvas, events: Sequence[ArenaEvent]) -> None:
    in_play = canvas.view.outcome is None
    if in_play:
        hazards.shade(canvas)
    happenings.draw_below(canvas, events)
    players.draw(canvas, events)
    happenings.draw_above(canvas, events)
    if in_play:
        hazards.draw(canvas)


def _draw_plan(canvas: Canvas, seat: Seat, order: Order, ahead: Forecast) -> None:
    plan.shade(canvas, ahead)
    hazards.shade(canvas)
    plan.draw_below(canvas, seat, ahead)
    players.draw(canvas, ())
    hazards.draw(canvas)
    plan.draw_above(canvas, seat, order, ahead)


def _with_cards(canvas: Canvas, events: Sequence[ArenaEvent], names: Mapping[Seat, str]) -> Image:
    view, top = canvas.view, canvas.board.bottom
    hand = [players.card(view, player, events, names) for player in view.players]
    keys = legend.keys(canvas.marks)
    image = page.blank(top + cards.height(hand) + page.legend_height(keys))
    image.paste(canvas.image)
    cards.draw(image, top, hand)
    page.legend(image, top + cards.height(hand), keys)
    return image
