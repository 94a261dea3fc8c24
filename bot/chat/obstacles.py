"""Why the bot cannot post in a channel, and who can mend it."""

from contextlib import suppress

import discord

from bot.chat import failures, permissions, presence
from bot.chat.failures import UNREACHABLE, Blocked

LOCKED = "Its thread is locked: unlock it."
OUTAGE = "Discord keeps failing to take my posts. That should pass by itself."
REMOVED = "I have been removed from its server: invite me back."
TIMED_OUT = "A moderator has timed me out in this server: remove the timeout."
PRIVATE_THREAD = "It is a private thread that I am not in: mention me there, which adds me."
UNSEEN = (
    "I cannot see its channel. If that is a private thread, mention me there. "
    f"If not: {permissions.advice(['View Channel'])}"
)


def evident(channel: object) -> str | None:
    """What the bot's permissions show to be wrong, without a request."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return None
    if me := channel.guild.me:
        if me.is_timed_out():
            return TIMED_OUT
        with suppress(discord.ClientException):  # A thread's parent is not known.
            if lacking := permissions.missing(channel.permissions_for(me), channel):
                return permissions.advice(lacking)
    return None


async def before_opening(interaction: discord.Interaction) -> str | None:
    """A command reaches the bot even from a channel where it cannot post."""
    channel, granted = interaction.channel, interaction.app_permissions
    if lacking := permissions.missing(granted, channel):
        return permissions.advice(lacking)
    if isinstance(channel, discord.Thread) and channel.is_private() and not granted.manage_threads:
        with suppress(*UNREACHABLE):
            try:
                inside = await presence.is_in_thread(channel, channel.guild.me.id)
            except discord.Forbidden as error:
                inside = error.code != failures.MISSING_ACCESS
            return None if inside else PRIVATE_THREAD
    return None


def fix_for(error: Exception, channel: object, *, removed: bool = False) -> str | None:
    """What someone must do about an error; None if it will pass by itself."""
    if not isinstance(error, discord.HTTPException):
        return str(error) if isinstance(error, Blocked) else None
    if failures.thread_is_shut(error):
        return LOCKED
    if error.code == failures.QUARANTINE:
        return failures.QUARANTINED
    if error.status != 403 and not failures.post_is_unusable(error):
        return None
    if error.code in (failures.MISSING_ACCESS, failures.MISSING_PERMISSIONS):
        if removed:
            return REMOVED
        if fix := evident(channel):
            return fix
        if isinstance(channel, discord.Thread) and channel.is_private():
            return PRIVATE_THREAD
        return UNSEEN if error.code == failures.MISSING_ACCESS else permissions.advice([])
    return (
        f"Discord refuses my posts there ({failures.in_words(error)}). That is not about my "
        "permissions: ask the server's owner, or whoever hosts me."
    )


def no_pictures(error: discord.HTTPException) -> str:
    """Why a channel takes a post's words but not its picture, for whoever can mend that."""
    return {
        failures.UPLOADS_LIMITED: "Discord has limited file uploads in this server. No permission "
        "mends that: the server's owner can ask Discord's support.",
        failures.IMAGE_FILTER: "Discord's image filter refused one. The server's owner can change "
        "that filter in its safety settings.",
        failures.MISSING_PERMISSIONS: permissions.advice(["Attach Files"]),
    }.get(error.code, f"Discord refuses them ({failures.in_words(error)}). Tell whoever hosts me.")
