"""Logging in, and running until asked to stop."""

import asyncio
import json
import signal
from collections.abc import Callable
from contextlib import suppress

from bot.chat import login, obstacles
from bot.chat.client import Umpire, now
from bot.store import Store, StoreError
from rules.durations import HOUR, MINUTE

# Docker waits ten seconds after SIGTERM.
SECONDS_TO_FINISH = 5
# Discord resets the token of a bot that connects 1,000 times in a day, as a crash loop would.
STARTS_PER_HOUR, PAUSE = 20, 2 * MINUTE


async def serve(bot: Umpire, token: str, say: Callable[[str], None]) -> None:
    login.check_shape(token)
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
        say(f"Invite the bot to your server: {obstacles.invite_link(bot)}")
        if await _count_start(bot.host.store) > STARTS_PER_HOUR:
            say(f"Umpire keeps being restarted, so it waits {PAUSE} seconds to spare its token.")
            await asyncio.sleep(PAUSE)
        await bot.connect()
    except login.FAILURES as error:
        raise login.explained(error) from None


async def _count_start(store: Store) -> int:
    """How many times the bot has started in the last hour, this time included."""
    earlier = json.loads(await store.fact("starts") or "[]")
    starts = [*(moment for moment in earlier if 0 <= now() - moment < HOUR), now()]
    with suppress(StoreError):
        await store.set_fact("starts", json.dumps(starts))
    return len(starts)
