"""The schema, as the migrations that build it. A file's version is how many it has had."""

APPLICATION_ID = int.from_bytes(b"UMPR")

# Append only: a released migration never changes.
# Table ids are AUTOINCREMENT so that an old button never names a new table.
MIGRATIONS = [
    """
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        guild INTEGER NOT NULL,
        channel INTEGER NOT NULL,
        open INTEGER NOT NULL,
        wake_at REAL,
        board_message INTEGER,
        data TEXT NOT NULL
    );
    CREATE INDEX tables_by_channel ON tables (channel);
    CREATE UNIQUE INDEX one_open_table ON tables (channel) WHERE open;
    CREATE INDEX tables_by_guild ON tables (guild) WHERE open;
    CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;

    CREATE TABLE members (
        user INTEGER NOT NULL,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        PRIMARY KEY (user, table_id)
    ) WITHOUT ROWID;
    CREATE INDEX members_by_table ON members (table_id);

    CREATE TABLE steps (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        round INTEGER,
        kind TEXT NOT NULL,
        entry BLOB NOT NULL,
        snapshot BLOB,
        base INTEGER,
        PRIMARY KEY (table_id, number)
    );
    CREATE INDEX steps_by_round ON steps (table_id, round, number);

    CREATE TABLE notes (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        step INTEGER NOT NULL,
        seat TEXT NOT NULL,
        user INTEGER NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (table_id, step, seat)
    ) WITHOUT ROWID;

    CREATE TABLE outbox (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        destination INTEGER NOT NULL,
        post TEXT NOT NULL,
        nonce TEXT NOT NULL DEFAULT (lower(hex(randomblob(12)))),
        maybe_sent_at REAL
    );
    CREATE INDEX outbox_by_destination ON outbox (destination, id);

    CREATE TABLE users (
        id INTEGER PRIMARY KEY,
        since REAL NOT NULL,
        dm_channel INTEGER,
        last_dm INTEGER NOT NULL DEFAULT 0,
        turns INTEGER NOT NULL DEFAULT 1,
        reminders INTEGER NOT NULL DEFAULT 1
    );

    CREATE TABLE keepsakes (
        id INTEGER PRIMARY KEY,
        user INTEGER NOT NULL,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        UNIQUE (user, game, name)
    );

    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    """,
]
