"""What each of a GM's edits does. One that a secret makes pointless does nothing, in silence."""

from dataclasses import replace

from rules.airsoft.model.kits import kit_of
from rules.airsoft.model.state import without
from rules.airsoft.play.effects import add_card
from rules.airsoft.play.referee import Referee
from rules.game import Seat
from rules.grid import Cell


def move(referee: Referee, seat: Seat, cell: Cell) -> None:
    referee.set_figure(seat, cell=cell)


def damage(referee: Referee, seat: Seat, number: int) -> None:
    referee.set_figure(seat, damage=referee.field[seat].damage + number)
    _count_lives(referee, seat)


def heal(referee: Referee, seat: Seat, number: int) -> None:
    referee.set_figure(seat, damage=max(referee.field[seat].damage - number, 0))


def miss(referee: Referee, seat: Seat, number: int) -> None:
    referee.set_figure(seat, misses=number)


def chest(referee: Referee, *, full: bool) -> None:
    referee.set(field=replace(referee.field, chest_full=full))


def give(referee: Referee, seat: Seat, goods: str) -> None:
    if goods in referee.state.catalogue.card_named:
        add_card(referee, seat, goods)
    else:
        referee.set_secrets(seat, items=(*referee.secrets(seat).items, goods))


def take(referee: Referee, seat: Seat, goods: str) -> None:
    had = referee.secrets(seat)
    referee.set_secrets(seat, hand=without(had.hand, goods), items=without(had.items, goods))


def wire(referee: Referee, seat: Seat, cell: Cell) -> None:
    referee.set_secrets(seat, wires=(*referee.secrets(seat).wires, cell))


def unwire(referee: Referee, seat: Seat, cell: Cell) -> None:
    wires = referee.secrets(seat).wires
    referee.set_secrets(seat, wires=tuple(each for each in wires if each != cell))


def kit(referee: Referee, seat: Seat, goods: str) -> None:
    bought = kit_of(referee.state.catalogue, goods)
    referee.set_secrets(seat, kit=bought, items=bought.items)
    _count_lives(referee, seat)


def resign(referee: Referee, seat: Seat) -> None:
    referee.note("resigned", seat)
    referee.remove(seat)
    referee.end_if_decided()


def _count_lives(referee: Referee, seat: Seat) -> None:
    if referee.out_of_lives(seat):
        referee.eliminate(seat, None, "")
        referee.end_if_decided()
