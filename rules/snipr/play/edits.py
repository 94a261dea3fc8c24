"""What each of a GM's edits does. One that runs into a hider is settled as a bump (S9)."""

from rules.game import Seat
from rules.grid import Cell, distance
from rules.snipr.model import events
from rules.snipr.model.state import Grenade, Item, packed
from rules.snipr.play.referee import Referee


def reveal(referee: Referee, seat: Seat) -> None:
    referee.reveal(seat, "edit")


def kill(referee: Referee, seat: Seat) -> None:
    referee.kill([referee.state.player(seat)], "edit")


def resign(referee: Referee, seat: Seat) -> None:
    referee.kill([referee.state.player(seat)], "resignation")


def aim(referee: Referee, seat: Seat, number: int) -> None:
    referee.set_player(seat, aim=number)


def count(referee: Referee, seat: Seat, item: Item, number: int) -> None:
    others = [each for each in referee.state.player(seat).kit if each != item]
    referee.set_player(seat, kit=packed(*others, *[item] * number))


def install(referee: Referee, seat: Seat, item: Item) -> None:
    referee.set_player(seat, installed=packed(*referee.state.player(seat).installed, item))


def uninstall(referee: Referee, seat: Seat, item: Item) -> None:
    installed = referee.state.player(seat).installed
    referee.set_player(seat, installed=tuple(each for each in installed if each != item))


def grenade(referee: Referee, seat: Seat, cell: Cell) -> None:
    state = referee.state
    due = state.turn + (state.players.index(state.player(seat)) < state.slot)
    referee.set(grenades=(*state.grenades, Grenade(seat, state.board.zone_of(cell), due)))


def defuse(referee: Referee, cell: Cell) -> None:
    referee.set(grenades=tuple(g for g in referee.state.grenades if not g.zone.covers(cell)))


def barricade(referee: Referee, cells: tuple[Cell, ...]) -> None:
    referee.raise_barricades(cells)


def clear(referee: Referee, cells: tuple[Cell, ...]) -> None:
    referee.remove_barricades(cells)
    referee.set(bodies=tuple(body for body in referee.state.bodies if body.cell not in cells))


def hide(referee: Referee, seat: Seat, cell: Cell) -> None:
    move(referee, seat, cell, hidden=True)


def move(referee: Referee, seat: Seat, cell: Cell, *, hidden: bool = False) -> None:
    if other := referee.occupant(cell, besides=seat):
        referee.reveal(other.seat, "bump")
        referee.reveal(seat, "bump")
        referee.announce(events.Edited(change=f"{seat.title()} stays put, as {cell} is taken."))
    elif hidden:
        referee.whisper(seat, events.HidAt(origin=referee.state.player(seat).at, cell=cell))
        referee.set_player(seat, cell=cell, hidden=True, trail=None)
    else:
        referee.arrive(seat, cell)


def revive(referee: Referee, seat: Seat, cell: Cell) -> None:
    """With no cell to stop in, a revived player who meets a hider takes the nearest open one."""
    state = referee.state
    blocked = state.blocked()
    free = [spot for spot in state.board.whole.cells() if spot not in blocked]
    for spot in sorted(free, key=lambda spot: distance(spot, cell)):
        if hider := referee.occupant(spot):
            referee.reveal(hider.seat, "bump")
            continue
        bodies = referee.state.bodies
        kit = [item for body in bodies if body.seat == seat for item in body.kit]
        referee.set(bodies=tuple(body for body in bodies if body.seat != seat))
        referee.set_player(seat, alive=True, kit=tuple(kit))
        if spot != cell:
            referee.announce(events.Edited(change=f"{seat.title()} comes back on {spot} instead."))
        referee.arrive(seat, spot)
        return
    referee.announce(events.Edited(change=f"{seat.title()} stays out, as no cell is left."))
