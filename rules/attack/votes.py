"""Approving players' cards (C16), and settling free text by proposal and vote (C17)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.attack import characters
from rules.attack.apply import apply_all
from rules.attack.cards import Card
from rules.attack.effects import Effect
from rules.attack.events import Voted
from rules.attack.naming import FILLER, cards_role, identify
from rules.attack.order import Order
from rules.attack.run import Run
from rules.attack.scan import word_set
from rules.attack.state import Table, View
from rules.game import Reading, Refusal, Seat
from rules.words import listed, literal

PROPOSALS = 2

_ANSWERS = {
    **dict.fromkeys(word_set("yes y yeah yep aye ok okay sure approve agree accept allow"), True),
    **dict.fromkeys(word_set("no n nope nay object reject veto disagree"), False),
    **dict.fromkeys(word_set("abstain pass skip"), None),
}
_IDLE = FILLER - {"no"} | word_set("vote all both them cards thanks for")


def read_vote(parts: Sequence[Sequence[str]]) -> Order:
    words = [word for part in parts for word in part if word not in _IDLE]
    if not set(words) <= _ANSWERS.keys() or len({_ANSWERS[word] for word in words}) != 1:
        raise Refusal("A vote is open. Answer `yes`, `no` or `abstain`.")
    answer = _ANSWERS[words[0]]
    if answer is None:
        return Order("vote", Reading("abstain", "Abstain."))
    word = "yes" if answer else "no"
    return Order("vote", Reading(word, f"Vote {word} to the proposal."), votes=(("", answer),))


def to_judge(table: Table, seat: Seat) -> list[Card]:
    return [card for card in table.offers if card.name in table.ballot and card.author != seat]


def read_ballot(view: View, parts: Sequence[Sequence[str]]) -> Order:
    names = [card.name for card in to_judge(view.table, view.seat)]
    answers: dict[str, bool | None] = {}
    said = ""
    for part in parts:
        words = [word for word in part if word not in _IDLE]
        given = [word for word in words if word in _ANSWERS]
        said = given[0] if given else said
        if not said or len({_ANSWERS[word] for word in given}) > 1:
            raise Refusal(
                "Cards await approval. Say `yes` or `no` to all, or `approve A; object B`."
            )
        rest = [word for word in words if word not in _ANSWERS]
        role = cards_role("another player's card in this vote", names)
        for name in identify(rest, [role], example="`yes` or `no`") if rest else names:
            if answers.setdefault(name, _ANSWERS[said]) != _ANSWERS[said] and rest:
                raise Refusal(f"You give two answers for {literal(name)}. Keep one.")
        if not rest and _ANSWERS[said] not in answers.values():
            raise Refusal("That gives two answers. Name each card: `approve A; object B`.")
    votes = tuple((name, vote) for name in names if (vote := answers.get(name)) is not None)
    text = "; ".join(f"{'approve' if vote else 'object to'} {name}" for name, vote in votes)
    said = listed(f"{'approve' if vote else 'object to'} {literal(name)}" for name, vote in votes)
    return Order("ballot", Reading(text or "abstain", f"You {said or 'abstain'}."), votes=votes)


def _tally(orders: Mapping[Seat, Order], name: str, answer: bool) -> tuple[Seat, ...]:
    return tuple(seat for seat, order in orders.items() if (name, answer) in order.votes)


def open_ballot(run: Run) -> None:
    run.open_decision(ballot=tuple(card.name for card in run.table.offers))


def close_ballot(run: Run, orders: Mapping[Seat, Order]) -> None:
    """With nobody else at the table, a card needs no approval."""
    for card in run.table.offers:
        if card.name in run.table.ballot:
            ayes, noes = _tally(orders, card.name, True), _tally(orders, card.name, False)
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
        run.set_player(card.author, turned_down=run.table.player(card.author).turned_down + 1)
        return
    run.set(cards={**run.table.cards, card.name: card})
    if run.table.settings.own_cards_to_deck:
        run.deck.append(card.name)
        run.note("into deck", card=card.name)
    else:
        run.note("into hand", card=card.name, seat=card.author)
        run.receive(card.author, card.name)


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
    ayes, noes = _tally(orders, "", True), _tally(orders, "", False)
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
