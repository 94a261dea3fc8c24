"""Settling free text by proposal and vote (C17)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules.attack.model.effects import Effect
from rules.attack.model.events import Voted
from rules.attack.model.order import Order
from rules.attack.play import characters
from rules.attack.play.apply import apply_all
from rules.attack.play.referee import Referee
from rules.game import Seat

PROPOSALS = 2


def propose(referee: Referee, effects: tuple[Effect, ...]) -> None:
    hearing = referee.table.hearing
    assert hearing
    referee.open_decision(hearing=replace(hearing, proposal=effects))
    referee.note("proposed", seat=hearing.firing.seat, card=hearing.firing.card, effects=effects)


def decline(referee: Referee) -> None:
    hearing = referee.table.hearing
    assert hearing
    referee.set(hearing=None)
    referee.note("declined", seat=hearing.firing.seat, card=hearing.firing.card)


def tally(orders: Mapping[Seat, Order], name: str) -> Iterator[tuple[Seat, ...]]:
    """Who voted for, and then who voted against."""
    for answer in (True, False):
        yield tuple(seat for seat, order in orders.items() if (name, answer) in order.votes)


def close_vote(referee: Referee, orders: Mapping[Seat, Order]) -> None:
    """More must vote for than against. With nobody else at the table, a proposal stands."""
    hearing = referee.table.hearing
    assert hearing and hearing.proposal is not None
    ayes, noes = tally(orders, "")
    carried = len(ayes) > len(noes) or not orders
    name, referee.actor = hearing.firing.card, hearing.firing.seat
    referee.announce(
        Voted(actor=referee.actor, on="proposal", card=name, ayes=ayes, noes=noes, carried=carried)
    )
    if carried:
        enact(referee, hearing.proposal)
    elif hearing.attempt < PROPOSALS:
        referee.open_decision(hearing=replace(hearing, attempt=hearing.attempt + 1, proposal=None))
    else:
        referee.set(hearing=None)
        referee.note("no agreement", card=name)
        _junk_from_play(referee, name)


def enact(referee: Referee, effects: Sequence[Effect]) -> None:
    hearing = referee.table.hearing
    assert hearing
    referee.set(hearing=None)
    # Without its card, the firing's own choice of target cannot redirect a counter.
    apply_all(referee, effects, replace(hearing.firing, card=""), hearing.firing.card)


def _junk_from_play(referee: Referee, name: str) -> None:
    """An event is in the junk already."""
    for character in referee.table.characters:
        if character.name == name:
            characters.junk(referee, character, "")
        elif name in character.gear:
            gear = tuple(each for each in character.gear if each != name)
            referee.set_character(character.name, gear=gear)
            referee.junk([name])
    for place, tile in enumerate(referee.table.tiles, 1):
        if tile.card == name:
            referee.set_tile(place, card="", pot=0)
            referee.junk([name])
        elif name in tile.gear:
            referee.set_tile(place, gear=tuple(g for g in tile.gear if g != name))
            referee.junk([name])
    referee.set(firings=tuple(firing for firing in referee.table.firings if firing.card != name))
