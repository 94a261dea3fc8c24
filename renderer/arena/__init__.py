"""Arena's map: the position, the turn that led to it, and a player's private plan."""

from collections.abc import Sequence

from renderer.arena import happenings, legend, pieces, plan, wording
from renderer.arena.canvas import Canvas
from renderer.kit import palette
from renderer.kit.alt import alt_text
from renderer.scene import Drawing, Scene
from rules.arena.explain.forecast import Forecast, forecast
from rules.arena.model.events import AnyEvent
from rules.arena.model.state import View
from rules.game import Seat


def draw(scene: Scene[View, AnyEvent]) -> list[Drawing]:
    if scene.topic is not None:
        return []
    view = scene.view
    ahead = forecast(view, scene.order) if scene.order and view.seat else None
    # A plan looks forward, and the last turn's lines would be mistaken for its own.
    events = () if ahead else scene.events
    canvas = Canvas(view)
    if ahead and view.seat:
        _draw_plan(canvas, view.seat, ahead)
    else:
        _draw_turn(canvas, events)

    title = wording.title(view, events, planning=ahead is not None)
    threat = wording.threat(view, ahead) if ahead else None
    image = canvas.framed(
        title=title,
        note=threat or view.rules.map_name,
        note_colour=palette.BAD if threat else palette.MUTED,
        players=[pieces.card(view, player, events, scene.names) for player in view.players],
        keys=[] if view.turn else legend.terrain_keys(view.board),
    )
    return [Drawing(image, alt_text(wording.sentences(view, events, title, ahead)))]


def _draw_turn(canvas: Canvas, events: Sequence[AnyEvent]) -> None:
    in_play = canvas.view.outcome is None
    if in_play:
        pieces.shade_hazards(canvas)
    happenings.draw_below(canvas, events)
    pieces.draw_players(canvas, events)
    happenings.draw_above(canvas, events)
    if in_play:
        pieces.draw_hazards(canvas)


def _draw_plan(canvas: Canvas, seat: Seat, ahead: Forecast) -> None:
    plan.shade(canvas, ahead)
    pieces.shade_hazards(canvas)
    plan.draw_below(canvas, seat, ahead)
    pieces.draw_players(canvas, ())
    pieces.draw_hazards(canvas)
    plan.draw_above(canvas, seat, ahead)
