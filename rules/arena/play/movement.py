"""The movement phase (A14, A15, A26)."""

from collections.abc import Mapping

from rules.arena.model.events import Bounced, Clash, Fault, Moved
from rules.arena.model.order import Jump, Move, Order
from rules.arena.play.behaviours import fault_of
from rules.arena.play.referee import Referee
from rules.game import Seat
from rules.grid import Cell

Bounce = tuple[Clash, tuple[Seat, ...]]


def move_all(referee: Referee, orders: Mapping[Seat, Order]) -> None:
    plans = {seat: orders[seat].moves for seat in referee.cells if orders[seat].moves}
    arrived = _beat(referee, {seat: moves[0] for seat, moves in plans.items()})
    second = {seat: moves[1] for seat, moves in plans.items() if len(moves) > 1}
    for seat in second:
        if seat not in arrived:
            referee.skip(seat, second[seat], Fault("first failed", referee.cells[seat]))
    if second:
        _beat(referee, {seat: move for seat, move in second.items() if seat in arrived})


def _beat(referee: Referee, moves: Mapping[Seat, Move]) -> list[Seat]:
    """Make these movements at once, and return who got there."""
    ends: dict[Seat, Cell] = {}
    for seat, move in moves.items():
        if fault := fault_of(referee.situation(seat), move):
            referee.skip(seat, move, fault)
        else:
            ends[seat] = move.end(referee.cells[seat])
    bounces = _bounces(referee.cells, ends)
    for seat, end in ends.items():
        start, move = referee.cells[seat], moves[seat]
        jump = isinstance(move, Jump)
        if isinstance(move, Jump):
            referee.spend(seat, referee.rules.by_verb[move.verb])
        if seat in bounces:
            cause, others = bounces[seat]
            referee.announce(
                Bounced(actor=seat, start=start, end=end, jump=jump, cause=cause, others=others)
            )
        else:
            referee.place(seat, end)
            referee.announce(Moved(actor=seat, start=start, end=end, jump=jump))
    return [seat for seat in ends if seat not in bounces]


def _bounces(cells: Mapping[Seat, Cell], ends: Mapping[Seat, Cell]) -> dict[Seat, Bounce]:
    occupants = {cell: seat for seat, cell in cells.items()}
    bounces: dict[Seat, Bounce] = {}
    while True:
        known = len(bounces)
        for seat, end in ends.items():
            if seat in bounces:
                continue
            occupant = occupants.get(end)
            if occupant and ends.get(occupant) == cells[seat]:
                bounces[seat] = ("trade", (occupant,))
            elif occupant and (occupant not in ends or occupant in bounces):
                bounces[seat] = ("occupied", (occupant,))
            elif rivals := [other for other in ends if ends[other] == end and other != seat]:
                bounces[seat] = ("same cell", tuple(rivals))
        if len(bounces) == known:
            return bounces
