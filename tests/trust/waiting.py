"""Waiting for a bot that runs in real time, and watching its database from outside."""

import asyncio
import sqlite3
import zlib
from contextlib import closing

from bot.host.model.steps import Step
from bot.host.model.table import Table

# Only a failing test waits this long.
PATIENCE = 60


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):
            await asyncio.sleep(0.01)
    return result


def query(database, sql):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(sql).fetchall()


def stored_table(database):
    return Table.model_validate_json(query(database, "SELECT data FROM tables")[0][0])


def stored_steps(database):
    rows = query(database, "SELECT entry FROM steps ORDER BY number")
    return [Step.model_validate_json(zlib.decompress(entry)) for (entry,) in rows]


def all_sent(database):
    return not query(database, "SELECT id FROM outbox")
