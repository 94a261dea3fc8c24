"""Keeping under Discord's 50 requests a second, and sharing them out fairly."""

import asyncio
from asyncio import sleep
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Literal

import aiohttp

# A request may be held up on its way, and arrive with the next second's. These leave room for that.
REQUESTS_PER_SECOND: float = 45
BURST = 3

Lane = Literal["answers", "posts", "deadlines", "chores"]
_lane: ContextVar[Lane] = ContextVar("lane", default="answers")


@contextmanager
def lane(name: Lane) -> Iterator[None]:
    """Requests that are made within this, or by a task that starts within it, queue there."""
    outer = _lane.set(name)
    try:
        yield
    finally:
        _lane.reset(outer)


class Window:
    """At most so many events in any span of so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._latest: deque[float] = deque(maxlen=most)
        self._seconds = seconds

    def delay(self, now: float) -> float:
        if len(self._latest) != self._latest.maxlen or now < self._latest[0]:
            return 0
        return max(self._latest[0] + self._seconds - now, 0)

    def count(self, now: float) -> None:
        self._latest.append(now)


class Pacer:
    """The lanes take turns, so a backlog in one costs the others a request's wait at most."""

    def __init__(self) -> None:
        self._window = Window(BURST, BURST / REQUESTS_PER_SECOND)
        self._lanes: defaultdict[Lane, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._gate = asyncio.Lock()

    async def take_turn(self) -> None:
        async with self._lanes[_lane.get()], self._gate:
            if delay := self._window.delay(monotonic()):
                await sleep(delay)
            self._window.count(monotonic())

    def trace(self) -> aiohttp.TraceConfig:
        """Holds each request as it leaves, so discord.py's own waits and retries are covered."""

        async def hold(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
            parts = request.url.parts
            if parts[1:2] == ("api",) and not {"interactions", "webhooks"} & {*parts}:
                await self.take_turn()

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(hold)
        return trace
