"""Removing a person from everything that is stored."""

from contextlib import suppress

from bot.host import absence, seating
from bot.host.host import Host, TableGone
from bot.host.posts import mention
from bot.host.sitting import Sitting


async def forget(host: Host, user: int) -> None:
    for table_id in await host.store.users.tables(user, open_only=False):
        with suppress(TableGone):
            await host.change(table_id, lambda sitting: _remove(sitting, user))
    await host.store.users.forget(user, mention(user))


def _remove(sitting: Sitting, user: int) -> None:
    table = sitting.table
    table.gms = [gm for gm in table.gms if gm != user]
    table.queue = [waiting for waiting in table.queue if waiting != user]
    table.proposals = [p for p in table.proposals if user not in (p.by, p.override.user)]
    if seat := table.seat_of(user):
        if table.chairs[seat].stand_in == user:
            absence.dismiss_stand_in(sitting, seat, "has left")
        else:
            seating.vacate(sitting, seat)
    pending = table.decision.pending.values() if table.decision else ()
    for order in (*pending, *(chair.early_order for chair in table.chairs.values())):
        if order and order.user == user:
            order.user, order.typed = 0, order.text
    for by_user in (table.names, table.scores, table.post_counts):
        by_user.pop(user, None)
    if table.round:
        table.round.scored.pop(user, None)
        table.round.stood_in.pop(user, None)
