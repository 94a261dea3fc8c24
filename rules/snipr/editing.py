"""Applies a checked edit. One that runs into a hider is settled as a bump (S9)."""

from rules.dice import Dice
from rules.game import Resolution, Seat
from rules.grid import Cell, distance
from rules.snipr import events
from rules.snipr.edits import Edit, meaning, parse_edit
from rules.snipr.events import AnyEvent
from rules.snipr.phrases import name
from rules.snipr.referee import Referee
from rules.snipr.state import Grenade, State, packed
from rules.snipr.turns import end_turn


def apply_edit(state: State, text: str, dice: Dice) -> Resolution[State, AnyEvent]:
    edit = parse_edit(text)
    referee = Referee(state, dice)
    if edit.verb == "hide":
        referee.announce(events.Edited(change=f"Put {name(edit.seat)} somewhere secret."))
    elif edit.verb not in ("resign", "kill", "reveal"):
        referee.announce(events.Edited(change=meaning(edit)))
    if edit.seat:
        _edit_player(referee, edit)
    else:
        _edit_cells(referee, edit)
    after = referee.state
    if not any(after.player(seat).alive for seat in after.deciding):
        end_turn(referee)
    return referee.resolution()


def _edit_player(referee: Referee, edit: Edit) -> None:
    state, seat = referee.state, edit.seat
    player = state.player(seat)
    match edit.verb:
        case "move" | "hide":
            _move(referee, seat, edit.cells[0], hidden=edit.verb == "hide")
        case "revive":
            _revive(referee, seat, edit.cells[0])
        case "reveal":
            referee.reveal(seat, "edit")
        case "kill" | "resign":
            referee.kill([player], "edit" if edit.verb == "kill" else "resignation")
        case "aim":
            referee.update(seat, aim=edit.number)
        case "set" if edit.item:
            others = [item for item in player.kit if item != edit.item]
            referee.update(seat, kit=packed(*others, *[edit.item] * edit.number))
        case "install" if edit.item:
            referee.update(seat, installed=packed(*player.installed, edit.item))
        case "uninstall":
            referee.update(seat, installed=tuple(i for i in player.installed if i != edit.item))
        case "grenade":
            due = state.turn + (state.players.index(player) < state.slot)
            grenade = Grenade(seat, state.board.zone_of(edit.cells[0]), due)
            referee.change(grenades=(*state.grenades, grenade))


def _edit_cells(referee: Referee, edit: Edit) -> None:
    state = referee.state
    match edit.verb:
        case "barricade":
            referee.raise_barricades(edit.cells)
        case "clear":
            referee.remove_barricades(edit.cells)
            referee.change(bodies=tuple(b for b in state.bodies if b.cell not in edit.cells))
        case "defuse":
            ticking = tuple(g for g in state.grenades if not g.zone.covers(edit.cells[0]))
            referee.change(grenades=ticking)


def _move(referee: Referee, seat: Seat, cell: Cell, *, hidden: bool) -> None:
    if other := referee.occupant(cell, besides=seat):
        referee.reveal(other.seat, "bump")
        referee.reveal(seat, "bump")
        referee.announce(events.Edited(change=f"{name(seat)} stays put, as {cell} is taken."))
    elif hidden:
        referee.whisper(seat, events.HidAt(origin=referee.state.player(seat).at, cell=cell))
        referee.update(seat, cell=cell, hidden=True, trail=None)
    else:
        referee.arrive(seat, cell)


def _revive(referee: Referee, seat: Seat, wanted: Cell) -> None:
    """With no cell to stop in, a revived player who meets a hider takes the nearest open one."""
    state = referee.state
    blocked = state.blocked()
    free = [cell for cell in state.board.whole.cells() if cell not in blocked]
    for cell in sorted(free, key=lambda cell: distance(cell, wanted)):
        if hider := referee.occupant(cell):
            referee.reveal(hider.seat, "bump")
            continue
        bodies = referee.state.bodies
        kit = [item for body in bodies if body.seat == seat for item in body.kit]
        referee.change(bodies=tuple(body for body in bodies if body.seat != seat))
        referee.update(seat, alive=True, kit=tuple(kit))
        if cell != wanted:
            referee.announce(events.Edited(change=f"{name(seat)} comes back on {cell} instead."))
        referee.arrive(seat, cell)
        return
    referee.announce(events.Edited(change=f"{name(seat)} stays out, as no cell is left."))
