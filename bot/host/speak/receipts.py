"""The private answer to an order, or to a GM's look. Wording one changes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.host.model import timing
from bot.host.model.posts import Button, Picture, Post, checksum, lines
from bot.host.model.sitting import Sitting, Taken
from bot.host.play import decisions
from bot.host.speak import queries, scenes, wording
from rules.words import quote


@dataclass(frozen=True, slots=True)
class Receipt:
    post: Post
    footer: str = ""
    odds: Callable[[], Sequence[str]] | None = None
    """It may be slow, so it is called once the order is safe and the table is unlocked."""
    last_step: int = 0
    """How far it tells the story."""
    asks_again: bool = False

    def finished(self, odds: Sequence[str] = ()) -> Post:
        return self.post.model_copy(update={"text": lines(self.post.text, odds, self.footer)})


def of(sitting: Sitting) -> Receipt | None:
    if seat := sitting.looked_at:
        post = queries.status(sitting, seat)
        post.text, post.buttons = f"-# What {seat.title()}'s player sees:\n{post.text}", []
        return Receipt(post)
    if (taken := sitting.taken) is None:
        return None
    read_as = lines(
        f"✅ **{taken.title}, {taken.seat.title()}:** {quote(taken.reading.text, 300)}",
        taken.reading.meaning,
        (f"⚠️ {warning}" for warning in taken.reading.warnings),
    )
    played = sitting.table.steps >= taken.next_step
    return (_played if played else _waiting)(sitting, taken, read_as)


def _waiting(sitting: Sitting, taken: Taken, read_as: str) -> Receipt:
    decision, order, old = sitting.decision, taken.order, taken.replaced
    buttons = [decision.button("Change…")]
    if order.both:
        label, arg = f"Do both: {order.both}", checksum(order.both)
        buttons.insert(0, Button(label=label, action="both", ref=decision.id, arg=arg, style="go"))
    if taken.seat not in decision.prompt.must:
        when = "It is kept for your next turn, and played if it is still legal then."
    elif sitting.table.holds:
        when = "The clock is stopped. You can change it until the turn resolves."
    elif decisions.owing(sitting):
        when = f"You can change it until all are in, or {timing.stamp(decision.deadline)}."
    else:
        when = f"All are in. The turn resolves <t:{int(decisions.resolves_at(sitting))}:R>."
    dropped = f"🔁 This replaces {quote(old.text, 300)}, which is dropped." if old else ""
    post = sitting.post(
        lines(read_as, dropped),
        picture=Picture(step=sitting.round.position, seat=taken.seat, order=order.text),
        buttons=buttons,
    )
    odds = partial(sitting.game.preview, sitting.view(taken.seat), order.text)
    return Receipt(post, f"-# {when}", odds)


def _played(sitting: Sitting, taken: Taken, read_as: str) -> Receipt:
    seat, last = taken.seat, sitting.unwatched_from or sitting.table.steps
    steps = sitting.steps(taken.next_step, last)
    since = scenes.last_scene(steps, taken.next_step)
    post = sitting.post(
        lines(read_as, wording.story(sitting.game, steps, seat)),
        picture=Picture(step=sitting.round.position, since=since, seat=seat),
    )
    if not (sitting.table.decision and seat in decisions.owing(sitting)):
        return Receipt(post)
    post.buttons = sitting.decision.buttons()
    over = f"**{sitting.decision.prompt.title}: over to you**{wording.due(sitting)}."
    hint = wording.hint(sitting, seat, taken.order.user)
    return Receipt(post, f"{over} {hint}", last_step=last, asks_again=True)
