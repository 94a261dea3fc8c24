"""One task that sleeps until the earliest deadline in the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.host.model.services import Services
from bot.store import StoreError
from rules.durations import MINUTE, WEEK

log = logging.getLogger(__name__)

# Few enough that a player's command never queues long behind a rush of deadlines.
AT_ONCE = 4
RETRY = 5 * MINUTE


async def _nothing(table_id: int) -> None:
    pass


class Clock:
    def __init__(self, services: Services, wake: Callable[[int], Awaitable[None]]) -> None:
        self.before_wake: Callable[[int], Awaitable[None]] = _nothing
        """Runs first at each table, to fetch orders that were sent while the bot was down."""
        self._services = services
        self._wake = wake
        self._running = False
        self._waking: dict[int, asyncio.Task[None]] = {}
        self._resting: dict[int, float] = {}
        self._nap: asyncio.Task[None] | None = None
        self._alarm = float("inf")
        self._stale = False

    def start(self) -> None:
        self._running = True
        self._look_again()

    def stop(self) -> None:
        """No deadline runs while players cannot reach the bot."""
        self._running = False

    def expect(self, wake_at: float | None) -> None:
        """A table has been committed with this wake time."""
        if wake_at is not None and wake_at < self._alarm:
            self._look_again()

    async def run(self) -> None:
        try:
            while True:
                self._stale, self._alarm = False, float("inf")
                self._alarm = await self._start_due_tables()
                if self._stale:
                    continue
                seconds = min(self._alarm - self._services.now(), WEEK)
                self._nap = asyncio.create_task(asyncio.sleep(seconds))
                await asyncio.wait([self._nap])
        finally:
            tasks = [task for task in (self._nap, *self._waking.values()) if task]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _look_again(self) -> None:
        self._stale = True
        if self._nap:
            self._nap.cancel()

    async def _start_due_tables(self) -> float:
        """Returns when to look again."""
        now = self._services.now()
        self._resting = {table: until for table, until in self._resting.items() if until > now}
        alarm = min(self._resting.values(), default=float("inf"))
        if not self._running:
            return alarm
        busy = {*self._waking, *self._resting}
        try:
            wakes = await self._services.store.wakes(AT_ONCE + len(busy) + 1)
        except StoreError:
            log.exception("Cannot read the deadlines")
            return now + RETRY
        for table_id, wake_at in wakes:
            if table_id in busy:
                continue
            if wake_at > now:
                return min(alarm, wake_at)
            if len(self._waking) < AT_ONCE:
                self._waking[table_id] = asyncio.create_task(self._wake_one(table_id))
        return alarm

    async def _wake_one(self, table_id: int) -> None:
        try:
            await self.before_wake(table_id)
            await self._wake(table_id)
        except Exception:
            log.exception("Table %d could not be woken; trying again in five minutes", table_id)
            self._resting[table_id] = self._services.now() + RETRY
        finally:
            del self._waking[table_id]
            self._look_again()
