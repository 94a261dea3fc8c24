"""Logging in, and running until asked to stop."""

import asyncio
import json
import signal
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from bot.chat.client import Umpire, now
from bot.store import Store, StoreError
from rules.durations import HOUR, MINUTE

WRONG_TOKEN = (
    "Discord does not accept DISCORD_TOKEN. Press Reset Token on the Bot page of the developer "
    "portal, and paste the whole new token."
)
AUTHENTICATION_FAILED = 4004
# Docker waits ten seconds after SIGTERM.
SECONDS_TO_FINISH = 5
# Discord resets the token of a bot that connects 1,000 times in a day, as a crash loop would.
STARTS_PER_HOUR, PAUSE = 20, 2 * MINUTE


class CannotConnect(Exception):
    def __init__(self, message: str, *, may_pass: bool) -> None:
        super().__init__(message)
        self.may_pass = may_pass


async def serve(bot: Umpire, token: str, say: Callable[[str], None]) -> None:
    if not token.isascii() or not token.isprintable() or " " in token:
        raise CannotConnect(WRONG_TOKEN, may_pass=False)
    async with bot:
        running = asyncio.create_task(_connect(bot, token, say))
        for stop in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows has only Ctrl+C, which asyncio handles.
                asyncio.get_running_loop().add_signal_handler(stop, running.cancel)
        with suppress(asyncio.CancelledError):
            await running
        await bot.wind_down(SECONDS_TO_FINISH)
    say("Umpire has stopped. Every table is saved.")


async def _connect(bot: Umpire, token: str, say: Callable[[str], None]) -> None:
    await bot.open_store()
    try:
        await bot.login(token)
        say(f"Invite the bot to your server: {bot.invite_link}")
        if await _count_start(bot.host.store) > STARTS_PER_HOUR:
            say(f"Umpire keeps being restarted, so it waits {PAUSE} seconds to spare its token.")
            await asyncio.sleep(PAUSE)
        await bot.connect()
    except (OSError, aiohttp.ClientError, discord.DiscordException) as error:
        reset = isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED
        if reset or isinstance(error, discord.LoginFailure):
            raise CannotConnect(WRONG_TOKEN, may_pass=False) from None
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        message = f"Cannot reach Discord ({cause}). Check the network, and try again."
        raise CannotConnect(message, may_pass=True) from None


async def _count_start(store: Store) -> int:
    """How many times the bot has started in the last hour, this time included."""
    earlier = json.loads(await store.fact("starts") or "[]")
    starts = [*(moment for moment in earlier if 0 <= now() - moment < HOUR), now()]
    with suppress(StoreError):
        await store.set_fact("starts", json.dumps(starts))
    return len(starts)
