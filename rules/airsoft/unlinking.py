"""A set's names go into all that is said as they are, and one such as "www.example.com" links."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from rules.game import Game, Menu, Prompt, Reading, Refusal, Report
from rules.words import inert

G = TypeVar("G", bound=Game[Any, Any, Any, Any])

_SPEAKERS = (
    *("prompt", "choices", "check", "check_edit", "describe", "status", "preview"),
    *("alter", "alterations", "rulebook", "summary"),
)
# Not the canonical texts, nor the labels of buttons.
_PROSE = {
    Prompt: ("hint",),
    Menu: ("question",),
    Reading: ("meaning", "warnings"),
    Report: ("brief", "full", "rules"),
}


def without_links(game: G) -> G:
    speakers: dict[str, Any] = {name: _guarded(getattr(game, name)) for name in _SPEAKERS}
    return replace(game, **speakers)


def _guarded(speak: Callable[..., Any]) -> Callable[..., Any]:
    def guarded(*arguments: Any) -> Any:
        try:
            return _inert(speak(*arguments))
        except Refusal as refusal:
            raise Refusal(inert(str(refusal))) from None

    return guarded


def _inert(said: Any) -> Any:
    if isinstance(said, str):
        return inert(said)
    if isinstance(said, list | tuple):
        return type(said)(map(_inert, said))
    if isinstance(said, dict):
        return {topic: _inert(page) for topic, page in said.items()}
    prose = {name: _inert(getattr(said, name)) for name in _PROSE.get(type(said), ())}
    return replace(said, **prose) if prose else said
