"""Threads for all work whose cost depends on what users wrote: the games, history and pictures."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")
Lane = Literal["change", "read", "draw", "glance"]
"""A glance only loads the position. It is for a DM that may be meant for another table."""

# They share one processor. There are many so that a quick job never queues behind slow ones.
THREADS = 32


class Locks:
    """A lock for each key, which lasts only while it is in use."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def of(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Workers:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "umpire")
        self._lanes = Locks()

    async def run(self, table_id: int, lane: Lane, work: Callable[[], T]) -> T:
        """A table has one thread in each lane, so a flood of its work queues behind itself."""
        turn = self._lanes.of((table_id, lane))
        await turn.acquire()
        running = asyncio.get_running_loop().run_in_executor(self._threads, work)
        # A thread cannot be stopped, so it keeps its lane even if its caller has given up.
        running.add_done_callback(lambda _: turn.release())
        # asyncio would log a refusal that nobody is left to collect, with the words it quotes.
        running.add_done_callback(lambda _: running.cancelled() or running.exception())
        return await asyncio.shield(running)
