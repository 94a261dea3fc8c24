"""The first position of a round."""

from collections.abc import Mapping, Sequence

from rules.dice import Dice
from rules.game import Refusal, Resolution, Seat
from rules.snipr.model import events
from rules.snipr.model.board import Board
from rules.snipr.model.settings import SEATS, Settings, sides
from rules.snipr.model.state import Player, State
from rules.snipr.play.referee import Resolved


def setup(
    seats: Sequence[Seat], settings: Settings, keepsakes: Mapping[Seat, str], dice: Dice
) -> Resolved:
    if not 2 <= len(seats) <= len(SEATS):
        raise Refusal(f"SNIPR takes 2 to {len(SEATS)} players.")
    teams = sides(settings, seats)
    team_of = {seat: number for number, team in enumerate(teams, 1) for seat in team}
    order = tuple(dice.shuffled(seats))
    state = State(
        board=Board(settings.width, settings.height, settings.zone_side),
        turn_limit=settings.turn_limit,
        players=tuple(Player(seat=seat, team=team_of[seat]) for seat in order),
    )
    return Resolution(state, [events.OrderRolled(seats=order, teams=teams * state.has_teams)])
