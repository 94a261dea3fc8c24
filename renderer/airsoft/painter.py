"""Stacks the layers of the map, then adds the heading, cards and legend."""

from renderer.airsoft import action, alt, icons, legend, players, private
from renderer.airsoft.canvas import Canvas
from renderer.airsoft.legend import Mark
from renderer.kit import palette
from renderer.kit.alt import alt_text
from renderer.kit.frame import framed
from renderer.kit.tokens import token
from renderer.scene import Drawing, Scene
from rules.airsoft.events import AirsoftEvent
from rules.airsoft.odds import aim_point
from rules.airsoft.preview import planned
from rules.airsoft.state import View
from rules.words import listed


def draw(scene: Scene[View, AirsoftEvent]) -> list[Drawing]:
    if scene.topic not in (None, "board"):
        return []
    view = scene.view
    plan = planned(view, scene.order)
    # Last turn's arrows would be mistaken for the plan's.
    events = () if plan and plan.order else scene.events
    # While an attack waits, nobody's next move is the question.
    moving = plan if not view.window else None

    canvas = Canvas(view.field)
    if moving:
        private.shade_reach(canvas, moving)
    _draw_fixtures(canvas)
    action.draw_under_players(canvas, events)
    if plan:
        private.draw_plan(canvas, plan)
    _draw_waiting_attack(canvas, view)
    _draw_players(canvas)
    if plan:
        private.draw_wires(canvas, plan)
    action.draw_over_players(canvas, events)
    if moving:
        private.draw_odds(canvas, moving)
    canvas.draw_labels()

    image = framed(
        canvas,
        title=_title(view),
        note="private" if view.secrets else view.field.board.name,
        players=[players.public_card(view, f, scene.names, moving) for f in view.field.figures],
        wide=[players.secret_card(view)] if view.secrets and not view.me.out else [],
        keys=legend.keys(canvas.marks),
    )
    return [Drawing(image, alt_text(alt.sentences(view, events, moving)))]


def _draw_fixtures(canvas: Canvas) -> None:
    field = canvas.field
    occupied = {figure.cell for figure in field.living}
    for figure in field.living:
        ink = palette.seat_ink(figure.seat)
        canvas.board.tint(canvas.image, [figure.spawn], ink)
        if figure.spawn not in occupied:
            canvas.place(icons.flag(canvas.board.cell, ink, figure.seat[0].upper()), figure.spawn)
    canvas.marks.add(Mark.CHEST if field.chest_full else Mark.EMPTY_CHEST)
    if field.terrain.chest not in occupied:
        canvas.place(icons.chest(canvas.piece, field.chest_full), field.terrain.chest)


def _draw_waiting_attack(canvas: Canvas, view: View) -> None:
    if view.turn and view.window:
        ink, at = palette.seat_ink(view.turn.seat), aim_point(view.field, view.window.attack)
        canvas.shot(view.field[view.turn.seat].cell, at, ink, solid=True)
        canvas.sights(at, ink)


def _draw_players(canvas: Canvas) -> None:
    """A chest that a player stands on shows small, at their feet."""
    field = canvas.field
    small = canvas.size(0.6)
    for figure in field.living:
        canvas.place(token(figure.seat, canvas.size(0.94)), figure.cell)
        if figure.cell == field.terrain.chest:
            canvas.put(icons.chest(small, field.chest_full), canvas.corner(figure.cell, 1, 1))


def _title(view: View) -> str:
    if outcome := view.outcome:
        return "A draw" if outcome.draw else f"{listed(map(str.title, outcome.winners))} wins"
    if view.turn is None:
        return "The shop is open"
    doing = "attacks" if view.window else "to play"
    return f"Turn {view.turn.number}: {view.turn.seat.title()} {doing}"
