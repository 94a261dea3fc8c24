"""What a GM can alter between rounds (S1, S17)."""

import re
from collections.abc import Sequence
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from rules import words
from rules.game import COLOURS, Refusal, Seat
from rules.grid import MAX_SIDE
from rules.snipr.parsing import within_limit
from rules.snipr.phrases import names

SEATS = COLOURS[:8]
EXAMPLES = (
    "board 8 zones 2",
    "board 20 zones 2",
    "board 12 by 9",
    "turn limit 40",
    "teams 2",
    "teams red pink vs green teal",
    "teams off",
    "reset",
)
_HELP = f"Try {words.listed((f'`{example}`' for example in EXAMPLES), 'or')}."
_LARGEST_ZONE = 5
_MOST_TURNS = 1000

_NUMBER = "([0-9]{1,6})"
_SIZE = f"{_NUMBER}(?: by {_NUMBER})?"
_COLOUR = f"(?:{'|'.join(SEATS)})"
_CLAUSE = re.compile(
    rf"(?:(?P<board>(?:board|map|grid) {_SIZE}|{_SIZE} (?:board|map|grid))"
    rf"|(?P<zone>zones? {_SIZE})"
    rf"|(?P<limit>(?:turns? limit|turns|limit) {_NUMBER}(?: turns)?|{_NUMBER} turns)"
    rf"|(?P<solo>teams? (?:off|none)|no teams)"
    rf"|(?P<dealt>teams {_NUMBER}|{_NUMBER} teams)"
    rf"|(?P<named>teams?(?: {_COLOUR})+(?: (?:vs?|versus|against)(?: {_COLOUR})+)*)"
    rf"|(?P<reset>reset|defaults?)) "
)
_FILLER = ("set", "the", "a", "to", "of", "with", "and", "size", "cells", "please")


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
        if not 1 <= self.turn_limit <= _MOST_TURNS:
            raise ValueError(f"The turn limit is 1 to {_MOST_TURNS}.")
        if isinstance(self.teams, int):
            if not 2 <= self.teams <= len(SEATS) // 2:
                raise ValueError(f"There can be 2 to {len(SEATS) // 2} teams, or `teams off`.")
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


def alter(settings: Settings, text: str) -> Settings:
    if re.search(r"(?<!\w)[-−][0-9]|[0-9][.,][0-9]", within_limit(text)):
        raise Refusal(f"Use plain whole numbers above zero. {_HELP}")
    spaced = re.sub(r"(?<=[0-9]) ?[xX×] ?(?=[0-9])", " by ", text)
    left = "".join(f"{word} " for word in words.tokens(spaced) if word not in _FILLER)
    if not left:
        raise Refusal(f"Say what to alter. {_HELP}")
    values = settings.model_dump()
    while left:
        if not (clause := _CLAUSE.match(left)):
            raise Refusal(f"I cannot read {words.quote(left)}. {_HELP}")
        values |= _changes(clause)
        left = left[clause.end() :]
    try:
        return Settings(**values)
    except ValidationError as error:
        raise Refusal(error.errors()[0]["msg"].removeprefix("Value error, ")) from None


def _changes(clause: re.Match[str]) -> dict[str, Any]:
    numbers = [int(word) for word in clause[0].split() if word.isdigit()]
    if clause["board"]:
        return {"width": numbers[0], "height": numbers[-1]}
    if clause["zone"]:
        if numbers[0] != numbers[-1]:
            raise Refusal("Zones are square. Give one size, as in `zones 2`.")
        return {"zone_side": numbers[0]}
    if clause["limit"]:
        return {"turn_limit": numbers[0]}
    if clause["dealt"]:
        return {"teams": numbers[0]}
    if clause["named"]:
        teams = re.split(r" (?:vs?|versus|against) ", clause["named"])
        return {"teams": tuple(tuple(re.findall(_COLOUR, team)) for team in teams)}
    return {"teams": ()} if clause["solo"] else Settings().model_dump()


def alterations(settings: Settings) -> list[str]:
    usual = Settings()
    lines = []
    if (settings.width, settings.height) != (usual.width, usual.height):
        lines.append(f"The board is {settings.width} by {settings.height} cells.")
    if settings.zone_side != usual.zone_side:
        lines.append(f"Zones are {settings.zone_side} by {settings.zone_side} cells.")
    if settings.turn_limit != usual.turn_limit:
        lines.append(f"The survivors draw after {words.counted(settings.turn_limit, 'turn')} each.")
    if isinstance(settings.teams, int):
        lines.append(f"The seats are dealt in turn into {settings.teams} teams.")
    elif settings.teams:
        lines.append(f"Teams: {' against '.join(map(names, settings.teams))}.")
    return lines
