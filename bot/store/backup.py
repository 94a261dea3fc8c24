"""A consistent copy of a database that may be in use."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.store.database import StoreError, inspect, read_only


def back_up(source: Path, target: Path) -> None:
    if not inspect(source):
        raise StoreError(f"There is no database at {source}. Check UMPIRE_DATABASE.")
    if target.exists():
        raise StoreError(f"{target} already exists. Choose another name.")
    # Under another name until it is whole, so that a cut-off copy never passes for a backup.
    partial = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(read_only(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        inspect(partial)
        partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            partial.unlink()
        raise StoreError(f"Cannot write {target} ({error}). Choose another place.") from error
