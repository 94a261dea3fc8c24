"""Getting one row of the outbox to its person or channel, or acting on why it cannot go."""

import logging
from contextlib import suppress

import discord

from bot.chat import failures, obstacles
from bot.chat.dms import Dms
from bot.chat.doorman import Doorman
from bot.chat.failures import UNKNOWN_CHANNEL, UNREACHABLE, Blocked, NotYet
from bot.chat.sender import Sender, post_of
from bot.host.api import Host, Post, Table, TableGone, incidents
from bot.store import OutboxRow, StoreError, UserRow

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self, client: discord.Client, host: Host, sender: Sender, dms: Dms, doorman: Doorman
    ) -> None:
        self.sender = sender
        self._client = client
        self._host = host
        self._dms = dms
        self._doorman = doorman
        self._vouched_for: set[int] = set()
        """Rows that were waiting already when their person was found to be at the table."""

    async def carry(self, row: OutboxRow, behind: OutboxRow | None, *, overdue: bool) -> None:
        """Settles the row, or raises. `overdue` says that it has been failing for a long time."""
        post, following = post_of(row), post_of(behind)
        if post is None:
            log.error("Table %d: a stored post cannot be read, and is dropped", row.table_id)
            await self.sender.settle(row)
        elif post.edit and following and following.edit and following.table == post.table:
            await self.sender.settle(row)
        else:
            with suppress(TableGone):
                if post.dm:
                    await self._to_user(row, post, behind, overdue=overdue)
                else:
                    await self._to_channel(row, post, overdue=overdue)

    async def channel_is_gone(self, channel_id: int) -> None:
        table_id = await self._host.store.latest_table_in(channel_id)
        if table_id is None or (await self._host.table(table_id)).phase == "closed":
            return
        await self._host.change(table_id, incidents.channel_deleted)

    async def _to_user(
        self, row: OutboxRow, post: Post, behind: OutboxRow | None, *, overdue: bool
    ) -> None:
        vouched_for = row.id in self._vouched_for
        self._vouched_for.discard(row.id)
        user = await self._host.store.users.get(row.destination)
        if user is None:
            await self.sender.settle(row)
            return
        wanted = not post.notice or getattr(user, post.notice)
        if wanted and not overdue:
            self._dms.check_turn(user)  # Before asking after them, so that waiting costs nothing.
        # Asked even if they have turned these DMs off, or the table would go on waiting for them.
        there = vouched_for or await self._doorman.may_be_told(row.table_id, user.id)
        if not (there and wanted):
            await self.sender.settle(row)
        elif not await self._send_dm(user, row, post, overdue=overdue):
            await self._mention_instead(row, post)
        if there and behind and behind.table_id == row.table_id:
            self._vouched_for.add(behind.id)

    async def _send_dm(self, user: UserRow, row: OutboxRow, post: Post, *, overdue: bool) -> bool:
        """False if it is not worth another try."""
        try:
            async with self._dms.channel(user) as channel:
                await self.sender.send(channel, row, post)
        except NotYet:
            if not overdue:
                raise
            return False
        except discord.HTTPException as error:
            if not (failures.dms_are_closed(error) or failures.post_is_unusable(error)):
                raise
            log.info("Table %d: a DM was refused (%s)", row.table_id, error.code)
            return False
        return True

    async def _mention_instead(self, row: OutboxRow, post: Post) -> None:
        try:
            await self._host.change(
                row.table_id, incidents.dm_refused, row.id, row.destination, post.if_closed
            )
        except (StoreError, TableGone):
            raise
        except Exception:
            # This person's posts from other tables are in the same queue.
            log.exception("Table %d: a player could not be told in the channel", row.table_id)
            await self.sender.settle(row)

    async def _to_channel(self, row: OutboxRow, post: Post, *, overdue: bool) -> None:
        channel = self._client.get_partial_messageable(row.destination)
        table, refusal = await self._host.table(row.table_id), None
        try:
            await self._check_permissions(row)
            if post.edit:
                await self.sender.edit(channel, row, post)
            else:
                refusal = await self.sender.send(channel, row, post)
        except (Blocked, *UNREACHABLE) as error:
            await self._after_failure(row, table, error, overdue=overdue)
            return
        if "blocked" in table.holds:
            await self._host.change(table.id, incidents.unblock)
        if post.picture and table.lacks_pictures != (refusal is not None):
            why = obstacles.no_pictures(refusal) if refusal else None
            await self._host.change(table.id, incidents.pictures_refused, why)
        self._doorman.call_roll(table.id)

    async def _check_permissions(self, row: OutboxRow) -> None:
        """Two give no error when they are missing: history is empty, and embeds are dropped."""
        channel = self._client.get_channel(row.destination)
        if channel is None and row.maybe_sent_at:  # An archived thread leaves the cache.
            channel = await self._client.fetch_channel(row.destination)
        if fix := obstacles.evident(channel):
            raise Blocked(fix)

    async def _after_failure(
        self, row: OutboxRow, table: Table, error: Exception, *, overdue: bool
    ) -> None:
        """Raises, unless the post has nowhere left to go."""
        failures.log_quarantine(error)
        removed = self._client.is_ready() and self._client.get_guild(table.guild) is None
        fix = obstacles.fix_for(error, self._client.get_channel(table.channel), removed=removed)
        if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
            await self.channel_is_gone(row.destination)
        elif fix is None:
            if overdue and "blocked" not in table.holds:
                await self._host.change(table.id, incidents.block, obstacles.OUTAGE)
            raise error
        elif table.phase != "closed":
            if "blocked" not in table.holds or fix != table.obstacle:
                await self._host.change(table.id, incidents.block, fix)
            raise Blocked(fix) from None
        await self.sender.settle(row)
