"""Closed tables are deleted after a stated time, with a week's warning."""

from bot.host.model import timing
from bot.host.model.sitting import Sitting
from rules import durations

WARNING = durations.WEEK
# With expiry off, look again now and then, in case the host has turned it on.
RECHECK = 30 * durations.DAY


def schedule(sitting: Sitting) -> None:
    kept = sitting.services.keep_days * durations.DAY
    wait = max(kept - WARNING, durations.HOUR) if kept else RECHECK
    sitting.table.phase_ends = sitting.now + wait
    sitting.table.warned_of_expiry = False


def _is_due(sitting: Sitting) -> bool:
    table = sitting.table
    return table.phase == "closed" and sitting.now >= (table.phase_ends or 0)


def has_expired(sitting: Sitting) -> bool:
    return _is_due(sitting) and sitting.table.warned_of_expiry and sitting.services.keep_days > 0


def warn(sitting: Sitting) -> None:
    table, kept = sitting.table, sitting.services.keep_days * durations.DAY
    if not _is_due(sitting):
        return
    if not kept:
        schedule(sitting)
        return
    table.warned_of_expiry, table.phase_ends = True, sitting.now + min(WARNING, kept)
    if table.round:
        sitting.say(
            f"The finished {sitting.game.title} table here will be deleted "
            f"{timing.stamp(table.phase_ends)}. Until then, the **Export the record** button "
            "under each round's result still works."
        )
