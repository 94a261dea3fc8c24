"""What only the viewer sees: their reach, odds, wires and planned order."""

from renderer.airsoft import icons
from renderer.airsoft.legend import REACH, REACH_STRENGTH, Mark
from renderer.airsoft.sheet import Sheet
from renderer.kit import palette, text
from renderer.kit.tokens import token
from rules.airsoft.odds import Odds
from rules.airsoft.options import Opening, openings
from rules.airsoft.plan import Plan
from rules.grid import Cell


def whole_percent(odds: Odds) -> int:
    """The chance to hurt, never rounded to a certainty."""
    return 100 if odds.to_hurt > 1 - 1e-12 else min(max(round(odds.to_hurt * 100), 1), 99)


def shade_reach(sheet: Sheet, plan: Plan) -> None:
    if len(reach := plan.reach()) > 1:
        sheet.grid.tint(sheet.image, reach, REACH, REACH_STRENGTH)
        sheet.grid.outline(sheet.image, reach, REACH)
        sheet.marks.add(Mark.REACH)


def draw_plan(sheet: Sheet, plan: Plan) -> None:
    me, ink = plan.view.me, palette.seat_ink(plan.me.seat)
    for cell in (*plan.view.mine.wires, *(plan.wire.cells if plan.wire else ())):
        sheet.put(icons.wire(sheet.share(0.9), palette.INK), cell, Mark.WIRE)
        sheet.busy.add(cell)
    if route := [cell for step in plan.steps for cell in step.route]:
        sheet.route([me.cell, *route], ink, dashed=True)
    if shot := plan.shot:
        if shot.fire.style == "grenade":
            sheet.put(icons.burst(sheet.share(2)), shot.at, Mark.BURST)
        sheet.shot(shot.origin, shot.at, ink, solid=True)
    if plan.me.cell != me.cell:
        sheet.put(token(me.seat, sheet.share(0.9), "ghost"), plan.me.cell)


def draw_odds(sheet: Sheet, plan: Plan) -> None:
    """The planned attack's odds, or else the best from each cell in reach."""
    for each in plan.shot.targets if plan.shot else ():
        _aim_at(sheet, plan, each)
    best: dict[Cell, Opening] = {}
    for opening in openings(plan):
        if opening.cell == plan.me.cell:
            _aim_at(sheet, plan, opening.odds)
        elif opening.cell not in best or opening.odds.to_hurt > best[opening.cell].odds.to_hurt:
            best[opening.cell] = opening
    size = min(text.BODY, sheet.grid.cell // 2)
    for opening in best.values():
        at, ink = sheet.grid.centre(opening.cell), palette.seat_ink(opening.odds.target)
        ink = palette.mix(ink, palette.INK, 0.25)
        text.write(
            sheet.image, at, str(whole_percent(opening.odds)), size, ink, bold=True, align="centre"
        )
        sheet.marks.add(Mark.ODDS)
        sheet.busy.add(opening.cell)


def _aim_at(sheet: Sheet, plan: Plan, odds: Odds) -> None:
    sheet.put(
        icons.sights(sheet.share(1.3), palette.seat_ink(plan.me.seat)), odds.cell, Mark.TARGET
    )
    sheet.marks.add(Mark.CHANCE)
    sheet.label(odds.cell, f"{whole_percent(odds)}%", palette.GOLD)
