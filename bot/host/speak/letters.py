"""The DMs about play. A chair's `asked` and `told` keep any from saying a thing twice."""

from bot.host.model import history, timing
from bot.host.model.posts import Button, Picture, lines
from bot.host.model.sitting import Ending, Sitting, Taken
from bot.host.model.steps import Step
from bot.host.model.table import Chair
from bot.host.play import decisions
from bot.host.speak import scenes, wording
from rules.game import Seat


def count_receipt(sitting: Sitting, taken: Taken, last: int) -> None:
    """A receipt that stays in their DMs, and leaves nothing out, does for the turn's own DM."""
    chair = sitting.table.chairs[taken.seat]
    if taken.by_dm and chair.told >= taken.next_step - 1:
        chair.asked, chair.told = sitting.decision.id, last


def ask(sitting: Sitting) -> None:
    """Ask whoever has come to owe an answer, and remind the others when that is due."""
    for seat in decisions.at_hand(sitting) if sitting.reminder_due else ():
        _remind(sitting, seat, sitting.table.chairs[seat].player or 0)
    for seat in decisions.unasked(sitting) if "idle" not in sitting.table.holds else ():
        _ask(sitting, seat, sitting.table.chairs[seat])


def _remind(sitting: Sitting, seat: Seat, player: int) -> None:
    decision = sitting.decision
    due = f"your answer for **{decision.prompt.title}** is due {timing.stamp(decision.deadline)}."
    text = f"⏰ {seat.title()}, {due} {wording.hint(sitting, seat, player)}"
    sitting.tell(player, text, buttons=[decision.button()], notice="reminders", if_closed=due)


def _ask(sitting: Sitting, seat: Seat, chair: Chair) -> None:
    title, due, player = sitting.decision.prompt.title, wording.due(sitting), chair.player or 0
    chair.asked = sitting.decision.id
    steps = _unheard(sitting, seat, chair, len(sitting.round.seats), sitting.table.steps)
    since = scenes.last_scene(steps, steps[0].step) if steps else None
    keeping, first = sitting.game.keeping, any(step.kind == "setup" for step in steps)
    sitting.tell(
        player,
        lines(
            wording.story(sitting.game, steps, seat),
            keeping.remind(sitting.view(seat, player)) if keeping and first else "",
            f"**{title}: over to you, {seat.title()}**{due}.",
            f"{wording.hint(sitting, seat, player)} You can answer right here.",
        ),
        picture=Picture(step=sitting.round.position, since=since, seat=seat),
        buttons=sitting.decision.buttons(),
        notice="turns",
        if_closed=f"**{title}** is waiting for you{due}.",
    )


def whisper(sitting: Sitting) -> None:
    """A secret, such as a card drawn, should not wait for its holder's next turn."""
    game, steps = sitting.game, sitting.new_steps
    public = wording.story(game, steps)
    for seat, chair in _bystanders(sitting, sitting.table.chairs):
        if chair.player and chair.told < sitting.table.steps:
            secrets = [line for line in wording.story(game, steps, seat) if line not in public]
            if secrets:
                # No mention if DMs are closed: it would tell the channel that there is a secret.
                sitting.tell(chair.player, lines(secrets), notice="turns", silent=True)


def tell_fallen(sitting: Sitting) -> None:
    for seat, last in sitting.fallen.items():
        chair = (sitting.ending or sitting.table).chairs[seat]
        if chair.player is None or seat in sitting.game.living(sitting.state):
            continue
        steps = _unheard(sitting, seat, chair, 1, last) or [sitting.step(last)]
        turn, number = steps[-1].turn, sitting.round.number
        out = "you are out of this round."
        sitting.tell(
            chair.player,
            lines(wording.story(sitting.game, steps, seat), f"☠️ {seat.title()}, {out}"),
            picture=Picture(step=last, since=last, seat=seat),
            buttons=[
                Button(label="Why?", action="why", ref=turn, arg=str(number), style="main"),
                wording.rolls_button(steps[0].step, last),
            ],
            notice="turns",
            if_closed=f"{out} `/why turn:{turn} round:{number}` explains it.",
        )


def tell_survivors(sitting: Sitting, ending: Ending, result: str) -> None:
    for seat, chair in _bystanders(sitting, ending.chairs):
        if chair.player and chair.awaited:
            steps = _unheard(sitting, seat, chair, 1, ending.step)
            text = lines(wording.story(sitting.game, steps, seat), result)
            sitting.tell(chair.player, text, notice="turns", if_closed="the round is over.")


def _bystanders(sitting: Sitting, chairs: dict[Seat, Chair]) -> list[tuple[Seat, Chair]]:
    """The living, less whoever has just given an order and so gets a receipt."""
    actor = sitting.taken and sitting.taken.seat
    return [(seat, chairs[seat]) for seat in sitting.game.living(sitting.state) if seat != actor]


def _unheard(sitting: Sitting, seat: Seat, chair: Chair, turns: int, last: int) -> list[Step]:
    """Someone back from a long absence gets the last few turns; `/history` has the rest."""
    first = max(chair.told + 1, sitting.round.first_step)
    sitting.table.chairs[seat].told = sitting.table.steps
    return history.recent(sitting, first, last, turns)
