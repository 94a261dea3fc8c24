"""Players can get a stuck table going, whether its GM has gone or will not act."""

from typing import Literal

from bot.host import decisions, holds, timing
from bot.host.posts import Button, mention
from bot.host.sitting import Sitting
from bot.host.table import Appeal, Caller, Hold, Table
from rules import durations
from rules.game import Refusal

# Long enough for a GM who looks in once a day to miss a day.
NOTICE = 2 * durations.DAY
_UNTIL_RESUMED: tuple[Hold, ...] = ("gm", "fault")


def _stuck_on(table: Table) -> Literal["clock", "sign-up"] | None:
    if table.phase == "closed":
        return None
    if any(hold in table.holds for hold in _UNTIL_RESUMED):
        return "clock"
    if table.phase != "signup":
        return "clock" if table.extended >= NOTICE else None
    others = any(chair.user not in (None, *table.gms) for chair in table.chairs.values())
    return "sign-up" if others else None


def buttons(sitting: Sitting) -> list[Button]:
    stuck = _stuck_on(sitting.table)
    if stuck is None or (stuck == "sign-up" and sitting.table.appeal):
        return []
    return [Button(label="Ask to play on" if stuck == "clock" else "Call the GM", action="appeal")]


def hint(sitting: Sitting) -> str:
    if _stuck_on(sitting.table) == "clock":
        return f"A player can ask to play on, and the clock runs in {durations.spoken(NOTICE)}."
    return f"A player can call them, and takes over if none answers in {durations.spoken(NOTICE)}."


def appeal(sitting: Sitting, caller: Caller) -> str:
    table, seat, stuck = sitting.table, sitting.seat_of(caller), _stuck_on(sitting.table)
    if stuck is None:
        raise Refusal("This table is not held up. `/status` shows where things stand.")
    if table.appeal:
        _vote(table.appeal, caller.id, table.appeal.ayes)
        return f"You are counted for going on. It is settled {timing.stamp(table.appeal.until)}."
    if not table.gms:
        _make_gm(sitting, caller.id, "This table has no GM")
        return "You are now this table's GM. `/gm` has your commands."
    table.appeal = Appeal(until=sitting.now + NOTICE, ayes=[caller.id])
    who, when = f"📣 {mention(caller.id)} ({seat.title()})", timing.stamp(table.appeal.until)
    if stuck == "sign-up":
        sitting.call_gms(
            f"{who} is waiting for a GM to start or close this table. If none answers by {when}, "
            "they become a GM too.",
            buttons=[Button(label="GM: I am here", action="wait")],
        )
        return f"The GM has been called. If none answers by {when}, you take over."
    table.contested = True
    others = [user for user in dict.fromkeys([*table.gms, *_players(table)]) if user != caller.id]
    sitting.say(
        f"{who} asks to play on. The clock runs again {when}, unless more players would rather "
        f"wait. If no GM answers, they also become one. {' '.join(map(mention, others))}",
        pings=others,
        buttons=[
            Button(label="Play on", action="appeal", style="go"),
            Button(label="I would rather wait", action="wait"),
        ],
    )
    return f"Everyone has been asked. Unless most would rather wait, the clock runs again {when}."


def oppose(sitting: Sitting, caller: Caller) -> str:
    """A player's vote to wait, or a GM's sign of life."""
    table = sitting.table
    if table.appeal is None:
        raise Refusal("That has been settled. `/status` shows where things stand.")
    table.appeal.answered |= table.is_gm(caller)
    if _stuck_on(table) == "sign-up":
        if not table.is_gm(caller):
            raise Refusal("Only one of this table's GMs can answer that.")
        return "Thank you. `/gm start` starts the round, and `/gm end` closes the table."
    if table.is_gm(caller) and table.seat_of(caller.id) is None:
        return "Noted, but only players have a vote. Tell them in the channel why you would wait."
    sitting.seat_of(caller)
    _vote(table.appeal, caller.id, table.appeal.noes)
    return f"You are counted for waiting. It is settled {timing.stamp(table.appeal.until)}."


def _vote(appeal: Appeal, user: int, side: list[int]) -> None:
    for other in (appeal.ayes, appeal.noes):
        if other is not side and user in other:
            other.remove(user)
    if user not in side:
        side.append(user)


def _players(table: Table) -> list[int]:
    return [chair.player for chair in table.chairs.values() if chair.player]


def drop_if_needless(sitting: Sitting) -> None:
    """After every change. Only those who still have a seat count, each seat once."""
    table, appeal = sitting.table, sitting.table.appeal
    if appeal is None:
        return
    stuck = _stuck_on(table)
    appeal.ayes, appeal.noes = (
        [user for user in side if table.seat_of(user)] for side in (appeal.ayes, appeal.noes)
    )
    if stuck == "sign-up" and appeal.answered:
        sitting.say("📣 A GM has answered the call.")
    elif stuck and appeal.ayes:
        return
    table.appeal = None


def decide(sitting: Sitting) -> None:
    table, appeal = sitting.table, sitting.table.appeal
    if appeal is None or sitting.now < appeal.until:
        return
    table.appeal = None
    ayes, noes = ({*map(table.seat_of, side)} for side in (appeal.ayes, appeal.noes))
    if len(noes) > len(ayes):
        table.contested = False
        sitting.say("📣 More players would rather wait, so the table does.")
        return
    if not appeal.answered and appeal.ayes[0] not in table.gms:
        _make_gm(sitting, appeal.ayes[0], "No GM has answered")
    if _stuck_on(table) == "clock":
        holds.release(sitting, *_UNTIL_RESUMED)
        _take_back_extensions(sitting)
        sitting.append("override", what="The players set the clock going again")
        sitting.say(f"▶️ The clock runs again, as the players asked.{holds.time_left(sitting)}")


def _take_back_extensions(sitting: Sitting) -> None:
    table = sitting.table
    table.extended = 0
    if table.decision:
        # Some will have looked away while the clock stood, so a whole turn's time is fair.
        decisions.set_deadline(sitting, decisions.allowed(sitting))
    elif table.phase == "break" and table.phase_ends:
        table.phase_ends = table.settings.after(sitting.now, table.settings.deadline)


def _make_gm(sitting: Sitting, user: int, why: str) -> None:
    table = sitting.table
    table.gms.append(user)
    # Nobody chose this GM, so they override nothing alone.
    table.settings = table.settings.model_copy(update={"agreement": True})
    sitting.append("override", what=f"{why}, so a player became one")
    sitting.say(
        f"⚖️ {why}, so {mention(user)} is now one, with `/gm start`, `/gm resume` and the rest.",
        pings=[user],
    )
