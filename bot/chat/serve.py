"""Logging in, and running until asked to stop."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from bot.chat.client import Umpire

WRONG_TOKEN = (
    "Discord does not accept DISCORD_TOKEN. Press Reset Token on the Bot page of the developer "
    "portal, and paste the whole new token."
)


class CannotConnect(Exception):
    def __init__(self, message: str, *, may_pass: bool) -> None:
        super().__init__(message)
        self.may_pass = may_pass


async def serve(bot: Umpire, token: str, say: Callable[[str], None]) -> None:
    if not token.isascii() or not token.isprintable() or " " in token:
        raise CannotConnect(WRONG_TOKEN, may_pass=False)
    running = asyncio.create_task(_connect(bot, token, say))
    for stop in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl+C, which asyncio handles.
            asyncio.get_running_loop().add_signal_handler(stop, running.cancel)
    with suppress(asyncio.CancelledError):
        await running
    say("Umpire has stopped. Every table is saved.")


async def _connect(bot: Umpire, token: str, say: Callable[[str], None]) -> None:
    async with bot:
        await bot.open_store()
        try:
            await bot.login(token)
            say(f"Invite the bot to your server: {bot.invite_link}")
            await bot.connect()
        except discord.LoginFailure:
            raise CannotConnect(WRONG_TOKEN, may_pass=False) from None
        except (OSError, aiohttp.ClientError, discord.DiscordException) as error:
            message = f"Cannot reach Discord ({type(error).__name__}). Check the network."
            raise CannotConnect(message, may_pass=True) from None
