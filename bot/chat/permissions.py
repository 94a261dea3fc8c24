"""What the bot must be allowed to do in a table's channel."""

import discord

from rules.words import listed

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}
INVITE = discord.Permissions(**dict.fromkeys(_NAMES, True))


def missing(granted: discord.Permissions, channel: object) -> list[str]:
    unused = "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    needed = {flag: name for flag, name in _NAMES.items() if flag != unused}
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed["connect"] = "Connect"  # Without it, the history of its chat cannot be read.
    return [name for flag, name in needed.items() if not getattr(granted, flag)]


def advice(names: list[str]) -> str:
    wanted = listed(f"**{name}**" for name in names or _NAMES.values())
    return f"Give me {wanted} in the channel's settings, under Permissions."


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITE)
