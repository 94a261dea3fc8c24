"""Judging a file before anything is written to it, and bringing its schema up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import schema

# From SQLite's file header.
_MAGIC = b"SQLite format 3\0"
_JOURNAL_MODE, _ROLLBACK = slice(18, 19), b"\1"
_OWNER = slice(68, 72)


class StoreError(Exception):
    """The database cannot be used. The message is for whoever hosts the bot."""


class _CutShort(StoreError):
    """A crash left a transaction that only a writer can roll back."""


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def inspect(path: Path) -> int:
    """The file's schema version, without changing it; 0 if it is new."""
    try:
        if not _check_header(path):
            return 0
        with closing(read_only(path)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
    except (OSError, sqlite3.OperationalError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_READONLY_ROLLBACK:
            raise _CutShort(f"{path} was cut short in an update. `umpire run` mends it.") from error
        raise StoreError(f"Cannot read {path} ({error}). Check the path and its owner.") from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        verdict = str(error)
    if verdict != "ok":
        raise _damaged(path, verdict)
    if version > len(schema.MIGRATIONS):
        raise StoreError(f"{path} was written by a newer version of Umpire. Update Umpire.")
    return int(version)


def _damaged(path: Path, cause: str) -> StoreError:
    cause = " ".join(cause.split())
    return StoreError(f"{path} is damaged ({cause}). Move it aside and restore a backup.")


def _check_header(path: Path) -> bool:
    """Whether there is a database. Done by hand, so that SQLite never opens a stranger's file."""
    header = b""
    if path.exists():
        with path.open("rb") as file:
            header = file.read(100)
    if header and not header.startswith(_MAGIC):
        raise _damaged(path, "it is not an SQLite file")
    if header and header[_OWNER] != schema.APPLICATION_ID.to_bytes(4):
        raise StoreError(f"{path} is not an Umpire database. Point UMPIRE_DATABASE elsewhere.")
    # A backup has no write-ahead log, but SQLite would play one that it found into it.
    log = Path(f"{path.resolve()}-wal")
    if header[_JOURNAL_MODE] in (b"", _ROLLBACK) and log.exists() and log.stat().st_size:
        raise StoreError(f"{log} is left over from another database. Move it aside.")
    return bool(header)


def prepare(path: Path) -> None:
    """Create or migrate the file: all the way, or not at all. Hold its lock."""
    try:
        version = inspect(path)
    except _CutShort:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version")
        version = inspect(path)
    latest = len(schema.MIGRATIONS)
    if version == latest:
        return
    path.touch(mode=0o600)  # It holds secret orders and seeds.
    statements = [
        "BEGIN",
        *schema.MIGRATIONS[version:],
        f"PRAGMA application_id = {schema.APPLICATION_ID}",
        f"PRAGMA user_version = {latest}",
        "COMMIT",
    ]
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript("\n;".join(statements))
    except sqlite3.Error as error:
        raise StoreError(
            f"Cannot bring {path} from version {version} to {latest} ({error}). It is as it was. "
            "Check that its disk is writable and has room."
        ) from error
