"""Reading and counting votes, on players' cards (C16) and on proposals (C17)."""

from collections.abc import Mapping, Sequence

from rules.attack.model.cards import Card
from rules.attack.model.names import word_set
from rules.attack.model.order import Order
from rules.attack.model.state import Table, View
from rules.attack.orders.naming import FILLER, cards_role, identify
from rules.game import Reading, Refusal, Seat
from rules.words import listed, literal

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


def tally(orders: Mapping[Seat, Order], name: str, answer: bool) -> tuple[Seat, ...]:
    return tuple(seat for seat, order in orders.items() if (name, answer) in order.votes)
