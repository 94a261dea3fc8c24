"""Getting one row of the outbox to Discord, once, or saying why it cannot go."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import discord
from pydantic import ValidationError

from bot.chat import failures, permissions
from bot.chat.dms import dm_channel
from bot.chat.failures import UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, UNREACHABLE, Blocked
from bot.chat.messages import embeds_of, fields_of, signature, view_of
from bot.chat.uploads import Composer, Upload
from bot.host import holds, rounds
from bot.host.host import Host, TableGone
from bot.host.posts import Post, mention
from bot.host.sitting import Sitting
from bot.host.workers import Locks
from bot.store import OutboxRow, StoreError
from rules.durations import MINUTE

log = logging.getLogger(__name__)

# Discord's clock and ours may differ by this much.
CLOCK_SLACK = 10 * MINUTE
# Posts that may draw or write at one time. Few, so that a player's order never waits behind a
# thousand posts for the database or the processor.
WORKING = 3

LOCKED = "Its thread is locked: unlock it."
OUTAGE = "Discord keeps failing to take my posts. That should pass by itself."
CHANNEL_DELETED = "Your table's channel was deleted, so it has closed. See `/new`."


def _post_of(row: OutboxRow | None) -> Post | None:
    with suppress(ValidationError):
        return Post.model_validate_json(row.post) if row else None
    return None


def _bare(post: Post) -> dict[str, Any]:
    """The words alone, for a post that cannot go whole: everything else waits behind it."""
    return fields_of(Post(text=post.text or post.board or "", marker=post.marker), [])


def _fields(post: Post, uploads: list[Upload]) -> dict[str, Any]:
    try:
        return fields_of(post, uploads)
    except ValueError:
        log.exception("Table %d: a post's buttons do not fit", post.table)
        return _bare(post)


def _close_for_lack_of_channel(sitting: Sitting) -> None:
    if sitting.table.phase != "closed":  # The gateway and a failed post may both report it.
        rounds.close(sitting)
        for gm in sitting.table.gms:
            sitting.tell(gm, CHANNEL_DELETED)


class Courier:
    def __init__(self, client: discord.Client, host: Host, composer: Composer) -> None:
        self.working = asyncio.Semaphore(WORKING)
        self._drawing = Locks()
        self._client = client
        self._host = host
        self._outbox = host.store.outbox
        self._composer = composer

    async def carry(self, row: OutboxRow, behind: OutboxRow | None, *, overdue: bool) -> None:
        """Settles the row, or raises. `overdue` says that it has been failing for a long time."""
        post, following = _post_of(row), _post_of(behind)
        if post is None:
            log.error("Table %d: a stored post cannot be read, and is dropped", row.table_id)
            await self._settle(row)
        elif post.edit and following and following.edit and following.table == post.table:
            await self._settle(row)
        else:
            with suppress(TableGone):
                if post.dm:
                    await self._to_user(row, post)
                else:
                    await self._to_channel(row, post, overdue=overdue)

    async def channel_is_gone(self, channel_id: int) -> None:
        table_id = await self._host.store.latest_table_in(channel_id)
        if table_id is None or (await self._host.table(table_id)).phase == "closed":
            return
        await self._host.change(table_id, _close_for_lack_of_channel)

    async def _settle(self, row: OutboxRow, board_message: int | None = None) -> None:
        async with self.working:
            await self._outbox.settle(row, board_message)

    async def _to_user(self, row: OutboxRow, post: Post) -> None:
        user = await self._host.store.users.get(row.destination)
        if user is None or (post.notice and not getattr(user, post.notice)):
            await self._settle(row)
            return
        try:
            async with dm_channel(self._client, self._host.store, user) as channel:
                await self._send(channel, row, post)
        except discord.HTTPException as error:
            if not failures.dms_are_closed(error):
                raise
            await self._mention_instead(row, post)

    async def _mention_instead(self, row: OutboxRow, post: Post) -> None:
        user = row.destination

        def say(sitting: Sitting) -> None:
            sitting.change.settled_posts.append(row.id)
            if post.if_closed and sitting.table.seat_of(user):
                sitting.say(f"{mention(user)}, {post.if_closed}", pings=[user])

        try:
            await self._host.change(row.table_id, say)
        except (StoreError, TableGone):
            raise
        except Exception:
            # This person's posts from other tables are in the same queue.
            log.exception("Table %d: a player could not be told in the channel", row.table_id)
            await self._settle(row)

    async def _to_channel(self, row: OutboxRow, post: Post, *, overdue: bool) -> None:
        channel = self._client.get_partial_messageable(row.destination)
        table = await self._host.table(row.table_id)
        try:
            await self._check_permissions(row)
            await (self._edit if post.edit else self._send)(channel, row, post)
        except (Blocked, *UNREACHABLE) as error:
            fix = self._fix_for(error, row.destination)
            if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
                await self.channel_is_gone(row.destination)
            elif not (fix and table.phase == "closed"):
                if (fix or overdue) and "blocked" not in table.holds:
                    await self._host.change(row.table_id, lambda s: holds.block(s, fix or OUTAGE))
                if fix:
                    raise Blocked(fix) from None
                raise
            await self._settle(row)
        else:
            if "blocked" in table.holds:
                await self._host.change(row.table_id, holds.unblock)

    async def _check_permissions(self, row: OutboxRow) -> None:
        """Two give no error when they are missing: history is empty, and embeds are dropped."""
        channel = self._client.get_channel(row.destination)
        if channel is None and row.maybe_sent_at:  # An archived thread leaves the cache.
            channel = await self._client.fetch_channel(row.destination)
        if lacking := self._lacking(channel):
            raise Blocked(permissions.advice(lacking))

    def _lacking(self, channel: object) -> list[str] | None:
        """None where the cache cannot tell."""
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            with suppress(discord.ClientException):
                return permissions.missing(channel.permissions_for(channel.guild.me), channel)
        return None

    def _fix_for(self, error: Exception, channel_id: int) -> str | None:
        """What a GM must do about an error; None if it will pass by itself."""
        if not isinstance(error, discord.HTTPException):
            return str(error) if isinstance(error, Blocked) else None
        if failures.thread_is_shut(error):
            return LOCKED
        if error.status != 403:
            return None
        lacking = self._lacking(self._client.get_channel(channel_id))
        if lacking is None:
            return f"I cannot see its channel. {permissions.advice([])}"
        return permissions.advice(lacking)

    async def _send(self, channel: discord.PartialMessageable, row: OutboxRow, post: Post) -> None:
        message = await self._find(channel, row.maybe_sent_at, post) if row.maybe_sent_at else None
        if message is None:
            # One table's slow pictures take one place at most.
            async with self._drawing.of(row.table_id), self.working:
                uploads = await self._composer.uploads(post)
                if not row.maybe_sent_at:
                    await self._outbox.mark_maybe_sent(row, self._host.services.now())
            try:
                fields = _fields(post, uploads)
                message = await channel.send(nonce=row.nonce, silent=post.silent, **fields)
            except discord.HTTPException as error:
                message = await self._after_refusal(channel, row, post, error)
        if message is None and post.board:
            await self._replace_board(row, post)
        else:
            await self._settle(row, message.id if message and post.board else None)

    async def _find(
        self, channel: discord.PartialMessageable, tried_at: float, post: Post
    ) -> discord.Message | None:
        """The post, if an earlier attempt arrived. Discord forgets a nonce within minutes."""
        since = datetime.fromtimestamp(tried_at - CLOCK_SLACK, UTC)
        async for message in channel.history(after=since, limit=None):
            if message.author == self._client.user and message.content.endswith(signature(post)):
                return message
        return None

    async def _after_refusal(
        self,
        channel: discord.PartialMessageable,
        row: OutboxRow,
        post: Post,
        error: discord.HTTPException,
    ) -> discord.Message | None:
        """None if the post arrived and someone has deleted it. Its nonce is then refused."""
        if error.code == UNKNOWN_MESSAGE:
            return None
        if not failures.post_is_unusable(error):
            raise error
        log.error("Table %d: Discord refused a post (%s)", row.table_id, error.code)
        try:
            return await channel.send(nonce=row.nonce, **_bare(post))
        except discord.HTTPException as again:
            if not failures.post_is_unusable(again):
                raise
        note = Post(text="Discord refused a post here. See `/status`.", marker=post.marker)
        try:
            return await channel.send(nonce=row.nonce, **_bare(note))
        except discord.HTTPException as again:
            if post.dm or not failures.post_is_unusable(again):
                raise
            raise Blocked(f"Discord refuses all my posts there (error {again.code}).") from None

    async def _edit(self, channel: discord.PartialMessageable, row: OutboxRow, post: Post) -> None:
        message_id = await self._outbox.board_message(row.table_id)
        if message_id is None:
            await self._replace_board(row, post)
            return
        message = channel.get_partial_message(message_id)
        try:
            try:
                await message.edit(embeds=embeds_of(post), view=view_of(post))
            except discord.HTTPException as error:
                if error.code != failures.THREAD_ARCHIVED:
                    raise
                await self._client.http.edit_channel(channel.id, archived=False)
                await message.edit(embeds=embeds_of(post), view=view_of(post))
        except ValueError:
            log.exception("Table %d: the board's buttons do not fit", row.table_id)
        except discord.HTTPException as error:
            if error.code == UNKNOWN_MESSAGE:
                await self._replace_board(row, post)
                return
            if not failures.post_is_unusable(error):
                raise
            log.error("Table %d: Discord refused the board (%s)", row.table_id, error.code)
        await self._settle(row)

    async def _replace_board(self, row: OutboxRow, post: Post) -> None:
        """The board's message is gone. Post another, unless one is on its way."""

        def replace(sitting: Sitting) -> None:
            sitting.change.settled_posts.append(row.id)
            later = filter(None, map(_post_of, self._outbox.behind(row)))
            coming = any(other.board and not other.edit for other in later)
            # Without buttons, the board was only being retired.
            if post.buttons and not coming and sitting.table.phase != "closed":
                sitting.board_intro = ""

        await self._host.change(row.table_id, replace)
