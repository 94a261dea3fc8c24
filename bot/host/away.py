"""A seat that is kept for its player until a date."""

from bot.host import absence, decisions, timing
from bot.host.posts import lines, mention
from bot.host.sitting import Sitting
from bot.host.table import Caller
from rules import durations
from rules.game import Refusal, Seat

LONGEST_AWAY = 90 * durations.DAY


def go_away(sitting: Sitting, caller: Caller, until: str, friend: Caller | None) -> str:
    seat = sitting.seat_of(caller)
    chair = sitting.table.chairs[seat]
    if chair.user != caller.id:
        raise Refusal("You are only standing in. `/leave` hands the seat back.")
    if until.strip().lower() in ("back", "now", "off", "cancel"):
        absence.mark_present(sitting, seat, caller.id)
        return "Welcome back."
    moment = timing.parse_until(until, sitting.now, sitting.table.settings.timezone)
    if not sitting.now < moment <= sitting.now + LONGEST_AWAY:
        raise Refusal(f"Give a time in the next {durations.spoken(LONGEST_AWAY)}, or `/leave`.")
    if friend and friend.id != chair.stand_in:
        _stand_in(sitting, seat, friend)
    chair.away_until, chair.missed, chair.absence, chair.offer_at = moment, 0, None, None
    meanwhile = "the table will not wait"
    if chair.stand_in:
        meanwhile = f"{mention(chair.stand_in)} plays the seat"
    sitting.say(
        f"🧳 {seat.title()} is away until {timing.stamp(moment)}. Meanwhile {meanwhile}.",
        pings=[friend.id] if friend else [],
    )
    return "Your seat is kept. Any order, or `/away back`, ends this early."


def _stand_in(sitting: Sitting, seat: Seat, friend: Caller) -> None:
    table, chair = sitting.table, sitting.table.chairs[seat]
    again = table.round is not None and table.round.stood_in.get(friend.id) == seat
    absence.check_newcomer(sitting, friend.id, approved=again)
    sitting.meet(friend)
    chair.stand_in, chair.asked = friend.id, 0
    if table.decision:
        sitting.round.sat.append(friend.id)
        sitting.round.stood_in[friend.id] = seat
    hello = f"{mention(chair.user or 0)} asks you to play {seat.title()} for a while."
    sitting.tell(friend.id, lines(f"{hello} `/leave` declines.", sitting.game.primer), silent=True)


def welcome_back(sitting: Sitting) -> None:
    for seat, chair in sitting.table.chairs.items():
        if chair.user and chair.away_until and chair.away_until <= sitting.now:
            chair.away_until = chair.stand_in = chair.absence = chair.offer_at = None
            chair.missed = chair.asked = 0
            table = sitting.table
            if table.decision and "idle" not in table.holds and seat in decisions.owing(sitting):
                continue  # They are about to be asked for an order.
            back = f"your time away is over, and you play {seat.title()} again. See `/status`."
            sitting.tell(chair.user, f"Welcome back: {back}", notice="turns", if_closed=back)
