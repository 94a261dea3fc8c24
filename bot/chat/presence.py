"""Asking Discord whether someone can see a channel. It takes no privileged intent."""

import discord

from bot.chat.failures import UNKNOWN_CHANNEL, UNKNOWN_MEMBER, UNKNOWN_USER


class CannotTell(Exception):
    pass


async def find(
    client: discord.Client, guild_id: int, channel_id: int, user: int
) -> discord.Member | None:
    """None only on Discord's own fresh word that they cannot see it. Any doubt raises.

    It usually takes one request, or two for a private thread.
    """
    guild = client.get_guild(guild_id)
    if guild is None or guild.unavailable:
        raise CannotTell("its server is out of reach")
    try:
        member = await guild.fetch_member(user)
    except discord.NotFound as error:
        if error.code in (UNKNOWN_MEMBER, UNKNOWN_USER):
            return None
        raise
    # An archived thread leaves the cache.
    channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    if home is None or guild.me is None or not home.permissions_for(guild.me).view_channel:
        raise CannotTell("its channel is hidden from the bot too")
    needed = discord.Permissions(view_channel=True)
    if isinstance(channel, discord.Thread) and channel.is_private():
        needed.manage_threads = not await is_in_thread(channel, user)
    sees = home.permissions_for(member) >= needed or await _afresh(client, home, user) >= needed
    return member if sees else None


async def _afresh(
    client: discord.Client, channel: discord.abc.GuildChannel, user: int
) -> discord.Permissions:
    """The cache of roles and channels lags while the gateway is down."""
    guild = await client.fetch_guild(channel.guild.id, with_counts=False)
    fetched = await guild.fetch_channel(channel.id)
    return fetched.permissions_for(await guild.fetch_member(user))


async def is_in_thread(thread: discord.Thread, user: int) -> bool:
    try:
        await thread.fetch_member(user)
    except discord.NotFound as error:
        if error.code == UNKNOWN_CHANNEL:
            raise
        return False
    return True
