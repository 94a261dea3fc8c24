"""The start of a round: spawns, the order of play, and kits (B1, B2)."""

from collections.abc import Mapping, Sequence

from rules.airsoft.model.events import Began, Equipped
from rules.airsoft.model.kits import deal_kits
from rules.airsoft.model.settings import Settings
from rules.airsoft.model.state import Field, Figure, Kit, Secrets, State, Turn
from rules.airsoft.play.referee import Referee, Resolved
from rules.dice import Dice
from rules.game import Refusal, Seat


def setup(
    seats: Sequence[Seat], settings: Settings, keepsakes: Mapping[Seat, str], dice: Dice
) -> Resolved:
    board, catalogue = settings.chosen_board, settings.chosen_set.catalogue
    if not 2 <= len(seats) <= len(board.terrain.spawns):
        raise Refusal("Airsoft is for two to four players.")
    spawns = dict(zip(seats, board.terrain.spawns, strict=False))
    order = tuple(dice.shuffled(seats))
    field = Field(board, tuple(Figure(seat, spawns[seat], spawns[seat]) for seat in order))
    state = State(catalogue, settings.turn_limit, settings.response_seconds, field, {})
    referee = Referee(state, dice)
    referee.announce(
        Began(board=board.name, order=order, spawns=tuple(spawns[seat] for seat in order))
    )
    if settings.dealt_kits:
        equip(referee, dict(zip(seats, deal_kits(catalogue, len(seats), dice.pick), strict=True)))
    return referee.resolution()


def equip(referee: Referee, kits: Mapping[Seat, Kit]) -> None:
    seats = [figure.seat for figure in referee.field.living]
    referee.set(secrets={seat: Secrets(kits[seat], kits[seat].items) for seat in seats})
    referee.note("ready", seats[0])
    for seat in seats:
        referee.announce(Equipped(actor=seat, audience=(seat,), kit=kits[seat]))
    referee.set(turn=Turn(seats[0], 1))
    referee.new_decision()
