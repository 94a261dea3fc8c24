"""The demo's page: one person at a table of computer players."""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import datetime
from threading import Thread
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import simcord
import typer
from simcord.backend.models import Message
from simcord.preview import Preview

from bot.cli.demo.stage import Script, Stage, keep_time, set_stage
from rules.game import Refusal

_TICK_SECONDS = 1


async def serve_page(script: Script, port: int, *, browser: bool) -> None:
    async with set_stage(script) as stage, open_page(stage, port) as page:
        typer.echo(f"{script.game.title} is ready at {page.url}")
        typer.echo("Tap a colour there to sit down, or type / for the commands. Ctrl+C stops.")
        if browser:
            # With some browsers, this returns only when their window closes.
            Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
        await page.wait_closed()


@asynccontextmanager
async def open_page(stage: Stage, port: int = 0) -> AsyncIterator[Preview]:
    """A table with one free seat. The guest is its GM too, so that they can try every command."""
    guest = stage.person("Guest")
    await stage.open_table(guest, computers=stage.script.game.usual_players - 1)
    page = stage.env.preview(
        stage.channel, viewers=[guest], layout="channel", timezone=_local_zone(), port=port
    )
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(page)
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise Refusal(f"Port {port} is taken or not allowed. Try another --port.") from None
            raise Refusal(str(error)) from None
        stack.callback(asyncio.create_task(_Follower(stage, page).run()).cancel)
        yield page


class _Follower:
    """Makes simcord's page, which is a snapshot, behave as a chat window does."""

    def __init__(self, stage: Stage, page: Preview) -> None:
        self._stage = stage
        self._page = page
        self._messages = stage.env.backend.messages[stage.channel.id]
        self._shown = max(self._messages)
        # simcord has no public way to scroll a browser's tab, so each publication is intercepted.
        self._publish = page._publish
        page._publish = self._publish_at_news  # type: ignore[method-assign,assignment]

    def _news(self) -> list[Message]:
        return [message for message in self._messages.values() if message.id > self._shown]

    def _publish_at_news(self, tab: Any, **options: Any) -> None:
        if news := self._news():
            self._shown = news[-1].id
            # A receipt only repeats the public post that follows it.
            first = next((message for message in news if not message.is_ephemeral), news[0])
            for each in self._page._pages.values():
                each.target_id, each.window_end_id = first.id, None
        self._publish(tab, **options)

    async def run(self) -> None:
        """Keep the clock going, and show what a deadline posts."""
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            keep_time(self._stage.env)
            self._page.capture_time = self._stage.env.now()
            # A needless refresh would make the page drop a tap that is on its way.
            if self._news():
                # simcord refuses while it is busy with a tap, which publishes when it is done.
                with suppress(simcord.SetupError, TimeoutError):
                    await self._page.refresh()


def _local_zone() -> str:
    """A zone that shows this machine's time. The page needs a name, which Python does not give."""
    now = datetime.now().astimezone()
    cities = sorted(name for name in available_timezones() if "/" in name)
    same = (
        name for name in cities if now.astimezone(ZoneInfo(name)).utcoffset() == now.utcoffset()
    )
    return next(same, "UTC")
