"""Comparing the events that a record stored with those that playing it again gives.

The record may come from any earlier release, so its prose can differ and it can lack the fields
added since. It cannot lack a field that was always stored, or a forger could delete a fact.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from typing import Any

from pydantic import BaseModel

from rules import codec
from rules.game import AnyGame, Event, FieldNames, Outcome

_ORIGINAL_IN_EVERY_GAME: FieldNames = {
    Event: ("kind", "actor", "audience"),
    Outcome: ("draw", "turn_limit"),
}
_ABSENT = object()


def first_difference(
    game: AnyGame, stored: Sequence[Mapping[str, Any]], events: Sequence[Any]
) -> str | None:
    """Where the stored facts are not those of `events`, in words, or None if they all are."""
    if len(stored) != len(events):
        return "the number of events"
    fresh = json.loads(codec.dump_events(game, events))
    for number, versions in enumerate(zip(stored, fresh, events, strict=True), 1):
        for path in _differences(game, *versions):
            return f"event {number}, `{'.'.join(path)}`"
    return None


def _differences(game: AnyGame, stored: Any, fresh: Any, value: Any) -> Iterator[tuple[str, ...]]:
    """`fresh` is `value` as JSON. Only `value` can tell a named tuple from a list of things."""
    if stored == fresh:
        return
    are_objects = isinstance(stored, dict) and isinstance(fresh, dict)
    are_lists = isinstance(stored, list) and isinstance(fresh, list)
    if are_objects and (is_dataclass(value) or isinstance(value, BaseModel)):
        yield from _by_field(game, stored, fresh, value)
    elif are_lists and hasattr(value, "_fields") and len(stored) <= len(fresh):
        old, new = (dict(zip(value._fields, each, strict=False)) for each in (stored, fresh))
        yield from _by_field(game, old, new, value)
    elif are_objects and isinstance(value, Mapping) and stored.keys() == fresh.keys():
        for key, item in zip(fresh, value.values(), strict=True):
            yield from _differences(game, stored[key], fresh[key], item)
    elif are_lists and isinstance(value, Sequence) and len(stored) == len(fresh) == len(value):
        for versions in zip(stored, fresh, value, strict=True):
            yield from _differences(game, *versions)
    else:
        yield ()


def _by_field(
    game: AnyGame, stored: dict[str, Any], fresh: dict[str, Any], value: Any
) -> Iterator[tuple[str, ...]]:
    prose = _declared(game.prose_fields, value)
    original = _declared(game.original_fields, value) | _declared(_ORIGINAL_IN_EVERY_GAME, value)
    added_since = _with_defaults(value) - original
    for name in {**fresh, **stored}:
        if name in prose or (name in added_since and name not in stored):
            continue
        versions = stored.get(name, _ABSENT), fresh.get(name, _ABSENT), getattr(value, name, None)
        yield from ((name, *path) for path in _differences(game, *versions))


def _declared(names: FieldNames, value: Any) -> set[str]:
    return {name for base in type(value).__mro__ for name in names.get(base, ())}


def _with_defaults(value: Any) -> set[str]:
    if isinstance(value, BaseModel):
        return {name for name, field in type(value).model_fields.items() if not field.is_required()}
    if is_dataclass(value):
        return {f.name for f in fields(value) if (f.default, f.default_factory) != (MISSING,) * 2}
    return set(value._field_defaults)
