"""Taking orders, and then playing on until somebody has to be asked something."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.attack import agreements, apply, ballots, ending, hearings, own_cards, setup, stack, turn
from rules.attack.decisions import open_decision
from rules.attack.events import AttackEvent
from rules.attack.order import Order
from rules.attack.orders import read_order
from rules.attack.run import Run
from rules.attack.settings import Settings
from rules.attack.state import State, view_of
from rules.dice import Dice
from rules.game import Resolution, Seat

Result = Resolution[State, AttackEvent]


def start(
    seats: Sequence[Seat], settings: Settings, keepsakes: Mapping[Seat, str], dice: Dice
) -> Result:
    run = setup.deal(seats, settings, dice)
    for seat in run.table.seats:
        # Only the records of 1.0.0 have any.
        if kept := own_cards.read_keepsake(keepsakes.get(seat, "")):
            run.kept[seat] = kept
            run.note("kept", audience=(seat,), cards=tuple(card.name for card in kept))
    return advance(run)


def resolve(state: State, orders: Mapping[Seat, str], dice: Dice) -> Result:
    run = Run(state, dice)
    read = {
        seat: read_order(view_of(state, seat), orders[seat])
        for seat in state.table.seats
        if seat in orders
    }
    kind = next(iter(read.values())).kind
    if kind == "ballot":
        ballots.close_ballot(run, read)
    elif kind == "vote":
        hearings.close_vote(run, read)
    else:
        for seat, order in read.items():
            run.actor = seat
            _carry_out(run, seat, order)
    return advance(run)


def _carry_out(run: Run, seat: Seat, order: Order) -> None:
    match order.kind:
        case "set up":
            setup.carry_out(run, seat, order.steps)
        case "turn":
            run.plan = list(order.steps)
            run.set_turn(orders=run.table.turn.orders + 1)
        case "respond":
            stack.respond(run, seat, order.steps)
        case "choose":
            first, *rest = run.table.firings
            run.set(firings=(replace(first, aim=order.steps[0]), *rest), choosing=False)
        case "propose":
            hearings.propose(run, order.effects)
        case "decline":
            hearings.decline(run)
        case "offer":
            own_cards.show(run, seat, order.cards)
        case "forget":
            own_cards.forget(run, seat, order.cards)
        case "ask":
            run.set_player(seat, asked=order.asked)
            if order.asked == "never":
                stack.respond(run, seat, ())
            run.note("asked", audience=(seat,), text=agreements.ASKED[order.asked])
        case "team":
            agreements.wish_team(run, seat, order.seats)
        case "goal":
            agreements.wish_goal(run, seat, order.goal)


def advance(run: Run) -> Result:
    while run.table.outcome is None and _play_on(run):
        pass
    return run.finish()


def _play_on(run: Run) -> bool:
    """Does the most urgent thing that needs nobody, or gives False."""
    table = run.table
    if table.stage != "play":
        return setup.carry_on(run)
    if table.ballot or table.hearing:
        kind, seats = open_decision(table)
        if not seats:
            (ballots.close_ballot if kind == "ballot" else hearings.close_vote)(run, {})
        return not seats
    if table.firings:
        return apply.fire_next(run)
    run.actor = None
    if ending.settle(run):
        return True
    if not all(item.offered for item in table.stack):
        stack.open_window(run)
    elif not table.stack:
        run.set(window=())
        return turn.carry_on(run)
    elif table.window:
        return False
    else:
        stack.resolve_top(run)
    return True
