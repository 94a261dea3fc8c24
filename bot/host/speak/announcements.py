"""Telling the channel and the players what one change came to."""

from bot.host.model import history
from bot.host.model.posts import PAGE, Button, Picture, lines
from bot.host.model.sitting import Sitting
from bot.host.model.steps import Step
from bot.host.play import decisions
from bot.host.speak import board, wording
from rules.game import Seat


def everything(sitting: Sitting) -> None:
    table = sitting.table
    if sitting.unfinished and sitting.unwatched_from:
        _pass_over(sitting, sitting.unwatched_from)
        return
    if table.decision and sitting.actor and _actor_carries_on(sitting):
        table.chairs[sitting.actor].asked = table.decision.id
    elif table.decision:
        decisions.leave_time(sitting)
        if sitting.new_steps or _is_new_decision(sitting):
            news(sitting)
        if "idle" not in table.holds:
            for seat in decisions.unasked(sitting):
                _ask(sitting, seat)
    if table.decision and sitting.new_steps:
        _whisper(sitting)
    board.update(sitting)


def news(sitting: Sitting) -> None:
    """Post the steps that the channel has not heard of, and tell the fallen why."""
    table, current = sitting.table, sitting.round
    first = current.posted + 1
    steps = sitting.steps(first)
    current.posted = table.steps
    told = _story(sitting, steps)
    current.skipped_from = None
    if told or sitting.redraw or (table.decision and _is_new_decision(sitting)):
        buttons = _details(sitting, steps)
        picture = Picture(step=current.position, since=last_scene(steps, first))
        if table.decision:
            board.post(sitting, lines(told), buttons, picture=picture)
        else:
            sitting.say(lines(told), buttons=buttons, picture=picture)
    _tell_all_fallen(sitting)


def _pass_over(sitting: Sitting, alone: int) -> None:
    """Computers have far to go. Tell what the people saw, and keep the rest for the end."""
    current = sitting.round
    first, last = current.posted + 1, alone - 1
    if current.skipped_from is None:
        steps = sitting.steps(first, last)
        shown = sitting.step(alone).parent
        board.post(
            sitting,
            lines(_story(sitting, steps), "*No person is left, so the computers play on alone.*"),
            _details(sitting, steps),
            picture=Picture(step=shown, since=last_scene(steps, first)),
        )
        current.skipped_from = sitting.step(alone).turn
    current.posted = sitting.table.steps
    _tell_all_fallen(sitting)


def _tell_all_fallen(sitting: Sitting) -> None:
    fallen, sitting.fallen = sitting.fallen, {}
    for seat, step in fallen.items():
        if seat not in sitting.game.living(sitting.state):
            _tell_fallen(sitting, seat, step)


def details_button(first: int, last: int) -> Button:
    return Button(label="Every roll", action="rolls", ref=first, arg=str(last))


def _details(sitting: Sitting, steps: list[Step]) -> list[Button]:
    rolled = wording.story(sitting.game, steps, full=True) != wording.story(sitting.game, steps)
    return [details_button(steps[0].step, steps[-1].step)] if rolled else []


def _is_new_decision(sitting: Sitting) -> bool:
    return sitting.first_decision is None or sitting.first_decision.id != sitting.decision.id


def _actor_carries_on(sitting: Sitting) -> bool:
    """The same player goes on with the same turn, so its one post can wait."""
    before, now = sitting.first_decision, sitting.decision.prompt
    if before is None or sitting.fallen or not sitting.new_steps:
        return False
    if not before.prompt.silence_is_absence and now.takes_early_orders:
        return False  # They answered someone else's action, and their own turn only starts now.
    return before.prompt.turn == now.turn and before.prompt.must == now.must == (sitting.actor,)


def last_scene(steps: list[Step], first: int) -> int:
    """One picture can show a few players' turns, but not the same player's twice."""
    acted: set[Seat] = set()
    turn = None
    for step in reversed(steps):
        if step.kind == "undo" or (step.turn != turn and acted & step.orders.keys()):
            return step.step + 1
        if step.orders and not step.at_once:
            turn = step.turn
            acted |= step.orders.keys()
    return first


