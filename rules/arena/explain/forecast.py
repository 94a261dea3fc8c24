"""What an order would do if everyone else stayed put, as data for the receipt and its map."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from rules.arena.explain.exposure import Exposure, Standstill
from rules.arena.model.board import FLOOR
from rules.arena.model.items import Item
from rules.arena.model.order import Action, Order, order_of
from rules.arena.model.state import Grenade, Rocket, View
from rules.arena.play.closing import VOTE_CLOSE, VOTE_OPEN
from rules.arena.play.legality import Situation
from rules.game import Seat
from rules.grid import Cell, is_clear


@dataclass(frozen=True, slots=True)
class LineOfFire:
    """One attack or special. A throw, a swap and a cut have no `cells`, and end at their aim."""

    action: Action
    item: Item
    origin: Cell
    aim: Cell
    end: Cell
    cells: tuple[Cell, ...] = ()
    """Those that the shot can fly through."""
    clear: bool = True
    """False if the action cannot be made unless its target moves."""
    exposures: tuple[Exposure, ...] = ()
    """Everyone whom it may hurt."""
    leaves: Rocket | Grenade | None = None
    """What it leaves on the map."""

    @property
    def others(self) -> tuple[Seat, ...]:
        """Whom it may hurt besides its target."""
        return tuple(each.seat for each in self.exposures if each.seat != self.action.target)


@dataclass(frozen=True, slots=True)
class Threat:
    source: Rocket | Grenade
    exposure: Exposure


@dataclass(frozen=True, slots=True)
class Forecast:
    path: tuple[Cell, ...]
    """The start, then where each movement is planned to end."""
    stop: Cell
    """The last cell of `path` before one that someone stands on. Later actions start here."""
    lines: tuple[LineOfFire, ...]
    """In the order in which they happen."""
    sight: tuple[Cell, ...]
    """The cells with a clear line to the planned end."""
    threats: tuple[Threat, ...]
    """To a player who stays on the planned end, from the order's own rocket or grenade too."""

    @property
    def grenades(self) -> tuple[Grenade, ...]:
        return tuple(each.source for each in self.threats if isinstance(each.source, Grenade))

    @property
    def rockets(self) -> tuple[Rocket, ...]:
        return tuple(each.source for each in self.threats if isinstance(each.source, Rocket))


def forecast(view: View, text: str) -> Forecast | None:
    """For a canonical order. None for a loadout or a vote, and for a viewer who is not playing."""
    seat, cells = view.seat, view.cells()
    if not view.turn or seat is None or seat not in cells or text in (VOTE_CLOSE, VOTE_OPEN):
        return None
    order = order_of(text)
    path = tuple(order.path(cells[seat]))
    taken = [cell for other, cell in cells.items() if other != seat]
    *_, stop = takewhile(lambda cell: cell not in taken, path)

    before = Standstill(view, cells)
    after = Standstill(_after_cut(view, order), cells | {seat: stop})
    lines = (
        *(trace(before, after, seat, each, order.steps) for each in order.actions(after=False)),
        *(trace(after, after, seat, each, order.steps) for each in order.actions(after=True)),
    )
    arrived = after.with_player(seat, path[-1])
    board = arrived.position.board
    stops = partial(board.stops, occupied=tuple(arrived.cells.values()))
    sources = (*view.rockets, *view.grenades, *(line.leaves for line in lines if line.leaves))
    return Forecast(
        path=path,
        stop=stop,
        lines=lines,
        sight=tuple(cell for cell in board.cells() if is_clear(path[-1], cell, stops)),
        threats=tuple(threat for each in sources if (threat := _threat(arrived, seat, each))),
    )


def _after_cut(view: View, order: Order) -> View:
    for action in order.actions(after=False):
        if action.verb == "laser" and action.cell:
            return replace(view, board=view.board.with_terrain(action.cell, FLOOR))
    return view


def trace(
    now: Standstill, later: Standstill, seat: Seat, action: Action, steps: bool
) -> LineOfFire:
    """An action made with everyone standing as `now`, who then stand as `later`."""
    position, origin = now.position, now.cells[seat]
    aim = now.cells[action.target] if action.target else action.cell
    situation = Situation.of(position, seat, origin)
    item = situation.item(action.verb)
    assert aim and item
    line = LineOfFire(action, item, origin, aim, end=aim)

    if action.verb == "grenade":
        grenade = Grenade(seat, aim, position.turn + item.fuse)
        return replace(line, exposures=tuple(later.explosion(grenade)), leaves=grenade)
    if action.target and situation.action_fault(action, steps=steps):
        return replace(line, clear=False)
    if action.verb == "rocket":
        return _launch(now, later, line, Rocket(seat, origin, aim, origin, position.turn))
    if action.verb == "swap" or not action.target:
        return line
    cells = now.bullet_path(item, origin, aim)
    return replace(line, end=cells[-1], cells=cells, exposures=tuple(now.shot(item, origin, aim)))


def _launch(now: Standstill, later: Standstill, line: LineOfFire, rocket: Rocket) -> LineOfFire:
    course = now.course(rocket, launching=True)
    cells = tuple(cell for cell, turn in course.cells.items() if turn == rocket.fired_on)
    exposures, resting = now.burst(course), None
    if course.turn > rocket.fired_on:
        resting = replace(rocket, cell=cells[-1])
        course = later.course(resting)
        cells, exposures = (*cells[:-1], *course.cells), later.burst(course)
    end = course.burst or (cells[-1] if cells else line.origin)
    return replace(line, end=end, cells=cells, exposures=tuple(exposures), leaves=resting)


def _threat(arrived: Standstill, seat: Seat, source: Rocket | Grenade) -> Threat | None:
    if isinstance(source, Grenade):
        exposures = arrived.explosion(source)
    else:
        # Whoever shields the cell now may step aside.
        alone = replace(arrived, cells={seat: arrived.cells[seat]})
        exposures = [*alone.burst(alone.course(source)), *arrived.burst(arrived.course(source))]
    return next((Threat(source, each) for each in exposures if each.seat == seat), None)
