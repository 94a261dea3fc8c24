"""Orders by DM, including those that were sent while the bot was down."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime
from math import inf
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.chat import texts
from bot.chat.deliverer import dm_channel
from bot.chat.front import Answer, Front, Job, caller_of, read_text
from bot.chat.messages import fields_of
from bot.host import orders, posts, queries
from bot.host.sitting import Sitting
from bot.host.table import Caller
from bot.store import StoreError
from rules.game import Refusal
from rules.words import tokens

log = logging.getLogger(__name__)

_UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
_QUESTIONS: dict[str, Job] = {
    "status": lambda s, c: queries.status(s, s.viewer(c)),
    "map": lambda s, c: queries.position(s, s.viewer(c)),
    "rules": lambda s, c: queries.rules(s, None),
}


class Inbox:
    def __init__(self, client: discord.Client, front: Front) -> None:
        self._client = client
        self._front = front
        self._host = front.host
        self._caught_up: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._sweep: asyncio.Task[None] | None = None

    def start_catching_up(self) -> None:
        self._caught_up.clear()
        if self._sweep:
            self._sweep.cancel()
        self._sweep = asyncio.create_task(self._catch_up_everywhere())

    async def stop(self) -> None:
        if self._sweep:
            self._sweep.cancel()
            await asyncio.wait([self._sweep])

    async def _catch_up_everywhere(self) -> None:
        """One table at a time, most urgent first, which leaves the rate limit to live play."""
        for table_id in await self._host.store.open_tables_by_urgency():
            try:
                await self.catch_up_table(table_id)
            except Exception:
                log.exception("Table %d: could not read the DMs that were missed", table_id)

    async def catch_up_table(self, table_id: int) -> None:
        """Raises if Discord cannot be asked, so that the table's deadline waits."""
        table = await self._host.table(table_id)
        for chair in table.chairs.values() if table.decision else ():
            for user in filter(None, (chair.user, chair.stand_in)):
                if user not in self._caught_up:
                    async with self._lock(user):
                        await self._catch_up(user)

    async def _catch_up(self, user: int, before: float = inf) -> None:
        if user in self._caught_up or not (known := await self._host.store.users.get(user)):
            return
        since = discord.utils.time_snowflake(datetime.fromtimestamp(known.since, UTC))
        missed = []
        with suppress(discord.Forbidden, discord.NotFound):
            channel = await dm_channel(self._client, self._host.store, known)
            after = discord.Object(max(known.last_dm, since))
            history = channel.history(after=after, limit=None)
            missed = [message async for message in history if message.id < before]
        for message in missed:
            if not message.author.bot:
                await self._handle(message, message.created_at.timestamp())
        if missed:
            await self._host.store.users.mark_read(user, missed[-1].id)
        self._caught_up.add(user)

    async def receive(self, message: discord.Message) -> None:
        user, arrived = message.author.id, self._host.services.now()
        async with self._lock(user):
            with suppress(StoreError, *_UNREACHABLE):
                await self._catch_up(user, before=message.id)
            known = await self._host.store.users.get(user)
            if known is None or message.id > known.last_dm:
                await self._handle(message, arrived)

    async def receive_edit(self, message: discord.Message) -> None:
        await self._remark(message, texts.EDITED)

    async def point(self, message: discord.Message) -> None:
        await self._remark(message, texts.POINTER)

    async def _remark(self, message: discord.Message, text: str) -> None:
        with suppress(Refusal, *_UNREACHABLE):
            self._host.throttle.admit(message.author.id, self._host.services.now())
            await message.channel.send(text)

    def _lock(self, user: int) -> asyncio.Lock:
        return self._locks.setdefault(user, asyncio.Lock())

    async def _handle(self, message: discord.Message, sent_at: float) -> None:
        user = message.author.id
        answer = await self._front.outcome(user, lambda: self._answer(message, sent_at))
        with suppress(StoreError):
            await self._host.store.users.mark_read(user, message.id)
        try:
            for post in posts.split(answer):
                uploads = await self._front.composer.uploads(post)
                await message.channel.send(**fields_of(post, uploads))
        except _UNREACHABLE as error:
            log.warning("A DM could not be answered: %s", type(error).__name__)

    async def _answer(self, message: discord.Message, sent_at: float) -> Answer:
        front, caller = self._front, caller_of(message.author)
        typed = await read_text(message.content, next(iter(message.attachments), None))
        word = " ".join(tokens(typed[:20]))
        if word in ("help", "hi", "hello"):
            return texts.HELP
        if word in _QUESTIONS:
            table = await front.only_table(self._client, caller.id, word)
            return await front.at_table(table, caller, _QUESTIONS[word], write=False)

        async def give(sitting: Sitting, caller: Caller) -> Answer:
            # In the order's own transaction, so that no crash makes it count twice.
            sitting.change.read_dms.append((caller.id, message.id))
            return await orders.give(sitting, caller, typed, sent_at)

        table = await front.table_for_order(self._client, caller.id, typed, sent_at)
        return await front.at_table(table, caller, give, write=True)
