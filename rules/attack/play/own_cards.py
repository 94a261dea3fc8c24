"""Players' own cards: showing them, letting them in or keeping them out (C16), and keeping them."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules.attack.model.cards import Card, cards_of
from rules.attack.model.events import Shown, Voted
from rules.attack.model.order import Order
from rules.attack.model.state import Table, View
from rules.attack.play.hearings import tally
from rules.attack.play.referee import Referee
from rules.game import Seat

MOST_KEPT = 12


def kept_with(kept: Sequence[Card], cards: Sequence[Card]) -> list[Card]:
    older = [old for old in kept if not any(old.key == card.key for card in cards)]
    return [*older, *(replace(card, author="") for card in cards)]


def read_keepsake(text: str) -> tuple[Card, ...]:
    """A card to a line, so that one which no longer reads does not take the rest with it."""
    cards: list[Card] = []
    for line in text.split("\n")[-MOST_KEPT:]:
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            cards = kept_with(cards, cards_of(_as_json(line) if line[:5] == "name:" else line))
    return tuple(cards[-MOST_KEPT:])


def _as_json(line: str) -> str:
    """A record of 1.0.0 may hold a kept card as "name: Spork; type: equipment; power: 1"."""
    data: dict[str, Any] = dict(field.split(": ", 1) for field in line.split("; "))
    power, effects = int(data.get("power", 0)), [data["effects"]] if "effects" in data else []
    if data["type"] == "equipment" and power:
        power, effects = 0, [f"Its wearer gets {power:+} power", *effects]
    printed = [f"{effect.removesuffix('.')}." for effect in effects]
    return json.dumps({**data, "power": power, "effects": printed})


def lend(view: View, lines: str) -> View:
    return replace(view, kept=read_keepsake(lines))


def revisable(table: Table, seat: Seat, card: Card) -> list[Card]:
    """The seat's offer of this name, unless its vote has opened."""
    waiting = (old for old in table.offers if old.name not in table.ballot)
    return [old for old in waiting if old.author == seat and old.key == card.key]


def show(referee: Referee, seat: Seat, cards: Sequence[Card]) -> None:
    for card in cards:
        for old in revisable(referee.table, seat, card):
            _withdraw(referee, old.name)
        referee.set(offers=(*referee.table.offers, card))
        referee.announce(Shown(actor=seat, why="offered", card=card))
    referee.kept[seat] = tuple(kept_with(referee.kept.get(seat, ()), cards)[-MOST_KEPT:])


def forget(referee: Referee, seat: Seat, cards: Sequence[Card]) -> None:
    for card in cards:
        for old in revisable(referee.table, seat, card):
            _withdraw(referee, old.name)
            referee.note("withdrawn", seat=seat, card=card.name)
        referee.note("forgotten", audience=(seat,), card=card.name)
    referee.kept[seat] = tuple(card for card in referee.kept[seat] if card not in cards)


def open_ballot(referee: Referee) -> None:
    referee.open_decision(ballot=tuple(card.name for card in referee.table.offers))


def close_ballot(referee: Referee, orders: Mapping[Seat, Order]) -> None:
    """With nobody else at the table, a card needs no approval."""
    for card in referee.table.offers:
        if card.name in referee.table.ballot:
            ayes, noes = tally(orders, card.name)
            carried = not noes and (bool(ayes) or referee.table.seats == (card.author,))
            referee.actor = card.author
            voted = Voted(on="card", card=card.name, ayes=ayes, noes=noes, carried=carried)
            referee.announce(replace(voted, actor=card.author))
            settle_offer(referee, card, carried)


def _withdraw(referee: Referee, name: str) -> None:
    referee.set(
        offers=tuple(card for card in referee.table.offers if card.name != name),
        ballot=tuple(other for other in referee.table.ballot if other != name),
    )


def settle_offer(referee: Referee, card: Card, approved: bool) -> None:
    _withdraw(referee, card.name)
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
