"""Reading votes, on players' cards (C16) and on proposals (C17)."""

from collections.abc import Sequence

from rules.attack.model.order import Order
from rules.attack.model.state import View
from rules.attack.orders.naming import cards_role, one_of
from rules.attack.orders.prompt import hint
from rules.attack.orders.vocabulary import ANSWER, Parts
from rules.game import Refusal
from rules.kit.lexicon import Token
from rules.words import literal

_VOTES = {"yes": True, "fine": True, "no": False, "abstain": None}
_OTHERS = {"n": False, "pass": None, "skip": None}
_IDLE = ("vote", "both", "all", "it", "them", "that", "this")


def _sorted(words: Sequence[Token]) -> tuple[set[bool | None], list[Token]]:
    """The answers among some words, and the words that are left."""
    answers, rest = set(), []
    for word in words:
        if word.kind == ANSWER and word.value in _VOTES:
            answers.add(_VOTES[word.value])
        elif word.word in _OTHERS:
            answers.add(_OTHERS[word.word])
        elif word.word not in _IDLE:
            rest.append(word)
        if word.follows("against"):
            answers.add(False)
    return answers, rest


def read_vote(parts: Parts) -> Order:
    answers, rest = _sorted([word for part in parts for word in part])
    if rest or len(answers) != 1:
        raise Refusal("A vote is open. Answer `yes`, `no` or `abstain`.")
    return Order("vote", votes=tuple(("", each) for each in answers if each is not None))


def read_ballot(view: View, parts: Parts) -> Order:
    names = [card.name for card in view.table.to_judge(view.seat)]
    role = cards_role("another player's card in this vote", names)
    votes: dict[str, bool | None] = {}
    answers: set[bool | None] = set()
    for part in parts:
        given, rest = _sorted(part)
        if len(answers := given or answers) != 1:
            raise Refusal(f"Cards await approval. {hint(view)}")
        (answer,) = answers
        for name in [one_of(rest, role)] if rest else names:
            if votes.setdefault(name, answer) != answer and rest:
                raise Refusal(f"You give two answers for {literal(name)}. Keep one.")
        if answer not in votes.values():
            raise Refusal("That gives two answers. Name the card that each is for.")
    cast = ((name, vote) for name in names if (vote := votes.get(name)) is not None)
    return Order("ballot", votes=tuple(cast))
