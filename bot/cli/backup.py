"""`umpire backup`."""

import os
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.errors import fail, settings_or_fail
from bot.store import StoreError
from bot.store.backup import back_up


def backup(
    place: Annotated[str, typer.Argument(help="A new file, or a folder for a dated one.")],
) -> None:
    """Copy the database safely, even while the bot runs.

    To restore: stop the bot, move the database and its -wal and -shm files aside, and put the
    copy in its place.
    """
    target = Path(place)
    if place.endswith(("/", os.sep)) or os.path.isdir(place):  # noqa: PTH112 (it never raises)
        target /= f"umpire-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    try:
        back_up(settings_or_fail().umpire_database, target)
    except StoreError as error:
        fail(str(error))
    typer.echo(f"Saved {target}. It holds secret orders and seeds, so keep it private.")
