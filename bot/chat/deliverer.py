"""Sending the outbox: in order for each destination, and each post once."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.chat import permissions
from bot.chat.messages import Composer, embeds_of, fields_of, signature, view_of
from bot.host import holds, rounds
from bot.host.host import Host, TableGone
from bot.host.posts import Post, mention
from bot.host.timing import HOUR, MINUTE
from bot.store import OutboxRow, Store, UserRow

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNKNOWN_USER = 10003, 10008, 10013
OPENING_DMS_TOO_FAST = 40003
DMS_CLOSED, NO_SHARED_SERVER = 50007, 50278
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005

FIRST_RETRY, LONGEST_RETRY = MINUTE, 6 * HOUR
SEND_TIMEOUT = 5 * MINUTE
# Discord's clock and ours may differ by this much.
CLOCK_SLACK = 10 * MINUTE
BATCH = 20
# Posts in flight, and those among them that may draw or write at one time. The second is small,
# so that a player's order never waits behind a thousand posts for the database or the processor.
IN_FLIGHT, WORKING = 64, 3


class Blocked(Exception):
    """Only a person can mend this. The message says how."""


async def dm_channel(
    client: discord.Client, store: Store, user: UserRow
) -> discord.PartialMessageable:
    channel_id = user.dm_channel
    if channel_id is None:
        channel_id = (await client.create_dm(discord.Object(user.id))).id
        await store.users.set_dm_channel(user.id, channel_id)
    return client.get_partial_messageable(channel_id, type=discord.ChannelType.private)


class Deliverer:
    def __init__(self, client: discord.Client, host: Host, composer: Composer) -> None:
        self._client = client
        self._host = host
        self._outbox = host.store.outbox
        self._composer = composer
        self._draining: dict[int, asyncio.Task[None]] = {}
        self._more: set[int] = set()
        self._parked: dict[int, asyncio.TimerHandle] = {}
        self._failures: dict[int, int] = {}
        self._in_flight = asyncio.Semaphore(IN_FLIGHT)
        self._working = asyncio.Semaphore(WORKING)
        self._stopped = False

    async def resume(self) -> None:
        self.deliver(await self._outbox.destinations())

    def deliver(self, destinations: Iterable[int]) -> None:
        for destination in destinations:
            if self._stopped or destination in self._parked:
                continue
            self._more.add(destination)
            if destination not in self._draining:
                self._draining[destination] = asyncio.create_task(self._drain(destination))

    def retry(self, destination: int) -> None:
        """Whatever held this destination up may have been mended."""
        if timer := self._parked.pop(destination, None):
            timer.cancel()
            self.deliver([destination])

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
            self._failures.pop(destination, None)
        except Exception as error:
            failures = self._failures[destination] = self._failures.get(destination, 0) + 1
            delay = min(FIRST_RETRY * 2 ** min(failures - 1, 10), LONGEST_RETRY)
            log.warning("Cannot deliver to %d (%r); next try in %d s", destination, error, delay)
            loop = asyncio.get_running_loop()
            self._parked[destination] = loop.call_later(delay, self.retry, destination)
        finally:
            del self._draining[destination]

    async def _send_batch(self, destination: int) -> None:
        async with self._working:
            rows = await self._outbox.waiting(destination, BATCH)
        if len(rows) == BATCH:
            self._more.add(destination)
        posts = [Post.model_validate_json(row.post) for row in rows]
        for index, (row, post) in enumerate(zip(rows, posts, strict=True)):
            outdated = any(p.edit and p.table == post.table for p in posts[index + 1 : index + 2])
            if post.edit and outdated:
                await self._settle(row)
                continue
            with suppress(TableGone):
                async with asyncio.timeout(SEND_TIMEOUT):
                    await (self._to_user if post.dm else self._to_channel)(row, post)

    async def _settle(self, row: OutboxRow, board_message: int | None = None) -> None:
        async with self._working:
            await self._outbox.settle(row, board_message)

    async def _to_user(self, row: OutboxRow, post: Post) -> None:
        user = await self._host.store.users.get(row.destination)
        if user is None or (post.notice and not getattr(user, post.notice)):
            await self._settle(row)
            return
        try:
            await self._send(await dm_channel(self._client, self._host.store, user), row, post)
        except discord.HTTPException as error:
            if error.code == UNKNOWN_CHANNEL:
                await self._host.store.users.set_dm_channel(user.id, None)
            closed = error.status == 403 and error.code != OPENING_DMS_TOO_FAST
            if not closed and error.code not in (DMS_CLOSED, NO_SHARED_SERVER, UNKNOWN_USER):
                raise
            async with self._host.change(row.table_id) as sitting:
                sitting.change.settled_posts.append(row.id)
                if post.if_closed and sitting.table.seat_of(user.id):
                    sitting.say(f"{mention(user.id)}, {post.if_closed}", pings=[user.id])

    async def _to_channel(self, row: OutboxRow, post: Post) -> None:
        channel = self._client.get_partial_messageable(row.destination)
        table = await self._host.table(row.table_id)
        try:
            await (self._edit if post.edit else self._send)(channel, row, post)
        except (Blocked, discord.HTTPException) as error:
            if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
                await self.channel_is_gone(row.destination)
            elif not (fix := self._fix_for(error, row.destination)):
                raise
            elif table.phase != "closed":
                async with self._host.change(row.table_id) as sitting:
                    holds.block(sitting, fix)
                raise
            await self._settle(row)
        else:
            if "blocked" in table.holds:
                async with self._host.change(row.table_id) as sitting:
                    holds.unblock(sitting)

    def _fix_for(self, error: Blocked | discord.HTTPException, channel_id: int) -> str | None:
        """What a GM must do about an error; None if it will pass by itself."""
        if isinstance(error, Blocked):
            return str(error)
        if error.code in (THREAD_LOCKED, THREAD_ARCHIVED):
            return "Its thread is locked: unlock it."
        if error.status != 403:
            return None
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return f"I cannot see its channel. {permissions.advice([])}"
        granted = channel.permissions_for(channel.guild.me)
        return permissions.advice(permissions.missing(granted, channel))

    async def channel_is_gone(self, channel_id: int) -> None:
        table_id = await self._host.store.latest_table_in(channel_id)
        if table_id is None or (await self._host.table(table_id)).phase == "closed":
            return
        async with self._host.change(table_id) as sitting:
            sitting.fallen.clear()
            await rounds.close(sitting)
            for gm in sitting.table.gms:
                sitting.tell(gm, "Your table's channel was deleted, so it has closed. See `/new`.")

    async def _send(self, channel: discord.PartialMessageable, row: OutboxRow, post: Post) -> None:
        message = await self._find(channel, row, post) if row.maybe_sent_at else None
        if message is None:
            async with self._working:
                uploads = await self._composer.uploads(post)
                if not row.maybe_sent_at:
                    await self._outbox.mark_maybe_sent(row, self._host.services.now())
            try:
                message = await channel.send(nonce=row.nonce, **fields_of(post, uploads))
            except discord.HTTPException as error:
                message = await self._after_refusal(channel, row, post, error)
        await self._settle(row, message.id if message and post.board else None)

    async def _after_refusal(
        self,
        channel: discord.PartialMessageable,
        row: OutboxRow,
        post: Post,
        error: discord.HTTPException,
    ) -> discord.Message | None:
        if error.code == UNKNOWN_MESSAGE:
            return None  # The nonce is that of a post which arrived, and which someone deleted.
        mendable = (THREAD_LOCKED, THREAD_ARCHIVED, OPENING_DMS_TOO_FAST, DMS_CLOSED)
        if error.status not in (400, 413) or error.code in (*mendable, NO_SHARED_SERVER):
            raise error
        # Discord will never take this post as it is, and everything else waits behind it.
        log.error("Table %d: Discord refused a post (%s)", row.table_id, error.code)
        bare = Post(text=post.text or post.board or "", marker=post.marker)
        try:
            return await channel.send(nonce=row.nonce, **fields_of(bare, []))
        except discord.HTTPException as again:
            if again.status != error.status:
                raise
            return None

    async def _find(
        self, channel: discord.PartialMessageable, row: OutboxRow, post: Post
    ) -> discord.Message | None:
        """The post, if an earlier attempt arrived. Discord forgets a nonce within minutes."""
        if not post.dm:
            found = self._client.get_channel(channel.id)
            found = found or await self._client.fetch_channel(channel.id)
            me = getattr(getattr(found, "guild", None), "me", None)
            # Without this permission, history is empty and gives no error.
            if me and not found.permissions_for(me).read_message_history:  # type: ignore[union-attr]
                raise Blocked(permissions.advice(["Read Message History"]))
        since = datetime.fromtimestamp((row.maybe_sent_at or 0) - CLOCK_SLACK, UTC)
        async for message in channel.history(after=since, limit=None):
            if message.author == self._client.user and message.content.endswith(signature(post)):
                return message
        return None

    async def _edit(self, channel: discord.PartialMessageable, row: OutboxRow, post: Post) -> None:
        message = channel.get_partial_message(await self._outbox.board_message(row.table_id) or 0)
        try:
            try:
                await message.edit(embeds=embeds_of(post), view=view_of(post))
            except discord.HTTPException as error:
                if error.code != THREAD_ARCHIVED:
                    raise
                await self._client.http.edit_channel(channel.id, archived=False)
                await message.edit(embeds=embeds_of(post), view=view_of(post))
        except discord.HTTPException as error:
            unusable = error.status == 400 and error.code not in (THREAD_LOCKED, THREAD_ARCHIVED)
            if error.code != UNKNOWN_MESSAGE and not unusable:
                raise
            async with self._host.change(row.table_id) as sitting:
                sitting.change.settled_posts.append(row.id)
                if post.buttons:  # Without any, the board was only being retired.
                    sitting.board_intro = ""
        else:
            await self._settle(row)
