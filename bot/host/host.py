"""The one path for every change: lock, load, decide, commit, and only then speak."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.host import announce, flow, limits, retention
from bot.host.clock import Clock
from bot.host.sitting import Services, Sitting
from bot.host.table import Table
from bot.store import StoreError, TableRow
from rules.game import Refusal

log = logging.getLogger(__name__)

_NEW_TABLE = 0


class TableGone(Refusal):
    def __init__(self) -> None:
        super().__init__("That table no longer exists. `/new` opens another.")


class Host:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.store = services.store
        self.clock = Clock(services, self.wake)
        self.throttle = limits.Throttle()
        self.on_posts: Callable[[Iterable[int]], None] = lambda destinations: None
        """Called after a commit that added to the outbox."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def table_in(self, channel: int) -> int:
        """The channel's open table or, with none open, its last one."""
        table_id = await self.store.latest_table_in(channel)
        if table_id is None:
            raise Refusal("There is no table in this channel. `/new` opens one.")
        return table_id

    async def table(self, table_id: int) -> Table:
        data = await self.store.table(table_id)
        if data is None:
            raise TableGone
        return Table.model_validate_json(data)

    async def look(self, table_id: int) -> Sitting:
        """A table to read. Changes to it are not kept."""
        sitting = Sitting(self.services, await self.table(table_id))
        if sitting.table.round:
            sitting.state = await sitting.snapshot(sitting.table.round.position)
        return sitting

    async def seats_of(self, user: int) -> list[Sitting]:
        """The tables where this person is alive in a round or, with none, where they sit."""
        found = []
        for table_id in await self.store.users.tables(user, open_only=True):
            try:
                found.append(await self.look(table_id))
            except (ValueError, KeyError):
                log.exception("Table %d cannot be loaded", table_id)
        seated = [sitting for sitting in found if sitting.table.seat_of(user)]
        alive = [
            s for s in seated if s.table.decision and s.table.seat_of(user) in s.living_chairs()
        ]
        return alive or seated

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[Sitting]:
        """A table to change. If the block raises, nothing is kept and nothing is said."""
        async with self._lock(table_id):
            sitting = await self.look(table_id)
            yield sitting
            await self._commit(sitting)

    @asynccontextmanager
    async def create(self, table: Table) -> AsyncIterator[Sitting]:
        """As `change`, for a table that does not exist yet. It is given its id here."""
        async with self._lock(_NEW_TABLE):
            others = await self.store.open_tables_in(table.guild)
            if await self.store.latest_table_in(table.channel) in others:
                raise Refusal(
                    "This channel already has a table. `/join` it, open one in another channel "
                    "or thread, or ask its GM to `/gm end` it."
                )
            if len(others) >= limits.TABLES_PER_SERVER:
                raise Refusal(
                    f"This server has {len(others)} open tables, which is the limit. "
                    "Close one with `/gm end` first."
                )
            table.id = await self.store.next_table_id()
            sitting = Sitting(self.services, table)
            yield sitting
            await self._commit(sitting)

    async def wake(self, table_id: int) -> None:
        """Do whatever has fallen due at a table."""
        async with self._lock(table_id):
            sitting = await self.look(table_id)
            if retention.has_expired(sitting):
                await self.store.delete_table(table_id)
                return
            try:
                await flow.tick(sitting)
                await self._commit(sitting)
            except StoreError:
                raise
            except Exception:
                # Half of the change may have been made, so begin again from what is stored.
                sitting = await self.look(table_id)
                if "fault" in sitting.table.holds:
                    raise
                flow.stop_for_fault(sitting)
                await self._commit(sitting)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _commit(self, sitting: Sitting) -> None:
        await flow.advance(sitting)
        await announce.everything(sitting)
        table, wake_at = sitting.table, flow.next_wake(sitting)
        is_open = table.phase != "closed"
        row = TableRow(table.id, table.guild, table.channel, is_open, wake_at, table.stored())
        await self.store.commit(row, sitting.change)
        if table.round:
            self.services.states[table.id, table.round.position] = sitting.state
        self.clock.expect(wake_at)
        self.on_posts({destination for destination, _ in sitting.change.posts})
