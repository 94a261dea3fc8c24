"""The players: their tokens on the map and their cards below it."""

from collections.abc import Mapping, Sequence

from renderer.arena import icons, wording
from renderer.arena.canvas import Canvas
from renderer.arena.legend import Mark
from renderer.kit import palette
from renderer.kit.cards import Card, Fact
from renderer.kit.tokens import token
from rules.arena.model.events import ArenaEvent, Died
from rules.arena.model.items import SLOTS
from rules.arena.model.state import Gear, Player, View
from rules.game import Seat


def draw(canvas: Canvas, events: Sequence[ArenaEvent]) -> None:
    """The living, and whoever has just died."""
    view, centre = canvas.view, canvas.board.centre
    for event in events:
        if isinstance(event, Died) and event.actor:
            if event.cell in view.occupied():
                at, size = canvas.corner(event.cell, -1, -1), canvas.size(0.66)
            else:
                at, size = centre(event.cell), canvas.piece
            canvas.put(token(event.actor, size, "dead"), at, 3)
    for seat, cell in view.cells().items():
        canvas.put(token(seat, canvas.piece), centre(cell), 5)
    for seat, cell in view.cells().items():
        if view.stunned(view.player(seat)):
            canvas.put(icons.bolt(max(22, canvas.size(0.46))), canvas.corner(cell, 1, -1), 3)
            canvas.marks.add(Mark.STUN)


def card(
    view: View, player: Player, events: Sequence[ArenaEvent], names: Mapping[Seat, str]
) -> Card:
    if not player.alive:
        deaths = [each for each in events if isinstance(each, Died) and each.actor == player.seat]
        tag, facts = wording.DEAD, [Fact(wording.cause_of_death(view, each)) for each in deaths]
    elif view.turn == 0:
        tag, facts = "", [Fact(wording.starts_at(player), colour=palette.MUTED)]
    else:
        tag = wording.stun(view, player)
        facts = [_fact(view, player.gear(slot), slot) for slot in SLOTS]
    return Card(
        player.seat,
        names.get(player.seat),
        figure=str(player.hp),
        bar=player.hp / view.rules.hp,
        facts=facts,
        tag=tag,
        out=not player.alive,
        active=view.outcome is not None and player.seat in view.outcome.winners,
        paired=True,
    )


def _fact(view: View, gear: Gear | None, slot: str) -> Fact:
    if gear is None:
        return Fact(wording.empty(slot), colour=palette.MUTED)
    label, value = wording.short_name(view, gear), wording.supply(view, gear)
    if not value:
        return Fact(label, colour=palette.MUTED)
    return Fact(label, value, palette.TEXT if gear.usable(view.turn) else palette.BAD)
