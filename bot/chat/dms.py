"""Finding a person's DM channel. Discord limits how fast they are opened, so each is remembered."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat import failures
from bot.chat.failures import OPENING_DMS_TOO_FAST, UNKNOWN_CHANNEL, NotYet
from bot.chat.pacing import Window
from bot.host.api import Host
from bot.store import StoreError, UserRow
from rules.durations import MINUTE

# Discord does not publish its limit. This lets the largest table start at once.
OPENS, OPENS_SECONDS = 15, 30
REST_AFTER_REFUSAL = MINUTE


class Dms:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._users = host.store.users
        self._now = host.services.now
        self._opens = Window(OPENS, OPENS_SECONDS)
        self._refusals = Window(1, REST_AFTER_REFUSAL)

    def check_turn(self, user: UserRow) -> None:
        """Raises rather than waits, so that the caller holds up nothing else meanwhile."""
        delay = max(window.delay(self._now()) for window in (self._opens, self._refusals))
        if user.dm_channel is None and delay:
            raise NotYet(delay)

    async def remember(self, user: UserRow, channel_id: int) -> UserRow:
        if user.dm_channel != channel_id:
            with suppress(StoreError):
                await self._users.set_dm_channel(user.id, channel_id)
        return user._replace(dm_channel=channel_id)

    @asynccontextmanager
    async def channel(self, user: UserRow) -> AsyncIterator[discord.PartialMessageable]:
        try:
            channel_id = user.dm_channel or await self._open(user)
            yield self._client.get_partial_messageable(channel_id, type=discord.ChannelType.private)
        except discord.HTTPException as error:
            failures.log_quarantine(error)
            if error.code == UNKNOWN_CHANNEL:
                await self._users.set_dm_channel(user.id, None)
            if error.code == OPENING_DMS_TOO_FAST:
                self._refusals.count(self._now())
                raise NotYet(REST_AFTER_REFUSAL) from None
            raise

    async def _open(self, user: UserRow) -> int:
        self.check_turn(user)
        self._opens.count(self._now())
        channel = await self._client.create_dm(discord.Object(user.id))
        await self.remember(user, channel.id)
        return channel.id
