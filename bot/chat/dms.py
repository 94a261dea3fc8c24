"""Finding a person's DM channel."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat.failures import UNKNOWN_CHANNEL
from bot.store import Store, StoreError, UserRow


@asynccontextmanager
async def dm_channel(
    client: discord.Client, store: Store, user: UserRow
) -> AsyncIterator[discord.PartialMessageable]:
    """Opened once and remembered, since Discord limits how fast DMs are opened."""
    channel_id = user.dm_channel
    if channel_id is None:
        channel_id = (await client.create_dm(discord.Object(user.id))).id
        with suppress(StoreError):
            await store.users.set_dm_channel(user.id, channel_id)
    try:
        yield client.get_partial_messageable(channel_id, type=discord.ChannelType.private)
    except discord.NotFound as error:
        if error.code == UNKNOWN_CHANNEL:
            await store.users.set_dm_channel(user.id, None)
        raise
