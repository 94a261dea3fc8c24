"""The demo's page: one person at a table of computer players."""

import asyncio
import os
import webbrowser
from contextlib import AsyncExitStack, suppress
from datetime import datetime
from threading import Thread
from zoneinfo import ZoneInfo, available_timezones

import simcord
import typer
from simcord.preview import Preview

from bot.cli.demo.stage import Script, Stage, keep_time, set_stage
from rules.game import Refusal

_TICK_SECONDS = 1


async def serve_page(script: Script, port: int, *, browser: bool) -> None:
    async with set_stage(script) as stage, AsyncExitStack() as stack:
        you = stage.person("You")
        await stage.open_table(you, computers=script.game.usual_players - 1)
        page = stage.env.preview(
            stage.channel, viewers=[you], layout="channel", timezone=_local_zone(), port=port
        )
        try:
            await stack.enter_async_context(page)
        except (OSError, simcord.SetupError) as error:
            cause = error.__cause__ or error
            busy = isinstance(cause, OSError) and cause.errno
            reason = f"{os.strerror(busy)}. Try another --port." if busy else error
            raise Refusal(f"Cannot serve the page: {reason}") from None
        stack.callback(asyncio.create_task(_keep_live(stage, page)).cancel)
        typer.echo(f"{script.game.title} is ready at {page.url}")
        typer.echo("Tap a colour there to sit down, or type / for the commands. Ctrl+C stops.")
        if browser:
            # With some browsers, this returns only when their window closes.
            Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
        await page.wait_closed()


async def _keep_live(stage: Stage, page: Preview) -> None:
    """Run the clock, and show what a deadline posts.

    The page republishes itself after each of its own actions. Any other refresh makes it drop a
    tap that is on its way, so there is one only when the bot has acted by itself.
    """
    woken = False
    before_wake = stage.host.clock.before_wake

    async def notice(table_id: int) -> None:
        nonlocal woken
        woken = True
        await before_wake(table_id)

    stage.host.clock.before_wake = notice
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        keep_time(stage.env)
        if woken:
            # simcord refuses while it is busy with a tap; the next tick tries again.
            with suppress(simcord.SetupError, TimeoutError):
                await page.refresh()
                woken = False


def _local_zone() -> str:
    """A zone that shows this machine's time. The page needs a name, which Python does not give."""
    now = datetime.now().astimezone()
    cities = sorted(name for name in available_timezones() if "/" in name)
    same = (
        name for name in cities if now.astimezone(ZoneInfo(name)).utcoffset() == now.utcoffset()
    )
    return next(same, "UTC")
