"""People who can no longer see a table's channel: they have left, been banned or been shut out."""

from bot.host.model.sitting import Sitting
from bot.host.model.table import Table
from bot.host.people import members, silence
from rules.durations import HOUR
from rules.words import literal

# Under a day, so that a table that plays once a day never just misses it.
DAILY = 20 * HOUR


def roll(table: Table) -> dict[int, float]:
    """Whom to ask after, and how often. A player who is waited for is asked after at each DM."""
    chairs = table.chairs.values()
    playing = {chair.player for chair in chairs if table.decision and chair.awaited}
    seat_may_free = table.phase == "break" or any(chair.vacant for chair in chairs)
    return {
        user: HOUR if seat_may_free and user in table.queue else DAILY
        for user in table.people()
        if user not in playing or user in table.gms
    }


def see_off(sitting: Sitting, user: int) -> None:
    """As if they had used `/leave`. Whether they were banned is not the table's business."""
    table = sitting.table
    if user not in table.people():
        return
    if table.seat_of(user) or user in table.gms:
        news = f"{literal(table.names.get(user, 'Someone'))} can no longer see this channel"
        news += ", and so has left the table."
        if table.gms == [user]:
            news += " It has no GM now: anyone with Manage Server can `/gm appoint` one."
        sitting.say(f"🚪 {news}")
    withdraw(sitting, user)


def withdraw(sitting: Sitting, user: int) -> None:
    """Take away every part that a person has at the table."""
    table = sitting.table
    table.gms = [gm for gm in table.gms if gm != user]
    table.queue = [waiting for waiting in table.queue if waiting != user]
    table.proposals = [p for p in table.proposals if user not in (p.by, p.override.user)]
    for chair in table.chairs.values():
        chair.invited = None if chair.invited == user else chair.invited
    if seat := table.seat_of(user):
        if table.chairs[seat].stand_in == user:
            silence.dismiss_stand_in(sitting, seat, "has left")
        else:
            members.vacate(sitting, seat)
