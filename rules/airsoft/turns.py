"""The course of a round: the shop, whose turn it is, and playing out an order (B1 to B4)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.airsoft import attacks, effects
from rules.airsoft.events import AirsoftEvent, Began, Equipped
from rules.airsoft.orders import AUTOPASS_OFF, AUTOPASS_ON, PASS
from rules.airsoft.plan import ATTACKS, Plan
from rules.airsoft.reading import read_plan
from rules.airsoft.referee import Referee
from rules.airsoft.settings import Settings
from rules.airsoft.shop import deal_kits, read_kit
from rules.airsoft.state import Field, Figure, Kit, Secrets, State, Step, Turn, view
from rules.dice import Dice
from rules.game import Outcome, Refusal, Resolution, Seat


def setup(
    seats: Sequence[Seat], settings: Settings, keepsakes: Mapping[Seat, str], dice: Dice
) -> Resolution[State, AirsoftEvent]:
    board, catalogue = settings.chosen_board, settings.chosen_set.catalogue
    if not 2 <= len(seats) <= len(board.terrain.spawns):
        raise Refusal("Airsoft is for two to four players.")
    spawns = dict(zip(seats, board.terrain.spawns, strict=False))
    order = tuple(dice.shuffled(seats))
    field = Field(board, tuple(Figure(seat, spawns[seat], spawns[seat]) for seat in order))
    ref = Referee(State(catalogue, settings.turn_limit, settings.response_seconds, field, {}), dice)
    ref.tell(Began(board=board.name, order=order, spawns=tuple(spawns[seat] for seat in order)))
    if settings.dealt_kits:
        _equip(ref, dict(zip(seats, deal_kits(catalogue, len(seats), dice.pick), strict=True)))
    return ref.result()


def resolve(
    state: State, orders: Mapping[Seat, str], dice: Dice
) -> Resolution[State, AirsoftEvent]:
    ref = Referee(state, dice)
    if state.turn is None:
        _equip(ref, {seat: read_kit(state.catalogue, text) for seat, text in orders.items()})
        return ref.result()
    window = state.turn.window
    seat, text = next(iter(orders.items()))
    if text in (AUTOPASS_ON, AUTOPASS_OFF):
        ref.update_secrets(seat, autopass=text == AUTOPASS_ON)
        ref.note("autopass_on" if text == AUTOPASS_ON else "autopass_off", seat, private=True)
    elif window and seat in window.asked:
        _answer(ref, {seat: orders[seat] for seat in window.asked})
    elif (plan := read_plan(view(state, seat), text)).only_cards:
        for step in plan.steps:
            effects.play_card(ref, seat, step)
    else:
        _take_turn(ref, plan)
    settle(ref)
    return ref.result()


def settle(ref: Referee) -> None:
    """After any change: closes a window that waits for nothing, and passes on an ended turn."""
    if ref.state.turn is None:
        return
    if (window := ref.turn.window) and not ref.state.outcome:
        asked = tuple(seat for seat in window.asked if attacks.may_answer(ref, seat))
        if asked and not attacks.hindrance(ref, window):
            ref.update_turn(window=replace(window, asked=asked))
        else:
            _close_window(ref)
    if ref.state.outcome:
        ref.update(turn=replace(ref.turn, window=None), rest=())
    elif ref.turn_over:
        _next_turn(ref)


def _equip(ref: Referee, kits: Mapping[Seat, Kit]) -> None:
    seats = [figure.seat for figure in ref.field.living]
    ref.update(secrets={seat: Secrets(kits[seat], kits[seat].items) for seat in seats})
    ref.note("ready", seats[0])
    for seat in seats:
        ref.tell(Equipped(actor=seat, audience=(seat,), kit=kits[seat]))
    ref.update(turn=Turn(seats[0], 1))
    ref.new_decision()


def _take_turn(ref: Referee, plan: Plan) -> None:
    _carry_out(ref, plan.steps)
    if not ref.events:
        ref.note("stayed", plan.me.seat)
    if plan.wire:
        effects.set_wire(ref, plan.me.seat, plan.wire.cells[0])


def _carry_out(ref: Referee, steps: tuple[Step, ...]) -> None:
    """Plays steps until the turn ends or someone has to be asked."""
    seat = ref.turn.seat
    for done, step in enumerate(steps, 1):
        if ref.stopped:
            return
        if step.verb == "pause" or (step.verb == "run" and not _can_run(ref, step)):
            ref.update_turn(paused=True)
            ref.new_decision()
            # Only the player hears why, for the cause may be their secret speed.
            ref.note("paused", seat)
            if step.verb == "run":
                ref.note("blocked", seat, private=True)
            return
        if step.verb == "run":
            ref.update_turn(spent=ref.turn.spent + len(step.route))
            effects.walk(ref, seat, step.route)
        elif step.verb == "play":
            effects.play_card(ref, seat, step)
        elif step.verb == "use":
            effects.use_gear(ref, seat, step)
        elif step.verb in ATTACKS:
            attacks.declare(ref, step)
            if ref.turn.window:
                ref.update(rest=steps[done:])
                return
    ref.end_turn_of(seat)


def _can_run(ref: Referee, run: Step) -> bool:
    """A hit or a card may have changed the board since the route was planned."""
    seat = ref.turn.seat
    return (
        effects.starts_here(ref, seat, run.route)
        and len(run.route) <= Plan.start(view(ref.state, seat)).points
        and ref.field.taken(seat).keys().isdisjoint(run.route)
    )


def _answer(ref: Referee, answers: Mapping[Seat, str]) -> None:
    """All chose on the same position; their cards act in turn order."""
    before = ref.state
    for seat, text in answers.items():
        card = None if text == PASS else read_plan(view(before, seat), text).steps[0]
        played = card is not None and effects.play_card(ref, seat, card)
        # To the others, a card that came to nothing must look like a pass.
        if not played and not ref.field[seat].out and not ref.state.outcome:
            ref.note("passed", seat)
    if not ref.state.outcome:
        _close_window(ref)


def _close_window(ref: Referee) -> None:
    window, rest = ref.turn.window, ref.state.rest
    assert window is not None
    ref.update(turn=replace(ref.turn, window=None), rest=())
    attacks.roll(ref, window)
    _carry_out(ref, rest)


def _next_turn(ref: Referee) -> None:
    seats = [figure.seat for figure in ref.field.figures]
    at, number = seats.index(ref.turn.seat), ref.turn.number
    while True:
        at = (at + 1) % len(seats)
        number += at == 0
        if number > ref.state.turn_limit:
            ref.end_round(_by_damage(ref.field))
            return
        figure = ref.field[seats[at]]
        if figure.out:
            continue
        boosts = replace(figure.boosts, cover=0, shield=0)
        ref.update_figure(figure.seat, boosts=boosts, misses=max(figure.misses - 1, 0))
        if not figure.misses:
            ref.update(turn=Turn(figure.seat, number))
            ref.new_decision()
            return
        ref.note("missed_turn", figure.seat)


def _by_damage(field: Field) -> Outcome:
    most = max(figure.dealt for figure in field.living)
    winners = tuple(figure.seat for figure in field.living if figure.dealt == most)
    return Outcome(winners, draw=len(winners) > 1, turn_limit=True)
