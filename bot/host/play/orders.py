"""Taking an order. Typing, slash commands and buttons all end here."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.host import flow
from bot.host.model import timing
from bot.host.model.limits import ORDER_CHARACTERS
from bot.host.model.posts import Button, Picture, Post, checksum, lines
from bot.host.model.sitting import Sitting
from bot.host.model.table import Caller, Decision, Pending
from bot.host.people import silence
from bot.host.play import decisions, holds, turns
from bot.host.speak import announcements, wording
from rules.game import Reading, Refusal, Seat
from rules.words import quote

# As Discord sends one, as it is copied from a post, or as a bare id.
_MENTION = re.compile(r"\\?<@\u200b?!?([0-9]{1,20})\\?>|@?\u200b?\b([0-9]{17,20})\b")


class Stale(Refusal):
    """An order or a button for a decision that has closed."""


@dataclass(frozen=True, slots=True)
class Receipt:
    post: Post
    preview: Callable[[], Sequence[str]] | None = None
    """Works out the odds, once the order is safe and the table is unlocked."""


def current(sitting: Sitting, decision_id: int) -> Decision:
    if sitting.decision.id != decision_id:
        raise Stale(f"That was for an earlier decision. It is now {sitting.decision.prompt.title}.")
    return sitting.decision


def without_mentions(sitting: Sitting, typed: str) -> str:
    """Whatever a game reads may end up in the record, which names no person."""
    table = sitting.table

    def seat(match: re.Match[str]) -> str:
        user = int(match[1] or match[2])
        is_person = match[1] or match[0][0] == "@" or user in table.names
        return f" {table.seat_of(user) or 'somebody'} " if is_person else match[0]

    return _MENTION.sub(seat, typed)


def read(sitting: Sitting, seat: Seat, typed: str, user: int | None = None) -> Reading:
    """Check an order, in which a player may be called by their mention or their name."""
    view, text = sitting.view(seat, user), without_mentions(sitting, typed)
    try:
        return sitting.game.check(view, text)
    except Refusal:
        # Names come second, so that a player called "Hold" or "Green" changes no order.
        renamed = _names_as_colours(sitting, text)
        if renamed == text:
            raise
    return sitting.game.check(view, renamed)


def _names_as_colours(sitting: Sitting, text: str) -> str:
    # A name that was copied from a post may have a break in it.
    table, text = sitting.table, text.replace("\N{ZERO WIDTH SPACE}", "")
    named: dict[str, list[Seat]] = {}
    for seat, chair in table.chairs.items():
        name = table.names.get(chair.player or 0, "").lower()
        if name and name not in sitting.game.seats:
            named.setdefault(name, []).append(seat)
    for name in sorted(named, key=len, reverse=True):
        if len(named[name]) == 1:
            # Never an order's first word: a name stands for a target, not for an action.
            pattern = rf"(?<=\S)(?:\s+@?|@){re.escape(name)}(?!\w)"
            text = re.sub(pattern, f" {named[name][0]}", text, flags=re.IGNORECASE)
    return text


def standing_order(sitting: Sitting, seat: Seat) -> Pending | None:
    if seat in sitting.decision.prompt.must:
        return sitting.decision.pending.get(seat)
    return sitting.table.chairs[seat].early_order


def give(sitting: Sitting, caller: Caller, typed: str, sent_at: float | None = None) -> Receipt:
    seat, decision = sitting.seat_of(caller), sitting.decision
    earlier = standing_order(sitting, seat)
    if sent_at is not None:
        _check_in_time(sitting, seat, sent_at, earlier)
    try:
        reading = read(sitting, seat, typed, caller.id)
        if not reading.off_record:
            check_can_send(sitting, seat, reading)
    except Refusal as refusal:
        stands = f"\nYour earlier order stands: {quote(earlier.text, 300)}" if earlier else ""
        raise Refusal(f"{refusal}{stands}") from None
    sitting.meet(caller)
    sitting.keep(caller.id, reading.keepsakes)
    if reading.off_record:
        return Receipt(sitting.post(f"✅ {reading.meaning}"))
    # Neither a whole file is kept, nor words that may name keepsakes which the table has not seen.
    if reading.keepsakes or len(typed) > ORDER_CHARACTERS:
        typed = reading.text
    sitting.actor = seat
    silence.mark_present(sitting, seat, caller.id)
    order = Pending(text=reading.text, typed=typed, user=caller.id, at=sent_at or sitting.now)
    replaced = earlier if earlier and not reading.at_once and earlier.text != order.text else None
    if replaced:
        order.both = _both(sitting, seat, replaced.text, order.text)
    view, position, steps = sitting.view(seat), sitting.round.position, sitting.table.steps
    place(sitting, seat, order, at_once=reading.at_once)
    flow.advance(sitting)

    read_as = [
        f"✅ **{decision.prompt.title}, {seat.title()}:** {quote(reading.text, 300)}",
        reading.meaning,
        *(f"⚠️ {warning}" for warning in reading.warnings),
    ]
    if sitting.table.steps > steps:
        return Receipt(_played(sitting, seat, read_as, steps + 1))
    post = _waiting(sitting, seat, read_as, replaced, order)
    post.picture = Picture(step=position, seat=seat, order=order.text)
    return Receipt(post, partial(sitting.game.preview, view, order.text))


def _check_in_time(sitting: Sitting, seat: Seat, sent_at: float, earlier: Pending | None) -> None:
    """A moment that lies ahead shows only that the machine's clock has been put back."""
    prompt = sitting.decision.prompt
    opened = sitting.decision.opened_at
    if prompt.takes_early_orders:
        opened = sitting.table.chairs[seat].orders_from
    if sent_at < opened <= sitting.now and seat in prompt.must:
        raise Stale(
            f"That was sent before {prompt.title} opened, so I have not used it. "
            "Look at the new position, and send it again if it still suits."
        )
    if earlier and sent_at < earlier.at <= sitting.now:
        raise Refusal(f"You sent a later order, which stands: {quote(earlier.text, 300)}")


