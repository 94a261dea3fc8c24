"""The course of a round: the shop, whose turn it is, and playing out an order (B1 to B4)."""

from collections.abc import Mapping
from dataclasses import replace

from rules.airsoft.model.kits import kit_of
from rules.airsoft.model.order import ATTACKS, AUTOPASS_OFF, AUTOPASS_ON, PASS
from rules.airsoft.model.plan import Plan
from rules.airsoft.model.state import Field, State, Step, Turn, view_of
from rules.airsoft.play import attacks, effects
from rules.airsoft.play.referee import Referee, Resolved
from rules.airsoft.play.setup import equip
from rules.dice import Dice
from rules.game import Outcome, Seat


def resolve(state: State, orders: Mapping[Seat, str], dice: Dice) -> Resolved:
    referee = Referee(state, dice)
    if state.turn is None:
        equip(referee, {seat: kit_of(state.catalogue, text) for seat, text in orders.items()})
        return referee.resolution()
    window = state.turn.window
    seat, text = next(iter(orders.items()))
    if text in (AUTOPASS_ON, AUTOPASS_OFF):
        referee.set_secrets(seat, autopass=text == AUTOPASS_ON)
        referee.note("autopass_on" if text == AUTOPASS_ON else "autopass_off", seat, private=True)
    elif window and seat in window.asked:
        _answer(referee, {seat: orders[seat] for seat in window.asked})
    elif (plan := Plan.of(view_of(state, seat), text)).only_cards:
        for step in plan.steps:
            effects.play_card(referee, seat, step)
    else:
        _take_turn(referee, plan)
    settle(referee)
    return referee.resolution()


def settle(referee: Referee) -> None:
    """After any change: closes a window that waits for nothing, and passes on an ended turn."""
    if referee.state.turn is None:
        return
    if (window := referee.turn.window) and not referee.state.outcome:
        asked = tuple(seat for seat in window.asked if attacks.may_answer(referee, seat))
        if asked and not attacks.hindrance(referee, window):
            referee.set_turn(window=replace(window, asked=asked))
        else:
            _close_window(referee)
    if referee.state.outcome:
        referee.set(turn=replace(referee.turn, window=None), rest=())
    elif referee.turn_over:
        _next_turn(referee)


def _take_turn(referee: Referee, plan: Plan) -> None:
    _carry_out(referee, plan.steps)
    if not referee.events:
        referee.note("stayed", plan.me.seat)
    if plan.wire:
        effects.set_wire(referee, plan.me.seat, plan.wire.cells[0])


def _carry_out(referee: Referee, steps: tuple[Step, ...]) -> None:
    """Plays steps until the turn ends or someone has to be asked."""
    seat = referee.turn.seat
    for done, step in enumerate(steps, 1):
        if referee.stopped:
            return
        if step.verb == "pause" or (step.verb == "run" and not _can_run(referee, step)):
            referee.set_turn(paused=True)
            referee.new_decision()
            # Only the player hears why, for the cause may be their secret speed.
            referee.note("paused", seat)
            if step.verb == "run":
                referee.note("blocked", seat, private=True)
            return
        if step.verb == "run":
            referee.set_turn(spent=referee.turn.spent + len(step.route))
            effects.walk(referee, seat, step.route)
        elif step.verb == "play":
            effects.play_card(referee, seat, step)
        elif step.verb == "use":
            effects.use_gear(referee, seat, step)
        elif step.verb in ATTACKS:
            attacks.declare(referee, step)
            if referee.turn.window:
                referee.set(rest=steps[done:])
                return
    referee.end_turn_of(seat)


def _can_run(referee: Referee, run: Step) -> bool:
    """A hit or a card may have changed the board since the route was planned."""
    seat = referee.turn.seat
    return (
        effects.starts_here(referee, seat, run.route)
        and len(run.route) <= Plan.start(view_of(referee.state, seat)).points
        and referee.field.taken(seat).keys().isdisjoint(run.route)
    )


def _answer(referee: Referee, answers: Mapping[Seat, str]) -> None:
    """All chose on the same position; their cards act in turn order."""
    before = referee.state
    for seat, text in answers.items():
        card = None if text == PASS else Plan.of(view_of(before, seat), text).steps[0]
        played = card is not None and effects.play_card(referee, seat, card)
        # To the others, a card that came to nothing must look like a pass.
        if not played and not referee.field[seat].out and not referee.state.outcome:
            referee.note("passed", seat)
    if not referee.state.outcome:
        _close_window(referee)


def _close_window(referee: Referee) -> None:
    window, rest = referee.turn.window, referee.state.rest
    assert window is not None
    referee.set(turn=replace(referee.turn, window=None), rest=())
    attacks.roll(referee, window)
    _carry_out(referee, rest)


def _next_turn(referee: Referee) -> None:
    seats = [figure.seat for figure in referee.field.figures]
    at, number = seats.index(referee.turn.seat), referee.turn.number
    while True:
        at = (at + 1) % len(seats)
        number += at == 0
        if number > referee.state.turn_limit:
            referee.end_round(_by_damage(referee.field))
            return
        figure = referee.field[seats[at]]
        if figure.out:
            continue
        boosts = replace(figure.boosts, cover=0, shield=0)
        referee.set_figure(figure.seat, boosts=boosts, misses=max(figure.misses - 1, 0))
        if not figure.misses:
            referee.set(turn=Turn(figure.seat, number))
            referee.new_decision()
            return
        referee.note("missed_turn", figure.seat)


def _by_damage(field: Field) -> Outcome:
    most = max(figure.dealt for figure in field.living)
    winners = tuple(figure.seat for figure in field.living if figure.dealt == most)
    return Outcome(winners, draw=len(winners) > 1, turn_limit=True)
