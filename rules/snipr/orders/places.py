"""Finds the cells that an order's words point to, or says why they will not do."""

from collections.abc import Sequence

from rules.game import Refusal, Seat
from rules.grid import Cell, distance
from rules.snipr.explain.phrases import cell_list
from rules.snipr.model.board import bearing
from rules.snipr.model.routes import Route, Routes
from rules.snipr.model.state import Player, View
from rules.snipr.orders.prompt import hint
from rules.snipr.orders.reading import Typed
from rules.words import listed


def on_board(view: View, cell: Cell) -> Cell:
    if not view.board.has(cell):
        first, last = view.board.whole
        raise Refusal(f"That is off the board, which runs from {first} to {last}.")
    return cell


def obstacle(view: View, cell: Cell) -> str:
    """Why a cell is not free."""
    other = view.seen_at(cell)
    return f"{other.seat.title()} is on {cell}." if other else f"{cell} has a barricade."


def seated(view: View, seat: Seat) -> Player:
    seats = [player.seat for player in view.players]
    if seat not in seats:
        playing = listed(map(str.title, seats))
        raise Refusal(f"{seat.title()} is not in this round. The players are {playing}.")
    return view.player(seat)


def single(view: View, typed: Typed, verb: str) -> Cell | str:
    """The one cell or direction named. A player stands for their cell."""
    if len(typed.seats) == 1:
        return player_cell(view, typed)
    if len(typed.places) != 1 or typed.seats:
        raise Refusal(f"`{verb}` takes one direction or cell. {hint(view)}")
    place = typed.places[0]
    return on_board(view, place) if isinstance(place, Cell) else place


def player_cell(view: View, typed: Typed) -> Cell:
    """Any place named with them must agree."""
    cell = _cell_of(view, typed.seats[0])
    if typed.seats[1:] or typed.places not in ([], [cell], [bearing(view.me.at, cell)]):
        raise Refusal(
            f"{typed.seats[0].title()} is on {cell}. Name the player or a place, not both."
        )
    return cell


def neighbour(view: View, typed: Typed, verb: str, options: Sequence[Cell]) -> Cell:
    cell = _from(view, view.me.at, single(view, typed, verb))
    if distance(cell, view.me.at) != 1:
        raise Refusal(
            f"{cell} is not next to you at {view.me.at}. "
            f"`{verb}` reaches {cell_list(options, 'or')}."
        )
    return cell


def route(view: View, typed: Typed, routes: Routes) -> Route:
    cells = [routes.origin]
    for place in typed.places:
        cells.append(_from(view, cells[-1], place))
    # People often begin a route with the cell that they stand on.
    if len(cells) > 2 and cells[1] == routes.origin:
        del cells[0]
    if (fault := routes.first_fault(cells[1:])) is None:
        return tuple(cells[1:])
    before, cell = cells[fault : fault + 2]
    if cell in cells[: fault + 1]:
        raise Refusal(f"That route returns to {cell}. Use no cell twice, nor the one you start on.")
    if distance(before, cell) > 1:
        raise Refusal(f"{cell} is not next to {before}. Name every step, or just the end cell.")
    raise Refusal(f"{obstacle(view, cell)} A route goes over free cells only.")


def sites(view: View, typed: Typed) -> tuple[Cell, ...]:
    """The cells named for barricades. A direction means the neighbour that way."""
    cells = tuple(_from(view, view.me.at, place) for place in typed.places)
    empty = view.building_sites(view.me.at)
    for index, cell in enumerate(cells):
        if cell not in empty:
            choice = f"Pick from {cell_list(empty)}." if empty else "It has none: name no cell."
            raise Refusal(f"{cell} is not an empty cell of your zone. {choice}")
        if cell in cells[:index]:
            raise Refusal(f"You named {cell} twice. A cell takes one barricade.")
    return cells


def _from(view: View, here: Cell, place: Cell | str) -> Cell:
    return on_board(view, here.step(place) if isinstance(place, str) else place)


def _cell_of(view: View, seat: Seat) -> Cell:
    other = seated(view, seat)
    if seat == view.seat:
        raise Refusal(f"You are {seat.title()}. Name another player, a cell or a direction.")
    if other.cell is None:
        where = "hidden" if other.hidden else "not on the board"
        raise Refusal(f"{seat.title()} is {where}. Name a cell or a direction instead.")
    return other.cell
