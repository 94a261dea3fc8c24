"""What just happened: runs, shots, bursts, hits and tripped wires."""

from collections.abc import Sequence

from renderer.airsoft import icons
from renderer.airsoft.legend import Mark
from renderer.airsoft.sheet import Sheet
from renderer.kit import palette
from renderer.kit.sprites import stamp
from renderer.kit.tokens import token
from rules.airsoft import events as ev
from rules.airsoft.events import AirsoftEvent


def draw_under_players(sheet: Sheet, events: Sequence[AirsoftEvent]) -> None:
    for event in events:
        if isinstance(event, ev.Ran) and event.actor:
            sheet.route((event.start, *event.route), palette.seat_ink(event.actor))
    for event in events:
        if isinstance(event, ev.Attacked):
            _attack(sheet, event)
    for event in events:
        if isinstance(event, ev.SentHome):
            sheet.put(icons.impact(sheet.share(1.25), _ink(event)), event.start, Mark.HIT)
            sheet.put(token(event.seat, sheet.share(0.72), "ghost"), event.start)
        elif isinstance(event, ev.Eliminated):
            sheet.put(icons.impact(sheet.share(1.25), _ink(event)), event.cell)
            sheet.put(token(event.seat, sheet.share(0.8), "dead"), event.cell)
            sheet.label(event.cell, "OUT", palette.INK)


def draw_over_players(sheet: Sheet, events: Sequence[AirsoftEvent]) -> None:
    for at, event in enumerate(events):
        if isinstance(event, ev.Wire) and event.what == "tripped":
            x, y = sheet.grid.centre(event.cell)
            stamp(sheet.image, icons.wire(sheet.piece, palette.FIRE), (x, y + sheet.share(0.34)))
            sheet.marks.add(Mark.TRIPPED)
        elif isinstance(event, ev.Applied) and event.name:
            _name_effect(sheet, event, events[at + 1 :])


def _ink(event: AirsoftEvent) -> palette.Colour:
    return palette.seat_ink(event.actor) if event.actor else palette.STEEL


def _attack(sheet: Sheet, event: ev.Attacked) -> None:
    lands = any(volley.hits for volley in event.volleys) or event.style == "grenade"
    if event.style == "grenade":
        sheet.put(icons.burst(sheet.share(2)), event.at, Mark.BURST)
    sheet.shot(event.origin, event.at, _ink(event), solid=lands)
    if not lands:
        sheet.marks.add(Mark.MISS)
    for volley in event.volleys:
        if volley.lost:
            sheet.label(volley.odds.cell, f"−{volley.lost}", palette.DANGER)
        else:
            sheet.label(volley.odds.cell, "shield" if volley.hits else "miss", palette.PANEL)


def _name_effect(sheet: Sheet, event: ev.Applied, later: Sequence[AirsoftEvent]) -> None:
    """On the cell where its subject was hurt, or else where they stand now."""
    cell = sheet.field[event.subject].cell
    if event.damage and later and isinstance(later[0], ev.SentHome):
        cell = later[0].start
    if event.damage:
        sheet.label(cell, f"{event.name} −{event.damage}", palette.DANGER)
    elif not sheet.field[event.subject].out:
        sheet.label(cell, event.name, palette.PANEL)
