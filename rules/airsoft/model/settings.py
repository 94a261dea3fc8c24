"""What a GM can alter between rounds."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from rules.airsoft.model.board import Board
from rules.airsoft.model.sets import ContentSet, standard_set
from rules.durations import WEEK

MOST_TURNS = 500
LONGEST_RESPONSE = 2 * WEEK


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    board: str | None = None
    """None for the set's first."""
    turn_limit: Annotated[int, Field(ge=1, le=MOST_TURNS)] = 60
    response_seconds: Annotated[int, Field(ge=60, le=LONGEST_RESPONSE)] | None = None
    """None for the table's deadline."""
    dealt_kits: bool = False
    custom_set: ContentSet | None = None

    @property
    def chosen_set(self) -> ContentSet:
        return self.custom_set or standard_set()

    @property
    def chosen_board(self) -> Board:
        boards = self.chosen_set.boards
        return next((board for board in boards if board.name == self.board), boards[0])


def boards(settings: Settings) -> list[Settings]:
    return [settings.model_copy(update={"board": each.name}) for each in settings.chosen_set.boards]
