"""Players who go quiet or away, and the seats that they leave."""

from bot.host import decisions, holds, timing
from bot.host.posts import Button, mention
from bot.host.sitting import Sitting
from bot.host.table import Caller, Chair
from rules import durations
from rules.game import Refusal, Seat
from rules.words import counted

IDLE_TURNS = 3
LONGEST_AWAY = 90 * durations.DAY


def count_silence(sitting: Sitting, silent: list[Seat]) -> None:
    table = sitting.table
    people = {seat: chair for seat, chair in sitting.living_chairs().items() if chair.user}
    quiet = {seat: chair for seat, chair in people.items() if seat in silent}
    for chair in quiet.values():
        chair.missed += 1
    if quiet and all(chair.missed >= IDLE_TURNS for chair in people.values()):
        for chair in people.values():
            chair.missed = 0
        holds.place(sitting, "idle")
        sitting.say(
            f"💤 Nobody has ordered for {IDLE_TURNS} turns, so the table is going to sleep. "
            "Any order wakes it."
        )
        return
    for seat, chair in quiet.items():
        if chair.awaited and chair.missed >= table.settings.missed:
            _stop_waiting(sitting, seat, chair)


def _stop_waiting(sitting: Sitting, seat: Seat, chair: Chair) -> None:
    settings = sitting.table.settings
    chair.absence = "noticed"
    chair.offer_at = settings.after(sitting.now, settings.deadline)
    fate = "goes to a computer player" if settings.substitute else "is offered to a substitute"
    sitting.call_gms(
        f"{seat.title()} ({mention(chair.player or 0)}) has missed "
        f"{counted(chair.missed, 'turn')}, so the table no longer waits for them. Any order brings "
        f"them back. Unless a GM objects, the seat {fate} {timing.stamp(chair.offer_at)}.",
        buttons=[Button(label=f"GM: keep {seat.title()}'s seat", action="keep", arg=seat)],
    )


def offer_seats(sitting: Sitting) -> None:
    for seat, chair in list(sitting.table.chairs.items()):
        if chair.offer_at and chair.offer_at <= sitting.now:
            chair.offer_at, chair.absence = None, "offered"
            offer(sitting, seat)


def offer(sitting: Sitting, seat: Seat) -> None:
    """Find a seat in play another player."""
    table = sitting.table
    if table.phase != "playing" or seat not in sitting.living_chairs():
        return
    if level := table.settings.substitute:
        hand_over(sitting, seat, Chair(computer=level))
        sitting.say(f"🤖 The {level} computer player takes over {seat.title()}.")
        return
    queue = [user for user in table.queue if user not in sitting.round.sat]
    sitting.say(
        " ".join(
            [f"🪑 {seat.title()}'s seat is open: take it with `/join`.", *map(mention, queue)]
        ),
        buttons=[Button(label=f"Take {seat.title()}", action="join", arg=seat, style="go")],
        pings=queue,
    )


def hand_over(sitting: Sitting, seat: Seat, chair: Chair) -> None:
    """Whoever had the seat loses their orders and their view of its secrets."""
    table = sitting.table
    chair.told = table.steps
    table.chairs[seat] = chair
    if table.decision:
        table.decision.pending.pop(seat, None)
    if chair.user is None:
        return
    table.queue = [user for user in table.queue if user != chair.user]
    if table.decision:
        sitting.round.sat.append(chair.user)
        _leave_time(sitting, seat)
        holds.wake(sitting)


def _leave_time(sitting: Sitting, seat: Seat) -> None:
    """A newcomer should not miss a turn for arriving a minute before its deadline."""
    least = min(decisions.allowed(sitting), holds.LEAST_AFTER_HOLD)
    if seat in decisions.owing(sitting) and sitting.decision.deadline < sitting.now + least:
        decisions.set_deadline(sitting, least, reminder=False)


def check_newcomer(sitting: Sitting, user: int, *, approved: bool = False) -> None:
    """Refuses someone who would learn a second seat's secrets by sitting down."""
    if seat := sitting.table.seat_of(user):
        raise Refusal(f"{mention(user)} already plays {seat.title()} here: one seat each.")
    if sitting.table.phase != "playing":
        return
    if user in sitting.round.looked:
        raise Refusal(f"{mention(user)} has looked at this round's secrets, so cannot play in it.")
    if user in sitting.round.sat and not approved:
        raise Refusal(
            f"{mention(user)} has already had a seat in this round. "
            "A GM can approve another with `/gm replace`."
        )


def mark_present(sitting: Sitting, seat: Seat, user: int) -> None:
    """The seat's player has acted."""
    chair = sitting.table.chairs[seat]
    returned = chair.absence or (user == chair.user and chair.away_until)
    chair.missed, chair.absence, chair.offer_at = 0, None, None
    if user == chair.user:
        chair.away_until = chair.stand_in = None
    if returned:
        sitting.say(f"👋 {seat.title()} is back.")
    holds.wake(sitting)


def go_away(sitting: Sitting, caller: Caller, until: str, friend: Caller | None) -> str:
    seat = sitting.seat_of(caller)
    chair = sitting.table.chairs[seat]
    if chair.user != caller.id:
        raise Refusal("You are only standing in. `/leave` hands the seat back.")
    if until.strip().lower() in ("back", "now", "off", "cancel"):
        mark_present(sitting, seat, caller.id)
        return "Welcome back."
    moment = timing.parse_until(until, sitting.now, sitting.table.settings.timezone)
    if not sitting.now < moment <= sitting.now + LONGEST_AWAY:
        raise Refusal(f"Give a time in the next {durations.spoken(LONGEST_AWAY)}, or `/leave`.")
    if friend and friend.id != chair.stand_in:
        check_newcomer(sitting, friend.id)
        sitting.meet(friend)
        if sitting.table.decision:
            sitting.round.sat.append(friend.id)
    chair.away_until, chair.stand_in = moment, friend.id if friend else None
    chair.missed, chair.absence, chair.offer_at = 0, None, None
    meanwhile = f"{mention(friend.id)} plays the seat" if friend else "the table will not wait"
    sitting.say(
        f"🧳 {seat.title()} is away until {timing.stamp(moment)}. Meanwhile {meanwhile}.",
        pings=[friend.id] if friend else [],
    )
    return "Your seat is kept. Any order, or `/away back`, ends this early."


def welcome_back(sitting: Sitting) -> None:
    for seat, chair in sitting.table.chairs.items():
        if chair.user and chair.away_until and chair.away_until <= sitting.now:
            chair.away_until = chair.stand_in = chair.absence = chair.offer_at = None
            chair.missed = 0
            if sitting.table.decision:
                _leave_time(sitting, seat)
            back = f"your time away is over, and you play {seat.title()} again. See `/status`."
            sitting.tell(chair.user, f"Welcome back: {back}", notice="turns", if_closed=back)
