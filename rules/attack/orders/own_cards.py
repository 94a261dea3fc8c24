"""Players' own cards: offering them to the table (C16), and keeping them for later tables."""

from collections.abc import Sequence
from dataclasses import replace

from rules.attack.explain.card_words import card_line
from rules.attack.model.cards import Card
from rules.attack.model.events import Shown
from rules.attack.model.names import name_words, scan
from rules.attack.model.order import Order
from rules.attack.model.settings import Settings
from rules.attack.model.state import Table, View
from rules.attack.orders.card_files import check_name_is_free, read_cards, write_cards
from rules.attack.orders.naming import cards_role, identify, plain
from rules.attack.play import ballots
from rules.attack.play.referee import Referee
from rules.game import Reading, Refusal, Seat
from rules.words import counted, listed, literal

MOST_KEPT = 12
MOST_TURNED_DOWN = 4
"""After this many a player offers no more, so that votes cannot hold a game up for ever."""

_HOW_TO_WRITE = (
    "Write a card with `/card`, attach a file to `/order`, or type"
    " `card name: Custard Pie; type: event; effects: down a chosen enemy`."
)


def allowance(settings: Settings) -> str:
    named = {"pair": "a character and one other card", "each type": "one card of each type"}
    own = settings.own_cards
    return named[own] if isinstance(own, str) else counted(own, "card") if own else "no cards"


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
    revisable = any(card in table.offers and card.name not in table.ballot for card in mine)
    blanks = (Card("", kind) for kind in ("character", "location", "event", "equipment"))
    room = any(_within(table.settings, [*mine, blank]) for blank in blanks)
    return _has_tries_left(table, view.seat) and (room or revisable)


def _key(card: Card) -> str:
    return " ".join(name_words(card.name))


def _same(card: Card, other: Card) -> bool:
    return _key(card) == _key(other)


def _revisable(table: Table, seat: Seat, card: Card) -> list[Card]:
    """The seat's offer of this name, unless its vote has opened."""
    waiting = (old for old in table.offers if old.name not in table.ballot)
    return [old for old in waiting if old.author == seat and _same(old, card)]


def offer(view: View, written: Sequence[Card]) -> Order:
    table, seat = view.table, view.seat
    cards = [replace(card, author=seat) for card in written]
    if not _has_tries_left(table, seat):
        raise Refusal(f"{MOST_TURNED_DOWN} of your cards were kept out, so no more this round.")
    revised = [old for card in cards for old in _revisable(table, seat, card)]
    taken = [card.name for card in (*table.cards.values(), *table.offers) if card not in revised]
    for card in cards:
        check_name_is_free(card.name, taken)
    earlier = [card for card in _brought(table, seat) if card not in revised]
    if not _within(table.settings, [*earlier, *cards]):
        so_far = f" You have brought {listed(literal(c.name) for c in earlier)}." if earlier else ""
        raise Refusal(f"At this table each player may bring {allowance(table.settings)}.{so_far}")
    dropped = _kept_with(view.kept, cards)[:-MOST_KEPT]
    warnings = [f"You keep {MOST_KEPT} cards at most, so {literal(c.name)} goes." for c in dropped]
    if any(card.text for card in cards):
        warnings.append("Free text needs a person's vote: computer players abstain on it.")
    meaning = f"Show everyone, for approval: {' '.join(map(card_line, cards))}"
    reading = Reading(
        f"card {write_cards(cards)}",
        meaning,
        tuple(warnings),
        at_once=True,
        keepsakes={
            **{_key(card): "" for card in dropped},
            **{_key(card): write_cards([card]) for card in _kept_with((), cards)},
        },
    )
    return Order("offer", reading, cards=tuple(cards))


def read(view: View, text: str) -> Order | None:
    """`bring` and `forget`, which name a kept card."""
    parts = scan(text, (card.name for card in view.kept))
    word, *rest = plain(parts[0]) or [""]
    if word in ("card", "write") or parts in ([["card"]], [["new", "card"]]):
        raise Refusal(_HOW_TO_WRITE)
    if word not in ("bring", "forget"):
        return None
    if not view.kept:
        raise Refusal(f"You have no kept cards yet. {_HOW_TO_WRITE}")
    kept = {card.name: card for card in view.kept}
    role = cards_role("one of your kept cards", kept)
    groups = [rest, *([each for each in part if each != word] for part in parts[1:])]
    names = dict.fromkeys(
        identify(group, [role], example="`/status` to list them")[0] for group in groups
    )
    cards = [kept[name] for name in names]
    if word == "bring":
        return offer(view, cards)
    meaning = f"Stop keeping {listed(map(literal, names))}, and withdraw it if it awaits a vote."
    # The table hears only of the cards that it has been shown.
    shown = [card.name for card in cards if _revisable(view.table, view.seat, card)]
    reading = Reading(
        "; ".join(f"forget {name}" for name in shown or names),
        meaning,
        at_once=True,
        keepsakes={_key(card): "" for card in cards},
        off_record=not shown,
    )
    return Order("forget", reading, cards=tuple(cards))


def _kept_with(kept: Sequence[Card], cards: Sequence[Card]) -> list[Card]:
    older = [old for old in kept if not any(_same(old, card) for card in cards)]
    return [*older, *(replace(card, author="") for card in cards)]


def lend(view: View, lines: str) -> View:
    return replace(view, kept=read_keepsake(lines) if lines else ())


def remind(view: View) -> str:
    names = listed(literal(card.name) for card in view.kept)
    return names and f"You have kept {names}. Say `bring` and a name to offer one to this table."


def read_keepsake(text: str) -> tuple[Card, ...]:
    """A card to a line, so that one which no longer reads does not take the rest with it."""
    cards: list[Card] = []
    for line in text.split("\n")[-MOST_KEPT:]:
        try:
            cards = _kept_with(cards, read_cards(line))
        except Refusal:
            continue
    return tuple(cards[-MOST_KEPT:])


def _withdraw_like(referee: Referee, seat: Seat, card: Card) -> bool:
    for old in _revisable(referee.table, seat, card):
        ballots.withdraw(referee, old.name)
        return True
    return False


def show(referee: Referee, seat: Seat, cards: Sequence[Card]) -> None:
    for card in cards:
        _withdraw_like(referee, seat, card)
        referee.set(offers=(*referee.table.offers, card))
        referee.events.append(Shown(actor=seat, why="offered", card=card))
    referee.kept[seat] = tuple(_kept_with(referee.kept.get(seat, ()), cards)[-MOST_KEPT:])


def forget(referee: Referee, seat: Seat, cards: Sequence[Card]) -> None:
    for card in cards:
        if _withdraw_like(referee, seat, card):
            referee.note("withdrawn", seat=seat, card=card.name)
        referee.note("forgotten", audience=(seat,), card=card.name)
    referee.kept[seat] = tuple(card for card in referee.kept[seat] if card not in cards)
