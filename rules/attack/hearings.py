"""Settling free text by proposal and vote (C17)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.attack import characters
from rules.attack.apply import apply_all
from rules.attack.effects import Effect
from rules.attack.events import Voted
from rules.attack.order import Order
from rules.attack.run import Run
from rules.attack.votes import tally
from rules.game import Seat

PROPOSALS = 2


def propose(run: Run, effects: tuple[Effect, ...]) -> None:
    hearing = run.table.hearing
    assert hearing
    run.open_decision(hearing=replace(hearing, proposal=effects))
    run.note("proposed", seat=hearing.firing.seat, card=hearing.firing.card, effects=effects)


def decline(run: Run) -> None:
    hearing = run.table.hearing
    assert hearing
    run.set(hearing=None)
    run.note("declined", seat=hearing.firing.seat, card=hearing.firing.card)


def close_vote(run: Run, orders: Mapping[Seat, Order]) -> None:
    """More must vote for than against. With nobody else at the table, a proposal stands."""
    hearing = run.table.hearing
    assert hearing and hearing.proposal is not None
    ayes, noes = tally(orders, "", True), tally(orders, "", False)
    carried = len(ayes) > len(noes) or not orders
    name, run.actor = hearing.firing.card, hearing.firing.seat
    run.events.append(
        Voted(actor=run.actor, on="proposal", card=name, ayes=ayes, noes=noes, carried=carried)
    )
    if carried:
        enact(run, hearing.proposal)
    elif hearing.attempt < PROPOSALS:
        run.open_decision(hearing=replace(hearing, attempt=hearing.attempt + 1, proposal=None))
    else:
        run.set(hearing=None)
        run.note("no agreement", card=name)
        _junk_from_play(run, name)


def enact(run: Run, effects: Sequence[Effect]) -> None:
    hearing = run.table.hearing
    assert hearing
    run.set(hearing=None)
    # Without its card, the firing's own choice of target cannot redirect a counter.
    apply_all(run, effects, replace(hearing.firing, card=""), hearing.firing.card)


def _junk_from_play(run: Run, name: str) -> None:
    """An event is in the junk already."""
    for character in run.table.characters:
        if character.name == name:
            characters.junk(run, character, "")
        elif name in character.gear:
            run.set_character(character.name, gear=tuple(g for g in character.gear if g != name))
            run.junk([name])
    for place, tile in enumerate(run.table.tiles, 1):
        if tile.card == name:
            run.set_tile(place, card="", pot=0)
            run.junk([name])
        elif name in tile.gear:
            run.set_tile(place, gear=tuple(g for g in tile.gear if g != name))
            run.junk([name])
    run.set(firings=tuple(firing for firing in run.table.firings if firing.card != name))
