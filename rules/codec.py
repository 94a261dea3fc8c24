"""A game's state and events as JSON."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, get_args

from pydantic import Field, TypeAdapter

from rules.game import AnyGame


@cache
def _states(game: AnyGame) -> TypeAdapter[Any]:
    return TypeAdapter(game.state_type)


@cache
def _events(event_type: Any) -> TypeAdapter[list[Any]]:
    one = Annotated[event_type, Field(discriminator="kind")] if get_args(event_type) else event_type
    return TypeAdapter(list[one])  # type: ignore[valid-type]


def dump_state(game: AnyGame, state: Any) -> str:
    return _states(game).dump_json(state).decode()


def load_state(game: AnyGame, text: str) -> Any:
    return _states(game).validate_json(text)


def dump_events(game: AnyGame, events: Sequence[Any]) -> str:
    return _events(game.event_type).dump_json(list(events)).decode()


def load_events(game: AnyGame, text: str) -> list[Any]:
    return _events(game.event_type).validate_json(text)
