"""Stopping and restarting a table's clock."""

from bot.host.model import timing
from bot.host.model.limits import REASON_CHARACTERS
from bot.host.model.posts import mention
from bot.host.model.sitting import Sitting
from bot.host.model.table import Caller, Hold
from bot.host.play import decisions
from rules import durations
from rules.game import Refusal
from rules.words import literal

LONGEST_BLOCK = 30 * durations.DAY

REASONS: dict[Hold, str] = {
    "gm": "paused by a GM, until `/gm resume`",
    "idle": "asleep, until a player sends an order",
    "dispute": "held for a dispute, until `/gm resume` or for a day at most",
    "blocked": "stopped, because I cannot post in the channel",
    "fault": "stopped by a bug, until `/gm resume`",
}


def place(sitting: Sitting, reason: Hold, until: float | None = None) -> None:
    table = sitting.table
    if not table.holds:
        table.held_since = sitting.now
    table.holds[reason] = until


def release(sitting: Sitting, *reasons: Hold) -> bool:
    """Returns whether that set the clock going again."""
    table = sitting.table
    was_held = bool(table.holds)
    table.holds = {hold: until for hold, until in table.holds.items() if hold not in reasons}
    if table.holds or not was_held:
        return False
    lost = sitting.now - table.held_since
    if decision := table.decision:
        left = decision.deadline - max(table.held_since, decision.opened_at)
        least = decisions.least_time(sitting)
        decisions.set_deadline(sitting, max(left, least), reminder=decision.remind_at is not None)
        decision.all_in_at = None
    elif table.phase_ends:
        table.phase_ends = table.settings.after(table.phase_ends, lost)
    for chair in table.chairs.values():
        chair.offer_at = chair.offer_at and chair.offer_at + lost
    return True


def time_left(sitting: Sitting) -> str:
    decision = sitting.table.decision
    return f" Orders are due {timing.stamp(decision.deadline)}." if decision else ""


def release_expired(sitting: Sitting) -> None:
    until = sitting.table.holds.get("dispute")
    if until and until <= sitting.now and release(sitting, "dispute"):
        sitting.say(f"▶️ The dispute's day is up, and the clock runs again.{time_left(sitting)}")


def wake(sitting: Sitting) -> None:
    """A person has acted."""
    sitting.table.unanswered = 0
    if "idle" in sitting.table.holds and release(sitting, "idle"):
        sitting.say(f"▶️ The table is awake again.{time_left(sitting)}")


def dispute(sitting: Sitting, caller: Caller, reason: str) -> str:
    seat = sitting.seat_of(caller)
    if sitting.table.phase != "break":  # The last turn can be disputed too.
        sitting.require_play()
    if caller.id in sitting.round.disputed:
        raise Refusal("You have used your dispute for this round. Ask the GM in the channel.")
    sitting.round.disputed.append(caller.id)
    until = sitting.now + durations.DAY
    place(sitting, "dispute", until)
    grounds = f": {literal(reason, REASON_CHARACTERS)}" if reason.strip() else "."
    sitting.call_gms(
        f"✋ {mention(caller.id)} ({seat.title()}) disputes the play{grounds}\n"
        f"The clock is held until a GM's `/gm resume`, or {timing.stamp(until)}."
    )
    return "The GM has been called, and the clock is held. `/why` shows how an action was decided."


def block(sitting: Sitting, fix: str) -> None:
    """Posts cannot reach the channel, so nobody may lose a turn. Each cause is told once."""
    table = sitting.table
    until = table.holds.get("blocked")
    if table.phase == "closed" or (until and table.obstacle == fix):
        return
    until, table.obstacle = until or sitting.now + LONGEST_BLOCK, fix
    place(sitting, "blocked", until)
    for gm in table.gms:
        sitting.tell(
            gm,
            f"⚠️ I cannot post at your table. {fix} The clock has stopped and nothing is lost. "
            "I try again whenever anyone uses a command there. "
            f"If I still cannot by {timing.stamp(until)}, the table closes.",
        )


def unblock(sitting: Sitting) -> None:
    sitting.table.obstacle = ""
    if "blocked" in sitting.table.holds and release(sitting, "blocked"):
        sitting.say(f"▶️ I can post here again, and the clock runs.{time_left(sitting)}")
