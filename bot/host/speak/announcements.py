"""What a change came to, worded once the game has advanced: posts, DMs and the receipt."""

from bot.host.model import history
from bot.host.model.posts import PAGE, Button, Picture, lines, split
from bot.host.model.sitting import Ending, Sitting
from bot.host.model.steps import Step
from bot.host.speak import board, letters, receipts, scenes, wording
from bot.host.speak.receipts import Receipt
from rules.game import Seat


def everything(sitting: Sitting) -> Receipt | None:
    table, receipt = sitting.table, receipts.of(sitting)
    if sitting.unfinished and sitting.unwatched_from:
        _pass_over(sitting, sitting.unwatched_from)
    else:
        if sitting.ending:
            _end_round(sitting, sitting.ending)
        elif table.decision:
            _go_on(sitting, receipt)
        board.update(sitting)
    _fill_outbox(sitting)
    return receipt


def _go_on(sitting: Sitting, receipt: Receipt | None) -> None:
    taken = sitting.taken
    if taken and receipt and receipt.asks_again:
        letters.count_receipt(sitting, taken, receipt.last_step)
    if taken and _carries_on(sitting, taken.seat):
        sitting.table.chairs[taken.seat].asked = sitting.decision.id
    else:
        if sitting.new_steps or _is_new_decision(sitting):
            _report(sitting, sitting.table.steps)
        letters.ask(sitting)
    letters.whisper(sitting)


def _end_round(sitting: Sitting, ending: Ending) -> None:
    current, result = sitting.round, wording.result(sitting, ending.outcome, ending.chairs)
    sitting.posts, since = sitting.posts[: ending.posts], sitting.posts[ending.posts :]
    _report(sitting, ending.step - 1)
    letters.tell_survivors(sitting, ending, lines(result, ending.why))
    sitting.posts += since
    summary = lines(
        result,
        ending.why,
        sitting.game.summary(history.events(sitting)),
        wording.scores(sitting.table),
        f"-# Seed: `{'`, `'.join(current.seeds)}`",
        f"-# Last hash: `{current.chain}`. `/export` gives the record to check.",
    )
    export = Button(label="Export the record", action="export", ref=current.number)
    board.post(sitting, summary, [export], replay=current.number)


def _fill_outbox(sitting: Sitting) -> None:
    counts = sitting.table.post_counts
    for destination, post in sitting.posts:
        for part in split(post):
            if not part.edit:
                counts[destination] = counts.get(destination, 0) + 1
                part.marker = f"{sitting.table.id}.{counts[destination]}"
            sitting.change.posts.append((destination, part.model_dump_json(exclude_defaults=True)))


def _report(sitting: Sitting, last: int) -> None:
    """Post the steps that the channel has not heard of, and tell the fallen why."""
    table, current = sitting.table, sitting.round
    first = current.posted + 1
    steps = sitting.steps(first, last)
    current.posted = table.steps
    told = _story(sitting, steps)
    current.skipped_from = None
    if told or sitting.redraw or (table.decision and _is_new_decision(sitting)):
        buttons = _details(sitting, steps)
        picture = Picture(step=current.position, since=scenes.last_scene(steps, first))
        if table.decision:
            board.post(sitting, lines(told), buttons, picture=picture)
        else:
            sitting.say(lines(told), buttons=buttons, picture=picture)
    letters.tell_fallen(sitting)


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
            picture=Picture(step=shown, since=scenes.last_scene(steps, first)),
        )
        current.skipped_from = sitting.step(alone).turn
    current.posted = sitting.table.steps
    letters.tell_fallen(sitting)


def _details(sitting: Sitting, steps: list[Step]) -> list[Button]:
    rolled = wording.story(sitting.game, steps, full=True) != wording.story(sitting.game, steps)
    return [wording.rolls_button(steps[0].step, steps[-1].step)] if rolled else []


def _is_new_decision(sitting: Sitting) -> bool:
    return sitting.first_decision is None or sitting.first_decision.id != sitting.decision.id


def _carries_on(sitting: Sitting, seat: Seat) -> bool:
    """The same player goes on with the same turn, so its one post can wait."""
    before, now = sitting.first_decision, sitting.decision.prompt
    if before is None or sitting.fallen or not sitting.new_steps:
        return False
    if not before.prompt.silence_is_absence and now.takes_early_orders:
        return False  # They answered someone else's action, and their own turn only starts now.
    return before.prompt.turn == now.turn and before.prompt.must == now.must == (seat,)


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
