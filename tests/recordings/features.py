"""What a round shows of its game, as labels such as `died.cause=knife`."""

import re
from dataclasses import is_dataclass
from typing import Literal, get_args, get_origin, get_type_hints

from rules.game import COLOURS

# What differs between two sentences with the same reason. A die's face, as in "by 6", stays.
_PARTICULARS = re.compile(rf"\b(?:(?<!by )[A-Z]?[0-9]+|(?i:{'|'.join(COLOURS)}))\b")


def declared(game):
    """A label for each kind of event, and for each value of every `Literal` inside one."""
    events = get_args(game.event_type) or [game.event_type]
    kinds = {get_args(get_type_hints(event)["kind"])[0]: event for event in events}
    return sorted({label for kind, event in kinds.items() for label in _literals(kind, event)})


def _literals(path, annotation):
    if get_origin(annotation) is Literal:
        yield from (f"{path}={value}" for value in get_args(annotation))
    elif is_dataclass(annotation):
        for name, inner in get_type_hints(annotation).items():
            yield from _literals(f"{path}.{name}", inner)
    else:
        for inner in get_args(annotation):
            yield from _literals(path, inner)


def shown(events, named):
    """Labels for events as stored: the values at the `named` paths, and which others are set."""
    return {label for event in events for label in _labels(event["kind"], event, named)}


def _labels(path, value, named):
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _labels(f"{path}.{name}", inner, named)
    elif isinstance(value, list) and value:
        for inner in value:
            yield from _labels(path, inner, named)
    elif isinstance(value, str) and path in named:
        yield f"{path}={_PARTICULARS.sub('_', value)}"
    else:
        yield f"{path} is {'set' if value else 'empty'}"


def paths(labels):
    return {label.partition("=")[0] for label in labels}


def missing(wanted, labels):
    """Each of `wanted` is a regular expression."""
    return [each for each in wanted if not any(re.fullmatch(each, label) for label in labels)]
