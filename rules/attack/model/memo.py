"""Remembering what is worked out from a position, which is too large to hash."""

from collections.abc import Callable
from functools import wraps
from threading import local
from typing import Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")


def remembered(work: Callable[Concatenate[T, P], R]) -> Callable[Concatenate[T, P], R]:
    """Keeps results for as long as a thread passes the very same object as the first argument."""
    last = local()

    @wraps(work)
    def recall(subject: T, /, *args: P.args, **kwargs: P.kwargs) -> R:
        if getattr(last, "subject", None) is not subject:
            last.subject, last.results = subject, {}
        results: dict[object, R] = last.results
        key = (args, *kwargs.items())
        if key not in results:
            results[key] = work(subject, *args, **kwargs)
        return results[key]

    return recall