def _story(sitting: Sitting, steps: list[Step]) -> list[str]:
    game = sitting.game
    opening = [line for s in steps if s.kind == "setup" for line in wording.opening(sitting, s)]
    steps = [step for step in steps if step.kind != "undo"]  # It has had its own post.
    alone = [s for s in steps if sitting.unwatched_from and s.step >= sitting.unwatched_from]
    skipped = [step for step in alone if step.turn != alone[-1].turn]
    since = sitting.round.skipped_from
    if since is None and len(lines(wording.story(game, skipped))) < PAGE // 2:
        return [*opening, *wording.story(game, steps)]
    # What was passed over in earlier changes came before all of these steps.
    before = steps[: -len(alone)] if since is None else []
    after = alone[len(skipped) :] or steps[len(before) :]
    first = skipped[0].turn if since is None else since
    last = after[0].turn - 1 if after else sitting.step(sitting.round.position).turn
    return [
        *opening,
        *wording.story(game, before),
        f"*With no person left, turns {first} to {max(first, last)} played themselves out. "
        "`/history` shows any of them.*",
        *wording.story(game, after),
    ]


def _unheard(sitting: Sitting, seat: Seat, turns: int, last: int | None = None) -> list[Step]:
    """Someone back from a long absence gets the last few turns; `/history` has the rest."""
    chair, latest = sitting.table.chairs[seat], sitting.table.steps
    first, chair.told = max(chair.told + 1, sitting.round.first_step), latest
    return history.recent(sitting, first, last or latest, turns)


def _ask(sitting: Sitting, seat: Seat) -> None:
    prompt = sitting.decision.prompt
    sitting.table.chairs[seat].asked = sitting.decision.id
    steps = _unheard(sitting, seat, len(sitting.round.seats))
    due = decisions.due(sitting)
    since = last_scene(steps, steps[0].step) if steps else None
    player, keeping = sitting.table.chairs[seat].player or 0, sitting.game.keeping
    first = any(step.kind == "setup" for step in steps)
    sitting.tell(
        player,
        lines(
            wording.story(sitting.game, steps, seat),
            keeping.remind(sitting.view(seat, player)) if keeping and first else "",
            f"**{prompt.title}: over to you, {seat.title()}**{due}.",
            f"{prompt.hint} You can answer right here.",
        ),
        picture=Picture(step=sitting.round.position, since=since, seat=seat),
        buttons=decisions.order_buttons(sitting),
        notice="turns",
        if_closed=f"**{prompt.title}** is waiting for you{due}.",
    )


def _whisper(sitting: Sitting) -> None:
    """A secret, such as a card drawn, should not wait for its holder's next turn."""
    game, steps = sitting.game, sitting.new_steps
    public = wording.story(game, steps)
    for seat, chair in sitting.living_chairs().items():
        if chair.player and seat != sitting.actor and chair.told < sitting.table.steps:
            secrets = [line for line in wording.story(game, steps, seat) if line not in public]
            if secrets:
                # No mention if DMs are closed: it would tell the channel that there is a secret.
                sitting.tell(chair.player, lines(secrets), notice="turns", silent=True)


def _tell_fallen(sitting: Sitting, seat: Seat, last: int) -> None:
    player = sitting.table.chairs[seat].player
    if player is None:
        return
    steps = _unheard(sitting, seat, 1, last) or [sitting.step(last)]
    turn, number = steps[-1].turn, sitting.round.number
    out = "you are out of this round."
    sitting.tell(
        player,
        lines(wording.story(sitting.game, steps, seat), f"☠️ {seat.title()}, {out}"),
        picture=Picture(step=last, since=last, seat=seat),
        buttons=[
            Button(label="Why?", action="why", ref=turn, arg=str(number), style="main"),
            details_button(steps[0].step, last),
        ],
        notice="turns",
        if_closed=f"{out} `/why turn:{turn} round:{number}` explains it.",
    )


def tell_survivors(sitting: Sitting, result: str) -> None:
    """The fallen have heard already, and whoever gave the last order has its receipt."""
    for seat, chair in sitting.living_chairs().items():
        if chair.player and chair.awaited and seat != sitting.actor:
            steps = _unheard(sitting, seat, 1)
            story = wording.story(sitting.game, steps, seat)
            over = "the round is over."
            sitting.tell(chair.player, lines(story, result), notice="turns", if_closed=over)
