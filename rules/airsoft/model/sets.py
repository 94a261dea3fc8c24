"""A set of classes, weapons, items, cards and boards, and the standard one."""

from functools import cache
from importlib.resources import files
from typing import Annotated, Any

from pydantic import Field

from rules.airsoft.model.board import Board
from rules.airsoft.model.content import Catalogue, Name, Record
from rules.files import parse_toml

MOST_BOARDS = 10


class ContentSet(Record):
    name: Name
    catalogue: Catalogue
    boards: Annotated[tuple[Board, ...], Field(min_length=1, max_length=MOST_BOARDS)]


@cache
def standard_data() -> dict[str, Any]:
    return parse_toml(files("rules.airsoft").joinpath("data/standard.toml").read_text("utf-8"))


@cache
def standard_set() -> ContentSet:
    data = standard_data()
    catalogue = Catalogue(**{section: data[section] for section in Catalogue.model_fields})
    boards = (Board(b["name"], tuple(b["rows"].replace(" ", "").split())) for b in data["boards"])
    return ContentSet(name=data["name"], catalogue=catalogue, boards=tuple(boards))
