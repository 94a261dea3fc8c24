"""Reads a GM's alterations, and lists those in force."""

import re
from typing import Any

from pydantic import ValidationError

from rules import words
from rules.game import Refusal
from rules.snipr.phrases import names
from rules.snipr.settings import SEATS, Settings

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


def alter(settings: Settings, text: str) -> Settings:
    if re.search(r"(?<!\w)[-−][0-9]|[0-9][.,][0-9]", words.within_limit(text)):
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
