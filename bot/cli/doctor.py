"""`umpire doctor`: is this machine ready to host the bot?"""

import asyncio
import logging
import os
import re
import shutil
from collections.abc import Callable
from typing import Annotated

import typer

from bot import create_bot
from bot.cli.errors import fail, settings_or_fail
from bot.cli.run import NO_TOKEN
from bot.settings import Settings
from bot.store import StoreError
from bot.store.file import inspect
from renderer.fonts import check_fonts
from rules.game import Refusal

LEAST_FREE_BYTES = 50 * 1024 * 1024
SECONDS_ONLINE = 50
_TOKEN = re.compile(r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}")


def _token(settings: Settings) -> str:
    token = settings.discord_token.get_secret_value()
    if not token:
        raise Refusal(NO_TOKEN)
    if not _TOKEN.fullmatch(token):
        raise Refusal(
            "DISCORD_TOKEN is not three parts joined by dots. Copy the token from the Bot page, "
            "not the client secret or the application ID."
        )
    return "set, and shaped like a bot token"


def _database(settings: Settings) -> str:
    path = settings.umpire_database.resolve()
    version = inspect(path)
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir() or not all(os.access(p, os.W_OK) for p in (folder, path) if p.exists()):
        raise Refusal(f"{path} cannot be written. Mend its permissions, or set UMPIRE_DATABASE.")
    if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
        raise Refusal(f"The disk that holds {path} is nearly full. Free some space.")
    return f"{path}, " + (f"sound, version {version}" if version else "to be made on the first run")


def _fonts(settings: Settings) -> str:
    try:
        check_fonts()
    except OSError as error:
        raise Refusal(f"A font cannot be loaded ({error}). Install Umpire again.") from None
    return "all load"


_CHECKS: dict[str, Callable[[Settings], str]] = {
    "token": _token,
    "database": _database,
    "fonts": _fonts,
}


def _report(name: str, ok: bool, words: str) -> bool:
    typer.echo(f"{'ok  ' if ok else 'FAIL'}  {name}: {words}")
    return ok


async def _online(token: str, channel: int | None) -> bool:
    from bot.chat.checkup import examine

    logging.getLogger("discord").setLevel(logging.ERROR)  # The findings say it better.
    try:
        async with asyncio.timeout(SECONDS_ONLINE):
            return all([_report(*found) async for found in examine(create_bot(), token, channel)])
    except TimeoutError:
        advice = f"No answer to the next check in {SECONDS_ONLINE} seconds. Check the network."
        return _report("Discord", False, advice)


def doctor(
    online: Annotated[
        bool, typer.Option("--online", help="Also log in, and check the application and commands.")
    ] = False,
    channel: Annotated[
        int | None,
        typer.Option(metavar="ID", min=1, help="With --online: post, edit and read a map there."),
    ] = None,
) -> None:
    """Check the settings, the database and the fonts. It is safe while the bot runs.

    Exits with status 1 if anything needs mending.
    """
    if channel and not online:
        fail("--channel posts on Discord, so it needs --online too.")
    settings, passed = settings_or_fail(), {}
    for name, check in _CHECKS.items():
        try:
            passed[name] = _report(name, True, check(settings))
        except (Refusal, StoreError) as problem:
            passed[name] = _report(name, False, str(problem))
    if online and passed["token"]:
        token = settings.discord_token.get_secret_value()
        passed["online"] = asyncio.run(_online(token, channel if passed["fonts"] else None))
    raise typer.Exit(0 if all(passed.values()) else 1)
