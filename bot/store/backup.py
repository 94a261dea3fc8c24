"""A consistent copy of a database that may be in use."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from bot.store.file import StoreError, inspect, read_only


def back_up(source: Path, target: Path) -> None:
    if not inspect(source):
        raise StoreError(f"There is no database at {source}. Check UMPIRE_DATABASE.")
    if os.path.lexists(target):
        raise StoreError(f"{target} already exists. Choose another name.")
    # Under another name until it is whole, so that a cut-off copy never passes for a backup.
    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(read_only(source)) as live, closing(sqlite3.connect(partial)) as copy:
            started = time.time()
            live.backup(copy)
            # The bot goes on to send these, so a restored copy must look for them first.
            with copy:
                copy.execute(
                    "UPDATE outbox SET maybe_sent_at = ? WHERE maybe_sent_at IS NULL", (started,)
                )
            copy.execute("PRAGMA journal_mode = DELETE")
        inspect(partial)
        partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            partial.unlink()
        raise StoreError(f"Cannot write {target} ({error}). Choose another place.") from error
