"""Private answers about the past, read from the steps as they were stored."""

from bot.host.model import history
from bot.host.model.posts import Picture, Post, lines
from bot.host.model.sitting import Sitting
from bot.host.model.steps import OVERRIDES, Step, seen
from bot.host.model.table import Caller
from bot.host.play import seats
from bot.host.speak import wording
from rules.game import Refusal, Seat
from rules.words import quote

MOST_DETAILED_STEPS = 40
LOG_LENGTH = 40


def _turn(sitting: Sitting, turn: int | None, round_number: int | None) -> list[Step]:
    played = history.turns(s for s in history.standing(sitting, round_number) if s.kind != "setup")
    turns = [number for number, each in played.items() if each.reported] or list(played)
    earlier = " For an earlier round, add `round`." * (sitting.round.number > 1)
    if not turns:
        raise Refusal(f"No turn has been played yet.{earlier}")
    found = played.get(turns[-1] if turn is None else turn)
    if not found:
        raise Refusal(f"There is no turn {turn}. Choose from {turns[0]} to {turns[-1]}.{earlier}")
    return list(map(sitting.step, found.steps))


def _viewer(sitting: Sitting, caller: Caller, step: Step) -> Seat | None:
    """In an earlier round, the caller's colour may have been somebody else's."""
    return sitting.viewer(caller) if step.step >= sitting.round.first_step else None


def turn(sitting: Sitting, caller: Caller, number: int, round_number: int | None) -> Post:
    steps = _turn(sitting, number, round_number)
    seat = _viewer(sitting, caller, steps[0])
    return sitting.post(
        lines(wording.story(sitting.game, steps, seat)) or "Nothing happened that you could see.",
        picture=Picture(step=steps[-1].step, since=steps[0].step, seat=seat),
        buttons=[wording.rolls_button(steps[0].step, steps[-1].step)],
    )


def rolls(sitting: Sitting, caller: Caller, first: int, last: int) -> Post:
    steps = sitting.steps(first, min(last, first + MOST_DETAILED_STEPS - 1))
    if not steps:
        raise Refusal("That turn is not in this table's history.")
    told = wording.story(sitting.game, steps, _viewer(sitting, caller, steps[0]), full=True)
    more = last >= first + MOST_DETAILED_STEPS and "-# `/history` has the turns after these."
    return sitting.post(lines(told, more or None) or "Nothing happened that you could see.")


def why(
    sitting: Sitting,
    caller: Caller,
    colour: str | None,
    number: int | None,
    round_number: int | None,
) -> Post:
    game, steps = sitting.game, _turn(sitting, number, round_number)
    viewer = _viewer(sitting, caller, steps[0])
    actor = seats.parse_colour(sitting, colour) if colour else None
    report = game.describe(seen(game, steps, viewer, actor))
    return sitting.post(
        lines(
            f"**{steps[0].title or f'Turn {steps[0].turn}'}**",
            _orders(sitting, caller, steps, actor),
            report.full or ["Nothing happened that you could see."],
            report.rules and ["**The rules**", *report.rules],
        ),
        picture=Picture(step=steps[-1].step, since=steps[0].step, seat=viewer, actor=actor),
    )


def _orders(sitting: Sitting, caller: Caller, steps: list[Step], actor: Seat | None) -> list[str]:
    """Each order as it was typed and as it was read, where it is no longer a secret."""
    in_play = sitting.table.phase == "playing" and steps[0].step >= sitting.round.first_step
    secret = sitting.game.lasting_secrets and in_play
    notes = sitting.services.store.history.notes(sitting.table.id, steps[0].step, steps[-1].step)
    typed = {(note.step, note.seat): note.text for note in notes}
    told = []
    for step in steps:
        for seat, order in step.orders.items():
            if actor not in (None, seat) or (secret and seat != sitting.viewer(caller)):
                continue
            how = "ordered"
            if words := typed.get((step.step, seat)):
                how = f"typed {quote(words, 200)}, read as"
            elif seat in step.late:
                how = "gave no order in time, so played"
            elif seat in step.by_gm:
                how = "was given, by a GM, the order"
            told.append(f"{seat.title()} {how} {quote(order, 200)}.")
    return told


def log(sitting: Sitting) -> Post:
    store, table_id = sitting.services.store, sitting.table.id
    stored = store.history.latest_steps(table_id, OVERRIDES, LOG_LENGTH)
    steps = [Step.model_validate_json(entry) for entry in stored]
    if not steps:
        return sitting.post("No GM has overridden anything at this table.")
    notes = store.history.notes(table_id, steps[0].step, steps[-1].step)
    said = {note.step: note.text for note in notes if not note.seat}
    entries = []
    for step in steps:
        who = "" if step.what[0].isupper() else "A GM "
        entries.append(f"<t:{step.moment()}:f> {said.get(step.step, f'{who}{step.what}.')}")
    more = f" (the last {LOG_LENGTH}; records hold the rest)" * (len(steps) == LOG_LENGTH)
    return sitting.post(lines(f"**Overrides**{more}", entries))
