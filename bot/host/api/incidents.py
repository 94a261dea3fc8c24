"""What Discord has done to a table, as jobs for `Host.change`."""

from collections.abc import Callable

from bot.host.model import timing
from bot.host.model.posts import mention
from bot.host.model.sitting import Sitting
from bot.host.people.departures import roll, see_off
from bot.host.play import holds, rounds
from rules import durations

__all__ = ["roll", "see_off"]

LONGEST_BLOCK = 30 * durations.DAY


def block(sitting: Sitting, fix: str) -> None:
    """Posts cannot reach the channel, so nobody may lose a turn. Each cause is told once."""
    table = sitting.table
    until = table.holds.get("blocked")
    if table.phase == "closed" or (until and table.obstacle == fix):
        return
    until, table.obstacle = until or sitting.now + LONGEST_BLOCK, fix
    holds.place(sitting, "blocked", until)
    _tell_gms(
        sitting,
        f"⚠️ I cannot post at your table. {fix} The clock has stopped and nothing is lost. "
        "I try again whenever anyone uses a command there. "
        f"If I still cannot by {timing.stamp(until)}, the table closes.",
    )


def unblock(sitting: Sitting) -> None:
    sitting.table.obstacle = ""
    if "blocked" in sitting.table.holds and holds.release(sitting, "blocked"):
        sitting.say(f"▶️ I can post here again, and the clock runs.{holds.time_left(sitting)}")


def channel_deleted(sitting: Sitting) -> None:
    if sitting.table.phase != "closed":  # The gateway and a failed post may both report it.
        rounds.close(sitting)
        _tell_gms(sitting, "Your table's channel was deleted, so it has closed. See `/new`.")


def pictures_refused(sitting: Sitting, why: str | None) -> None:
    """`why` is None once they get through again."""
    sitting.table.lacks_pictures = why is not None
    if why:
        news = f"⚠️ Your table's posts go without their pictures. {why}"
        _tell_gms(sitting, f"{news} Play goes on, and a player can DM me `map`.")


def dm_refused(sitting: Sitting, row: int, user: int, instead: str | None) -> None:
    sitting.change.settled_posts.append(row)
    if instead and sitting.table.seat_of(user):
        sitting.say(f"{mention(user)}, {instead}", pings=[user])


def board_lost(sitting: Sitting, row: int, is_needed: Callable[[], bool]) -> None:
    """Its message is gone, or too old to edit. `is_needed` is asked while the table is locked."""
    sitting.change.settled_posts.append(row)
    if sitting.table.phase != "closed" and is_needed():
        sitting.board_intro = ""


def _tell_gms(sitting: Sitting, text: str) -> None:
    for gm in sitting.table.gms:
        sitting.tell(gm, text)
