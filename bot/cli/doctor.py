"""`umpire doctor`: is this machine ready to host the bot?"""

import os
import re
import shutil
from collections.abc import Callable

import typer

from bot.cli.errors import settings_or_fail
from bot.cli.run import NO_TOKEN
from bot.settings import Settings
from bot.store import StoreError
from bot.store.file import inspect
from renderer.fonts import check_fonts
from rules.game import Refusal

LEAST_FREE_BYTES = 50 * 1024 * 1024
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


def doctor() -> None:
    """Check the settings, the database and the fonts, without connecting or changing anything.

    Exits with status 1 if anything needs mending.
    """
    settings, healthy = settings_or_fail(), True
    for name, check in _CHECKS.items():
        try:
            typer.echo(f"ok    {name}: {check(settings)}")
        except (Refusal, StoreError) as problem:
            typer.echo(f"FAIL  {name}: {problem}")
            healthy = False
    raise typer.Exit(0 if healthy else 1)
