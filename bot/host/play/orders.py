"""Taking an order. Typing, slash commands and buttons all end here."""

from contextlib import suppress
from functools import partial

from bot.host.model.limits import ORDER_CHARACTERS
from bot.host.model.posts import Post, checksum
from bot.host.model.sitting import Sitting, Taken
from bot.host.model.table import Caller, Decision, Pending
from bot.host.play import completion, holds, names, seats, turns
from rules.game import Reading, Refusal, Seat
from rules.words import quote


class Stale(Refusal):
    """An order or a button for a decision that has closed."""


def current(sitting: Sitting, decision_id: int) -> Decision:
    if sitting.decision.id != decision_id:
        raise Stale(f"That was for an earlier decision. It is now {sitting.decision.prompt.title}.")
    return sitting.decision


def read(sitting: Sitting, seat: Seat, typed: str, user: int | None = None) -> Reading:
    game, view = sitting.game, sitting.view(seat, user)
    only_players = partial(completion.takes_only_players, game, view, completion.stopwatch())
    return names.read(sitting, typed, partial(game.check, view), only_players)


def standing_order(sitting: Sitting, seat: Seat) -> Pending | None:
    if seat in sitting.decision.prompt.must:
        return sitting.decision.pending.get(seat)
    return sitting.table.chairs[seat].early_order


def give(
    sitting: Sitting, caller: Caller, typed: str, sent_at: float | None = None, dm: int = 0
) -> Post | None:
    """`dm` is the message that held it. Unless it is off the record, `speak` writes the receipt."""
    seat, title = sitting.seat_of(caller), sitting.decision.prompt.title
    earlier = standing_order(sitting, seat)
    if sent_at is not None:
        _check_in_time(sitting, seat, sent_at, earlier)
    try:
        reading = read(sitting, seat, typed, caller.id)
        if not reading.off_record:
            _check_can_send(sitting, seat, reading)
    except Refusal as refusal:
        stands = f"\nYour earlier order stands: {quote(earlier.text, 300)}" if earlier else ""
        raise Refusal(f"{refusal}{stands}") from None
    sitting.meet(caller)
    sitting.keep(caller.id, reading.keepsakes)
    if dm:  # Marked in the order's own transaction, so that no crash makes it count twice.
        sitting.change.read_dms.append((caller.id, dm))
    if reading.off_record:
        return sitting.post(f"✅ {reading.meaning}")
    # Neither a whole file is kept, nor words that may name keepsakes which the table has not seen.
    if reading.keepsakes or len(typed) > ORDER_CHARACTERS:
        typed = reading.text
    seats.mark_present(sitting, seat, caller.id)
    order = Pending(text=reading.text, typed=typed, user=caller.id, at=sent_at or sitting.now)
    replaced = earlier if earlier and not reading.at_once and earlier.text != order.text else None
    if replaced:
        order.both = _both(sitting, seat, replaced.text, order.text)
    sitting.taken = Taken(seat, title, reading, order, replaced, sitting.table.steps + 1, bool(dm))
    place(sitting, seat, order, at_once=reading.at_once)
    return None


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


def _check_can_send(sitting: Sitting, seat: Seat, reading: Reading) -> None:
    decision = sitting.decision
    if not decision.is_open_to(seat):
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


def give_shortcut(sitting: Sitting, caller: Caller, decision_id: int, index: str) -> Post | None:
    for number, shortcut in enumerate(current(sitting, decision_id).prompt.shortcuts):
        if str(number) == index:
            return give(sitting, caller, shortcut.text)
    raise Stale("That button is not one of this turn's.")


def give_both(sitting: Sitting, caller: Caller, decision_id: int, offered: str) -> Post | None:
    current(sitting, decision_id)
    order = standing_order(sitting, sitting.seat_of(caller))
    if order is None or order.both is None or checksum(order.both) != offered:
        raise Stale("Your order has changed since that was offered. `/status` shows it.")
    return give(sitting, caller, order.both)
