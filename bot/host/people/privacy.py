"""Removing a person from everything that is stored."""

from collections.abc import Sequence

from bot.host.model.sitting import Sitting
from bot.host.model.steps import REASON
from bot.host.people import departures
from bot.host.people.traces import Traces
from bot.store import Note


def forget(sitting: Sitting, user: int, names: Sequence[str]) -> None:
    """`names` are what Discord calls them now, beside what the table has stored."""
    table = sitting.table
    # Where they never sat, the same name is somebody else's.
    known = user in table.names and [table.names[user], *table.former_names.get(user, ()), *names]
    _erase_words(sitting, user, Traces(user, known or ()))
    departures.withdraw(sitting, user)
    for by_user in (table.names, table.former_names, table.scores, table.post_counts):
        by_user.pop(user, None)
    if table.decision and user in table.decision.given_time:
        table.decision.given_time.remove(user)
    if table.round:
        table.round.scored.pop(user, None)
        table.round.stood_in.pop(user, None)
    # Only now, because a stand-in's own orders go with them.
    for order in table.standing_orders():
        order.user = 0 if order.user == user else order.user


def _erase_words(sitting: Sitting, user: int, traces: Traces) -> None:
    """What they typed, and what others typed about them."""
    table = sitting.table
    for order in table.standing_orders():
        if order.user == user or traces.are_in(order.typed):
            order.typed = order.text
    table.proposals = [
        proposal
        for proposal in table.proposals
        if not traces.are_in(f"{proposal.terms} {proposal.override.text}")
    ]
    for proposal in table.proposals:
        proposal.override.reason = traces.erased(proposal.override.reason)
    for note in sitting.services.store.history.notes(table.id, 1, table.steps):
        text = "" if note.user == user else _what_may_stay(note, traces)
        if text != note.text:
            sitting.change.notes.append(note._replace(text=text))


def _what_may_stay(note: Note, traces: Traces) -> str:
    """Without a note, history shows the order as it was read, or the override with no names."""
    if note.seat:
        return "" if traces.are_in(note.text) else note.text
    did, because, reason = note.text.partition(REASON)
    return "" if traces.is_mentioned_in(did) else did + because + traces.erased(reason)
