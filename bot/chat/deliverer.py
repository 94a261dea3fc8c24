"""Emptying the outbox: in order for each destination, and no destination waits for another."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import dataclass

from bot.chat import pacing
from bot.chat.courier import Courier
from bot.chat.failures import UNREACHABLE, Blocked, NotYet
from bot.host.api import Host
from bot.store import StoreError
from rules.durations import HOUR, MINUTE

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = MINUTE, 15 * MINUTE
# Each try at a blocked channel may earn a 403, and too many of those get the host's address banned.
LONGEST_BLOCKED_RETRY = 6 * HOUR
# After this long without a post getting through, the table's clock stops, or a DM is given up.
PATIENCE = 30 * MINUTE
BATCH = 20
IN_FLIGHT = 64


@dataclass
class _Trouble:
    since: float
    delay: float = FIRST_RETRY


class Deliverer:
    def __init__(self, host: Host, courier: Courier) -> None:
        self._host = host
        self._outbox = host.store.outbox
        self._courier = courier
        self._draining: dict[int, asyncio.Task[None]] = {}
        self._more: set[int] = set()
        self._parked: dict[int, asyncio.TimerHandle] = {}
        self._troubles: dict[int, _Trouble] = {}
        self._in_flight = asyncio.Semaphore(IN_FLIGHT)
        self._stopped = False

    async def resume(self) -> None:
        """Discord is within reach again, so try everything."""
        for destination in list(self._parked):
            self.retry(destination)
        self.deliver(await self._outbox.destinations())

    def deliver(self, destinations: Iterable[int]) -> None:
        for destination in destinations:
            if self._stopped or destination in self._parked:
                continue
            self._more.add(destination)
            if destination not in self._draining:
                with pacing.lane("posts"):
                    self._draining[destination] = asyncio.create_task(self._drain(destination))

    def retry(self, destination: int) -> None:
        """Whatever held this destination up may have been mended."""
        if timer := self._parked.pop(destination, None):
            timer.cancel()
            self.deliver([destination])

    async def retry_server(self, guild: int) -> None:
        if self._parked:
            for channel in await self._outbox.channels_in(guild):
                self.retry(channel)

    async def idle(self) -> None:
        """Returns once nothing is being sent."""
        while self._draining:
            await asyncio.wait(self._draining.values())

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._draining.values())
        for timer in self._parked.values():
            timer.cancel()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _drain(self, destination: int) -> None:
        try:
            while destination in self._more:
                async with self._in_flight:
                    self._more.discard(destination)
                    await self._send_batch(destination)
        except NotYet as wait:
            self._troubles.setdefault(destination, _Trouble(self._host.services.now()))
            self._park(destination, wait.seconds)
        except Exception as error:
            self._park(destination, self._back_off(destination, error))
        finally:
            del self._draining[destination]

    async def _send_batch(self, destination: int) -> None:
        async with self._courier.sender.working:
            rows = await self._outbox.waiting(destination, BATCH)
        if len(rows) == BATCH:
            self._more.add(destination)
        for index, row in enumerate(rows, 1):
            trouble = self._troubles.get(destination)
            overdue = trouble is not None and self._host.services.now() >= trouble.since + PATIENCE
            await self._courier.carry(row, next(iter(rows[index:]), None), overdue=overdue)
            self._troubles.pop(destination, None)

    def _back_off(self, destination: int, error: Exception) -> float:
        trouble = self._troubles.setdefault(destination, _Trouble(self._host.services.now()))
        longest = LONGEST_BLOCKED_RETRY if isinstance(error, Blocked) else LONGEST_RETRY
        delay = min(trouble.delay, longest)
        trouble.delay = 2 * delay
        foreseen = isinstance(error, (Blocked, StoreError, *UNREACHABLE))
        log.log(
            logging.WARNING if foreseen else logging.ERROR,
            "Cannot deliver to %d (%s: %s); next try in %d s",
            *(destination, type(error).__name__, error, delay),
            exc_info=not foreseen,
        )
        return delay

    def _park(self, destination: int, delay: float) -> None:
        loop = asyncio.get_running_loop()
        self._parked[destination] = loop.call_later(delay, self.retry, destination)
