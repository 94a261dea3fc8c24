"""What a GM can alter between rounds (S1, S17)."""

from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel, ConfigDict, model_validator

from rules.game import COLOURS, Refusal, Seat
from rules.grid import MAX_SIDE

SEATS = COLOURS[:8]
_LARGEST_ZONE = 5
MOST_TURNS = 1000
MOST_TEAMS = len(SEATS) // 2


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    width: int = 9
    height: int = 9
    zone_side: int = 3
    turn_limit: int = 100
    teams: int | tuple[tuple[Seat, ...], ...] = ()
    """A number of teams to deal the seats into, or the teams by colour."""

    @model_validator(mode="after")
    def _playable(self) -> Self:
        side = self.zone_side
        if not 2 <= side <= _LARGEST_ZONE:
            raise ValueError(f"A zone is 2 to {_LARGEST_ZONE} cells across.")
        for length in (self.width, self.height):
            if not 2 * side <= length <= MAX_SIDE:
                raise ValueError(f"With zones of {side}, a side is {2 * side} to {MAX_SIDE} cells.")
            if length % side:
                raise ValueError(
                    f"A side of {length} does not divide into zones of {side}. "
                    "Give both at once, as in `board 8 zones 2`."
                )
        if not 1 <= self.turn_limit <= MOST_TURNS:
            raise ValueError(f"The turn limit is 1 to {MOST_TURNS}.")
        if isinstance(self.teams, int):
            if not 2 <= self.teams <= MOST_TEAMS:
                raise ValueError(f"There can be 2 to {MOST_TEAMS} teams, or `teams off`.")
        elif len(named := [seat for team in self.teams for seat in team]) > len(set(named)):
            raise ValueError("A colour can be on one team only. Name each once.")
        return self


def sides(settings: Settings, seats: Sequence[Seat]) -> tuple[tuple[Seat, ...], ...]:
    """The seats by team. Whoever is on no team is a side alone."""
    if isinstance(count := settings.teams, int):
        teams = [tuple(seats[first::count]) for first in range(count)]
    else:
        teams = [tuple(seat for seat in team if seat in seats) for team in count]
        teams += [(seat,) for seat in seats if not any(seat in team for team in teams)]
    playing = tuple(filter(None, teams))
    if len(playing) < 2:
        raise Refusal("Everyone is on one team. Alter the teams, or use `teams off`.")
    return playing
