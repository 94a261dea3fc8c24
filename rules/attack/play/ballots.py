"""Letting a player's own card in, or keeping it out (C16)."""

from collections.abc import Mapping

from rules.attack.model.cards import Card
from rules.attack.model.events import Voted
from rules.attack.model.order import Order
from rules.attack.orders.votes import tally
from rules.attack.play.referee import Referee
from rules.game import Seat


def open_ballot(referee: Referee) -> None:
    referee.open_decision(ballot=tuple(card.name for card in referee.table.offers))


def close_ballot(referee: Referee, orders: Mapping[Seat, Order]) -> None:
    """With nobody else at the table, a card needs no approval."""
    for card in referee.table.offers:
        if card.name in referee.table.ballot:
            ayes, noes = tally(orders, card.name, True), tally(orders, card.name, False)
            carried = not noes and (bool(ayes) or referee.table.seats == (card.author,))
            referee.actor = card.author
            referee.events.append(
                Voted(
                    actor=card.author,
                    on="card",
                    card=card.name,
                    ayes=ayes,
                    noes=noes,
                    carried=carried,
                )
            )
            settle_offer(referee, card, carried)


def withdraw(referee: Referee, name: str) -> None:
    referee.set(
        offers=tuple(card for card in referee.table.offers if card.name != name),
        ballot=tuple(other for other in referee.table.ballot if other != name),
    )


def settle_offer(referee: Referee, card: Card, approved: bool) -> None:
    withdraw(referee, card.name)
    if not approved:
        referee.set(kept_out=(*referee.table.kept_out, card))
        return
    referee.set(
        cards={**referee.table.cards, card.name: card},
        kept_out=tuple(other for other in referee.table.kept_out if other != card),
    )
    if referee.table.settings.own_cards_to_deck:
        referee.deck.append(card.name)
        referee.note("into deck", card=card.name)
    else:
        referee.note("into hand", card=card.name, seat=card.author)
        referee.receive(card.author, card.name)
