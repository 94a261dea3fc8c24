"""The board: who is ready and by when, and never what they ordered."""

from typing import Any

from bot.host.model import timing
from bot.host.model.posts import Button, checksum, lines
from bot.host.model.sitting import CLOSED, Sitting
from bot.host.model.table import Chair
from bot.host.people import appeals
from bot.host.play import decisions, holds, seats
from bot.host.speak import wording
from rules.game import Seat
from rules.words import counted, listed, literal


def post(sitting: Sitting, words: str, own_buttons: list[Button], **fields: Any) -> None:
    """Move the board to a new post, so that no old one looks as if it still waited."""
    table = sitting.table
    if table.board_digest:
        sitting.say("", edit=True, buttons=table.own_buttons)
    table.own_buttons, sitting.board_intro = own_buttons, None
    sitting.say(words, **_contents(sitting), **fields)


def update(sitting: Sitting) -> None:
    if sitting.board_intro is not None:
        post(sitting, sitting.board_intro or "**Where things stand**", [])
        return
    if _about_to_be_replaced(sitting):
        return
    before, contents = sitting.table.board_digest, _contents(sitting)
    if sitting.table.board_digest != before:
        sitting.say("", edit=True, **contents)


def _about_to_be_replaced(sitting: Sitting) -> bool:
    """The one player who owed has answered, so an edit would stand only for the grace."""
    decision = sitting.table.decision
    if decision is None or sitting.table.holds:
        return False
    return len(decision.prompt.must) == len(decision.pending) == 1


def _contents(sitting: Sitting) -> dict[str, Any]:
    buttons = [*_buttons(sitting), *appeals.buttons(sitting), *sitting.table.own_buttons]
    contents = {"board": text(sitting), "buttons": buttons}
    sitting.table.board_digest = checksum(repr(contents))
    return contents


def text(sitting: Sitting, seat: Seat | None = None, user: int | None = None) -> str:
    """With a seat, it is for that player's eyes."""
    table = sitting.table
    body = {"signup": _signup, "playing": _turn, "break": _break}.get(table.phase)
    if body is None:
        return CLOSED
    queue = listed(literal(table.names[user]) for user in table.queue)
    asked = ""
    if table.appeal and (table.contested or not table.appeal.answered):
        asked = timing.stamp(table.appeal.until)
    return lines(
        body(sitting),
        wording.hint(sitting, seat, user) if table.decision else "",
        (f"⏸️ The clock is {holds.REASONS[hold]}." for hold in table.holds),
        asked and f"📣 The players have asked to go on. It is settled {asked}.",
        table.obstacle,
        queue and f"Queue: {queue}",
    )


def _buttons(sitting: Sitting) -> list[Button]:
    joins = [
        Button(label=seat.title(), action="join", arg=seat, style="main")
        for seat in seats.on_offer(sitting)
    ]
    match sitting.table.phase:
        case "playing":
            return sitting.decision.buttons()
        case "signup":
            return joins
        case "break":
            number = sitting.round.number
            return [
                Button(label="Ready", action="ready", ref=number, style="go"),
                Button(label="Leave", action="leave", ref=number),
                *joins,
            ]
    return []


def _signup(sitting: Sitting) -> list[str]:
    table = sitting.table
    seated = [wording.seat_name(table, s, c) for s, c in table.chairs.items() if not c.vacant]
    seated += [f"🤖 {level} computer" for level in table.computers]
    wanted = max(table.settings.players - len(seated), 1)
    return [
        f"**Sign-up:** the game starts with {counted(wanted, 'more player')}.",
        *seated,
        "Tap a colour, or use `/join`.",
    ]


def _turn(sitting: Sitting) -> list[str]:
    table, decision = sitting.table, sitting.decision
    if table.holds:
        when = ""
    elif decisions.resolves_at(sitting) < decision.deadline:
        when = f" · all in, resolving <t:{int(decisions.resolves_at(sitting))}:R>"
    else:
        when = f" · due {timing.stamp(decision.deadline)}"
    answered = decision.redo.orders if decision.redo else decision.pending
    owed = [
        _line(sitting, seat, table.chairs[seat], ready=seat in answered)
        for seat in decision.prompt.must
    ]
    return [f"**{decision.prompt.title}**{when}", *owed]


def _break(sitting: Sitting) -> list[str]:
    table = sitting.table
    when = "when everyone is ready"
    if table.phase_ends and not table.holds:
        when += f", or {timing.stamp(table.phase_ends)}"
    return [
        f"**Round {sitting.round.number + 1}** starts {when}.",
        *(_line(sitting, s, c, ready=c.ready) for s, c in table.chairs.items() if not c.vacant),
        "Stay or `/leave`. A GM can change the rules with `/gm alter`.",
    ]


def _line(sitting: Sitting, seat: Seat, chair: Chair, *, ready: bool) -> str:
    name = wording.seat_name(sitting.table, seat, chair)
    if ready or chair.computer:
        return f"✅ {name} is ready"
    if chair.awaited and chair.is_asking_friend:
        return f"⏳ {name} is away, and has asked a friend to play"
    if chair.awaited:
        return f"⏳ {name}"
    if chair.away_until and not chair.absence:
        return f"🧳 {name} is away until <t:{int(chair.away_until)}:d>"
    return f"🪑 {name}: `/join` takes it" if chair.vacant else f"💤 {name} is not waited for"