def check_can_send(sitting: Sitting, seat: Seat, reading: Reading) -> None:
    decision = sitting.decision
    if seat not in (*decision.prompt.must, *decision.prompt.may):
        raise Refusal("You have nothing to decide just now. I will ask when you do.")
    if decision.redo:
        raise Refusal("This turn is being played again with the same orders, so they are fixed.")
    stopped = [hold for hold in sitting.table.holds if hold != "idle"]
    if reading.at_once and stopped:
        raise Refusal(f"That would act at once, and the clock is {holds.REASONS[stopped[0]]}.")


def place(sitting: Sitting, seat: Seat, order: Pending, *, at_once: bool) -> None:
    if at_once:
        turns.play_at_once(sitting, seat, order)
    elif seat in sitting.decision.prompt.must:
        sitting.decision.pending[seat] = order
    else:
        order.early = True
        sitting.table.chairs[seat].early_order = order


def _both(sitting: Sitting, seat: Seat, old: str, new: str) -> str | None:
    with suppress(Refusal):
        joined = sitting.game.check(sitting.view(seat), f"{old}; {new}")
        if joined.text not in (old, new) and not joined.at_once:
            return joined.text
    return None


def _waiting(
    sitting: Sitting, seat: Seat, read_as: list[str], replaced: Pending | None, order: Pending
) -> Post:
    decision = sitting.decision
    buttons = [decisions.order_button(sitting, "Change…")]
    if order.both:
        label, arg = f"Do both: {order.both}", checksum(order.both)
        buttons.insert(0, Button(label=label, action="both", ref=decision.id, arg=arg, style="go"))
    if seat not in decision.prompt.must:
        when = "It is kept for your next turn, and played if it is still legal then."
    elif sitting.table.holds:
        when = "The clock is stopped. You can change it until the turn resolves."
    elif decisions.owing(sitting):
        when = f"You can change it until all are in, or {timing.stamp(decision.deadline)}."
    else:
        when = f"All are in. The turn resolves <t:{int(decisions.resolves_at(sitting))}:R>."
    dropped = f"🔁 This replaces {quote(replaced.text, 300)}, which is dropped." if replaced else ""
    return sitting.post(lines(read_as, dropped, f"-# {when}"), buttons=buttons)


def _played(sitting: Sitting, seat: Seat, read_as: list[str], first: int) -> Post:
    """The receipt for an order that has been resolved already."""
    last = min(sitting.table.steps, sitting.unwatched_from or sitting.table.steps)
    steps = sitting.steps(first, last)
    post = sitting.post(
        lines(read_as, wording.story(sitting.game, steps, seat)),
        picture=Picture(
            step=sitting.round.position, since=announcements.last_scene(steps, first), seat=seat
        ),
    )
    if sitting.table.decision and seat in decisions.owing(sitting):
        prompt = sitting.decision.prompt
        post.text += f"\n**{prompt.title}: over to you**{decisions.due(sitting)}. {prompt.hint}"
        post.buttons = decisions.order_buttons(sitting)
        chair = sitting.table.chairs[seat]
        if sitting.change.read_dms and chair.told >= first - 1:
            chair.asked, chair.told = sitting.decision.id, last
    return post


def give_shortcut(sitting: Sitting, caller: Caller, decision_id: int, index: str) -> Receipt:
    for number, shortcut in enumerate(current(sitting, decision_id).prompt.shortcuts):
        if str(number) == index:
            return give(sitting, caller, shortcut.text)
    raise Stale("That button is not one of this turn's.")


def give_both(sitting: Sitting, caller: Caller, decision_id: int, offered: str) -> Receipt:
    current(sitting, decision_id)
    order = standing_order(sitting, sitting.seat_of(caller))
    if order is None or order.both is None or checksum(order.both) != offered:
        raise Stale("Your order has changed since that was offered. `/status` shows it.")
    return give(sitting, caller, order.both)
