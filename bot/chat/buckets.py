"""Keeping discord.py's rate limiter cheap when thousands of channels are in use."""

import time

from discord.http import HTTPClient

SWEEP_SECONDS = 60


def sweep_seldom(http: HTTPClient) -> None:
    """discord.py looks over all its buckets whenever it adds one, and each channel has its own.

    That is quadratic: a rush of deadlines would spend a third of the event loop's time there.
    Sweeping only frees memory, so doing it less often changes no limit.
    """
    sweep, due = http._try_clear_expired_ratelimits, 0.0

    def now_and_then() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + SWEEP_SECONDS
            sweep()

    http._try_clear_expired_ratelimits = now_and_then  # type: ignore[method-assign]
