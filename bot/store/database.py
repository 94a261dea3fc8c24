"""Holding the file for one process, and running statements on it."""

import asyncio
import sqlite3
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.file import StoreError, prepare, read_only

# FULL: an acknowledged order outlasts a power cut. secure_delete: /forget leaves no trace.
PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
"""


class Database:
    """One connection writes and two others read, so no read sees half a transaction."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writing = asyncio.Lock()
        self._resources = AsyncExitStack()
        self._writer: aiosqlite.Connection
        self._reader: aiosqlite.Connection
        self._fetcher: sqlite3.Connection
        self._fetching = threading.Lock()

    async def open(self) -> None:
        try:
            async with AsyncExitStack() as stack:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                lock = FileLock(f"{self.path.resolve()}.lock", timeout=0, thread_local=False)
                stack.enter_context(lock)
                await asyncio.to_thread(prepare, self.path)
                self._writer = await stack.enter_async_context(aiosqlite.connect(self.path))
                await self._writer.executescript(PRAGMAS)
                self._reader = await stack.enter_async_context(aiosqlite.connect(self.path))
                self._fetcher = sqlite3.connect(self.path, check_same_thread=False)
                stack.callback(self._close_fetcher)
                self._resources = stack.pop_all()
        except Timeout:
            raise StoreError(f"Another Umpire is using {self.path}. Stop that one first.") from None
        except (OSError, sqlite3.Error) as error:
            raise StoreError(
                f"Cannot open {self.path} ({error}). Check that its folder is writable."
            ) from error

    async def close(self) -> None:
        async with self._writing:
            await self._resources.aclose()

    async def read(self, sql: str, *values: Any) -> list[Any]:
        with self._reading():
            return list(await self._reader.execute_fetchall(sql, values))

    async def column(self, sql: str, *values: Any) -> list[Any]:
        return [value for (value,) in await self.read(sql, *values)]

    async def value(self, sql: str, *values: Any) -> Any | None:
        """None if there is no row."""
        return next(iter(await self.column(sql, *values)), None)

    def fetch(self, sql: str, *values: Any) -> list[Any]:
        """As `read`, for a worker thread. They share it, so ask for few rows at a time."""
        with self._reading(), self._fetching:
            return self._fetcher.execute(sql, values).fetchall()

    def scan(self, sql: str, *values: Any) -> list[Any]:
        """As `fetch`, for a query over the whole file, which no other must wait behind."""
        with self._reading(), closing(read_only(self.path)) as connection:
            return connection.execute(sql, values).fetchall()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise StoreError(f"Cannot read {self.path}: {error}") from error

    def _close_fetcher(self) -> None:
        with self._fetching:
            self._fetcher.close()

    async def write(self, sql: str, *values: Any) -> None:
        async with self.transaction() as connection:
            # A row that is left unread, such as a PRAGMA's, would keep its statement running.
            await connection.execute_fetchall(sql, values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._writing:
            try:
                yield self._writer
                await self._writer.commit()
            except BaseException as error:
                with suppress(sqlite3.Error):
                    await self._writer.rollback()
                if isinstance(error, sqlite3.Error):
                    raise StoreError(f"Cannot write to {self.path}: {error}") from error
                raise
