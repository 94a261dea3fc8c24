"""Reading an offer of a player's own cards (C16), and orders about those that they keep."""

from collections.abc import Sequence
from dataclasses import replace

from rules.attack.explain.phrases import allowance
from rules.attack.model.cards import Card, by_name
from rules.attack.model.order import Order
from rules.attack.model.settings import Settings
from rules.attack.model.state import Table, View
from rules.attack.orders.card_files import check_name_is_free, read_cards, split_off_cards
from rules.attack.orders.naming import cards_role, fits, one_of
from rules.attack.orders.vocabulary import opening, scan, word_set
from rules.attack.play.own_cards import revisable
from rules.game import Refusal, Seat
from rules.words import listed, literal, tokens

MOST_TURNED_DOWN = 4
"""After this many a player offers no more, so that votes cannot hold a game up for ever."""

_CARD_WORDS = word_set("card cards write new my a own add here is heres this")
_HOW_TO_WRITE = (
    "Write a card with `/card`, attach a file to `/order`, or type"
    " `card name: Custard Pie; type: event; effects: down a chosen enemy`."
)


def _within(settings: Settings, cards: Sequence[Card]) -> bool:
    if isinstance(settings.own_cards, int):
        return len(cards) <= settings.own_cards
    pair = settings.own_cards == "pair"
    slots = [card.type == "character" if pair else card.type for card in cards]
    return len(set(slots)) == len(slots)


def _brought(table: Table, seat: Seat) -> list[Card]:
    return [card for card in (*table.cards.values(), *table.offers) if card.author == seat]


def _has_tries_left(table: Table, seat: Seat) -> bool:
    return sum(card.author == seat for card in table.kept_out) < MOST_TURNED_DOWN


def may_write(view: View) -> bool:
    table, mine = view.table, _brought(view.table, view.seat)
    can_revise = any(card in table.offers and card.name not in table.ballot for card in mine)
    blanks = (Card("", kind) for kind in ("character", "location", "event", "equipment"))
    room = any(_within(table.settings, [*mine, blank]) for blank in blanks)
    return _has_tries_left(table, view.seat) and (room or can_revise)


def _offer(view: View, written: Sequence[Card]) -> Order:
    table, seat = view.table, view.seat
    cards = [replace(card, author=seat) for card in written]
    if not _has_tries_left(table, seat):
        raise Refusal(f"{MOST_TURNED_DOWN} of your cards were kept out, so no more this round.")
    revised = [old for card in cards for old in revisable(table, seat, card)]
    taken = [card.name for card in (*table.cards.values(), *table.offers) if card not in revised]
    for card in cards:
        check_name_is_free(card.name, taken)
    earlier = [card for card in _brought(table, seat) if card not in revised]
    if not _within(table.settings, [*earlier, *cards]):
        so_far = f" You have brought {listed(literal(c.name) for c in earlier)}." if earlier else ""
        raise Refusal(f"At this table each player may bring {allowance(table.settings)}.{so_far}")
    return Order("offer", cards=tuple(cards))


def read(view: View, text: str) -> Order | None:
    """A card that is written out, or `bring` or `forget` with the name of a kept one."""
    lead, written = split_off_cards(text)
    if written and set(tokens(lead.partition("\n")[0])) <= _CARD_WORDS:
        return _offer(view, read_cards(written))
    if written and "\n" in lead:
        raise Refusal("Send a card by itself, with `card` or nothing before it.")
    words = tokens(text[:100])
    if {"card", "write"} & set(words) and set(words) <= _CARD_WORDS:
        allowed = f"At this table each player may bring {allowance(view.table.settings)}."
        raise Refusal(_HOW_TO_WRITE if may_write(view) else f"You can offer no more. {allowed}")
    verb = opening(text).value
    return _about_kept(view, verb, text) if verb in ("bring", "forget") else None


def _about_kept(view: View, verb: str, text: str) -> Order | None:
    kept = by_name(view.kept)
    role = cards_role("one of your kept cards", kept)
    groups = [[word for word in part if word[:2] != ("verb", verb)] for part in scan(text, kept)]
    first = groups[0] if groups else []
    is_held = fits(first[:1], [cards_role("", view.hand)]) and not fits(first, [role])
    if not groups or (verb == "bring" and is_held):
        return None  # "Bring in the badger" plays it.
    if not kept:
        raise Refusal("You have no kept cards yet. Write one with `/card`.")
    try:
        cards = [kept[name] for name in dict.fromkeys(one_of(each, role) for each in groups)]
    except Refusal as refusal:
        raise refusal.advising("`/status` lists your kept cards.") from None
    return _offer(view, cards) if verb == "bring" else Order("forget", cards=tuple(cards))
