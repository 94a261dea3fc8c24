"""Stacks the layers of the map, then adds the heading, cards and legend."""

from collections.abc import Mapping

from PIL.Image import Image

from renderer.airsoft import action, alt, icons, legend, players, private
from renderer.airsoft.legend import Mark
from renderer.airsoft.sheet import Sheet
from renderer.kit import cards, page, palette
from renderer.kit.alt import alt_text
from renderer.kit.sprites import stamp
from renderer.kit.tokens import token
from renderer.scene import Drawing, Scene
from rules.airsoft.events import AirsoftEvent
from rules.airsoft.odds import aim_point
from rules.airsoft.plan import Plan
from rules.airsoft.preview import planned
from rules.airsoft.state import View
from rules.game import Seat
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

    sheet = Sheet(view.field)
    if moving:
        private.shade_reach(sheet, moving)
    _draw_fixtures(sheet)
    action.draw_under_players(sheet, events)
    if plan:
        private.draw_plan(sheet, plan)
    _draw_waiting_attack(sheet, view)
    _draw_players(sheet, view)
    action.draw_over_players(sheet, events)
    if moving:
        private.draw_odds(sheet, moving)
    sheet.draw_labels()

    image = _page(sheet, view, scene.names, moving)
    return [Drawing(image, alt_text(alt.sentences(view, events, moving)))]


def _draw_fixtures(sheet: Sheet) -> None:
    field = sheet.field
    occupied = {figure.cell for figure in field.living}
    for figure in field.living:
        ink = palette.seat_ink(figure.seat)
        sheet.grid.tint(sheet.image, [figure.spawn], ink)
        if figure.spawn not in occupied:
            sheet.put(icons.flag(sheet.grid.cell, ink, figure.seat[0].upper()), figure.spawn)
    sheet.marks.add(Mark.CHEST if field.chest_full else Mark.EMPTY_CHEST)
    if field.terrain.chest not in occupied:
        sheet.put(icons.chest(sheet.piece, field.chest_full), field.terrain.chest)


def _draw_waiting_attack(sheet: Sheet, view: View) -> None:
    if view.turn and view.window:
        ink, at = palette.seat_ink(view.turn.seat), aim_point(view.field, view.window.attack)
        sheet.shot(view.field[view.turn.seat].cell, at, ink, solid=True)
        sheet.put(icons.sights(sheet.share(1.4), ink), at, Mark.TARGET)


def _draw_players(sheet: Sheet, view: View) -> None:
    """A chest or a wire that a player stands on shows small, at their feet."""
    field, wires = sheet.field, view.secrets.wires if view.secrets else ()
    for figure in field.living:
        sheet.put(token(figure.seat, sheet.share(0.94)), figure.cell)
        x, y = sheet.grid.centre(figure.cell)
        offset, small = sheet.share(0.36), sheet.share(0.56)
        if figure.cell == field.terrain.chest:
            stamp(sheet.image, icons.chest(small, field.chest_full), (x + offset, y + offset))
        if figure.cell in wires:
            stamp(sheet.image, icons.wire(small, palette.INK), (x - offset, y + offset))


def _title(view: View) -> str:
    if outcome := view.outcome:
        return "A draw" if outcome.draw else f"{listed(map(str.title, outcome.winners))} wins"
    if view.turn is None:
        return "The shop is open"
    doing = "attacks" if view.window else "to play"
    return f"Turn {view.turn.number}: {view.turn.seat.title()} {doing}"


def _page(sheet: Sheet, view: View, names: Mapping[Seat, str], plan: Plan | None) -> Image:
    public = [players.public_card(view, figure, names, plan) for figure in view.field.figures]
    secret = [players.secret_card(view)] if view.secrets and not view.me.out else []
    keys = legend.keys(sheet.marks)
    secret_top = sheet.grid.bottom + cards.height(public)
    legend_top = secret_top + cards.height(secret, 1)
    image = page.blank(legend_top + page.legend_height(keys))
    image.paste(sheet.image)
    page.heading(image, _title(view), view.field.board.name)
    cards.draw(image, sheet.grid.bottom, public)
    cards.draw(image, secret_top, secret, 1)
    page.legend(image, legend_top, keys)
    return image
