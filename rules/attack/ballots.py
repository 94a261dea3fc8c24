"""Letting a player's own card in, or keeping it out (C16)."""

from collections.abc import Mapping

from rules.attack.cards import Card
from rules.attack.events import Voted
from rules.attack.order import Order
from rules.attack.run import Run
from rules.attack.votes import tally
from rules.game import Seat


def open_ballot(run: Run) -> None:
    run.open_decision(ballot=tuple(card.name for card in run.table.offers))


def close_ballot(run: Run, orders: Mapping[Seat, Order]) -> None:
    """With nobody else at the table, a card needs no approval."""
    for card in run.table.offers:
        if card.name in run.table.ballot:
            ayes, noes = tally(orders, card.name, True), tally(orders, card.name, False)
            carried = not noes and (bool(ayes) or run.table.seats == (card.author,))
            run.actor = card.author
            run.events.append(
                Voted(
                    actor=card.author,
                    on="card",
                    card=card.name,
                    ayes=ayes,
                    noes=noes,
                    carried=carried,
                )
            )
            settle_offer(run, card, carried)


def withdraw(run: Run, name: str) -> None:
    run.set(
        offers=tuple(card for card in run.table.offers if card.name != name),
        ballot=tuple(other for other in run.table.ballot if other != name),
    )


def settle_offer(run: Run, card: Card, approved: bool) -> None:
    withdraw(run, card.name)
    if not approved:
        run.set(kept_out=(*run.table.kept_out, card))
        return
    run.set(
        cards={**run.table.cards, card.name: card},
        kept_out=tuple(other for other in run.table.kept_out if other != card),
    )
    if run.table.settings.own_cards_to_deck:
        run.deck.append(card.name)
        run.note("into deck", card=card.name)
    else:
        run.note("into hand", card=card.name, seat=card.author)
        run.receive(card.author, card.name)
