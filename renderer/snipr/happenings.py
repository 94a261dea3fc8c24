"""This turn's action, drawn only from the events that the viewer may know of."""

from collections.abc import Sequence

from renderer.kit import palette, strokes, symbols
from renderer.kit.palette import Colour
from renderer.kit.sprites import stamp
from renderer.kit.tokens import token
from renderer.kit.trails import trail
from renderer.snipr import icons, wording
from renderer.snipr.canvas import Canvas
from renderer.snipr.legend import Mark
from rules.grid import Cell, distance
from rules.snipr.model import events as ev
from rules.snipr.model.events import AnyEvent


def draw_below(canvas: Canvas, events: Sequence[AnyEvent]) -> None:
    for event in events:
        ink = _ink(event)
        match event:
            case ev.Moved() if event.actor:
                trail(canvas, event.path, ink)
                canvas.place(token(event.actor, canvas.size(0.45), "ghost"), event.path[0])
                canvas.marks.add(Mark.MOVE)
            case ev.HidAt() if distance(event.origin, event.cell) == 1:
                trail(canvas, (event.origin, event.cell), ink)
                canvas.marks.add(Mark.MOVE)
            case ev.Shot() | ev.ShotTraced() if event.flight:
                _bullet(canvas, event.flight, ink)
            case ev.Threw() if event.origin and not event.zone.covers(event.origin):
                start, end = canvas.board.centre(event.origin), canvas.middle(event.zone)
                strokes.dashes(canvas.image, start, end, ink, canvas.size(0.09), 0)
            case ev.Built():
                canvas.board.outline(canvas.image, event.cells, ink, canvas.size(0.05))
            case ev.ToreDown() if event.cell not in canvas.view.barricades:
                canvas.place(icons.barricade(canvas.size(0.7), faint=True), event.cell, Mark.RUBBLE)
            case ev.Exploded():
                canvas.shade(event.zone.cells(), palette.FIRE, 0.4, canvas.size(0.06))
                size = round(canvas.board.cell * canvas.view.board.zone_side * 0.9)
                stamp(canvas.image, symbols.blast(size), canvas.middle(event.zone))
                canvas.marks.add(Mark.BURST)
            case ev.Died(cell=Cell() as cell):
                if event.cause in ("knife", "bullet"):
                    canvas.place(symbols.blast(canvas.size(1.5)), cell, Mark.BURST)
                canvas.place(token(event.who, canvas.size(0.78), "dead"), cell)


def draw_above(canvas: Canvas, events: Sequence[AnyEvent]) -> None:
    for index, event in enumerate(events):
        if isinstance(event, ev.Stabbed):
            knife(canvas, event.origin, event.cell, _ink(event))
        if (note := wording.note(event)) and (cell := _scene_of(canvas, event, events[index:])):
            canvas.label(cell, note, _ink(event))


def knife(canvas: Canvas, origin: Cell, target: Cell, ink: Colour) -> None:
    start, end = canvas.board.centre(origin), canvas.board.centre(target)
    sprite = icons.knife(canvas.size(0.8), round(strokes.heading(start, end), 1), ink)
    canvas.put(sprite, strokes.towards(end, start, canvas.board.cell * 0.45))
    canvas.marks.add(Mark.KNIFE)


def _ink(event: AnyEvent) -> Colour:
    seat = event.who if isinstance(event, ev.Revealed | ev.Inherited) else event.actor
    return palette.seat_ink(seat)


def _bullet(canvas: Canvas, flight: ev.Flight, ink: Colour) -> None:
    start = canvas.board.centre(flight.origin)
    x, y = canvas.board.centre(flight.end)
    beyond_x, beyond_y = canvas.board.centre(flight.end.step(flight.direction))
    share = {"victim": 0, "barricade": -0.4, "range": 0.5, "edge": 0.5}[flight.stop]
    end = x + (beyond_x - x) * share, y + (beyond_y - y) * share
    strokes.line(canvas.image, start, end, ink, canvas.size(0.13))
    strokes.line(canvas.image, start, end, palette.GOLD, canvas.size(0.05))
    if flight.stop == "barricade":
        stamp(canvas.image, symbols.blast(canvas.size(0.5)), end)
    canvas.marks.add(Mark.SHOT)


def _scene_of(canvas: Canvas, event: AnyEvent, since: Sequence[AnyEvent]) -> Cell | None:
    """Where its note goes: by the player's piece, or by where they were last seen."""
    seat = event.who if isinstance(event, ev.Revealed | ev.Inherited) else event.actor
    if seat is None:
        return None
    player = canvas.view.player(seat)
    fell = (later.cell for later in since if isinstance(later, ev.Died) and later.who == seat)
    return player.cell or (player.trail.last_seen if player.trail else next(fell, None))
