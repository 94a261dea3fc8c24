"""Arena tables to measure: a few that are really played, and any number of copies of them."""

import sqlite3
from contextlib import closing
from random import Random

from bot.host.model.table import Caller, Table
from bot.host.people import members
from bot.host.play import decisions, orders
from rules.play import computer_order
from tests.rig import GM, PEOPLE, open_rig
from tests.trust.payloads import dm_of

TABLES_PER_SERVER = 10
FIRST_SERVER, FIRST_CHANNEL, FIRST_USER = 100_000, 1_000_000, 10_000_000


async def start(rig, number, **options):
    """Four people, at their loadouts."""
    rig.host.services.new_seed = lambda: f"seed-{number}"
    table = await rig.open(channel=number, grace="0", **options)
    await rig.gm("alter", table, text="turn limit 500")
    for seat, person in PEOPLE.items():
        await rig.act(members.join, person, seat, table=table)
    return table


async def owed(rig, table, text=None):
    """(person, order) for each who owes one: this text, or what the easy computer would play."""
    sitting = await rig.look(table)
    if sitting.table.decision is None:
        return []
    rng = Random(f"{table}:{sitting.table.steps}")
    return [
        (
            Caller(user := sitting.table.chairs[seat].user, sitting.table.names[user]),
            text or computer_order(sitting.game, "easy", sitting.view(seat), rng),
        )
        for seat in decisions.owing(sitting)
    ]


async def give(rig, table, given):
    for person, text in given:
        await rig.act(orders.give, person, text, table=table)


async def forget_posts(rig):
    await rig.host.store.database.write("DELETE FROM outbox")


async def originals(path, count, turns, text=None):
    """Tables that have played so many turns, in which all but one player have ordered again."""
    async with open_rig(path) as rig:
        for number in range(1, count + 1):
            table = await start(rig, number)
            await give(rig, table, await owed(rig, table))
            for _ in range(turns):
                await give(rig, table, await owed(rig, table, text))
            await give(rig, table, (await owed(rig, table, text))[:-1])
        await forget_posts(rig)
    return path


def server_of(table):
    return FIRST_SERVER + table // TABLES_PER_SERVER


def channel_of(table):
    return FIRST_CHANNEL + table


def _copy(original, number, deadline):
    """With its own server, channel, people and names."""
    table = Table.model_validate_json(original)
    users = {old: FIRST_USER + 10 * number + at for at, old in enumerate(table.names)}
    table.id, table.guild, table.channel = number, server_of(number), channel_of(number)
    table.names = {user: f"Player {user % 1_000_000}" for user in users.values()}
    table.gms, table.round.sat = [users[GM.id]], [users[user] for user in table.round.sat]
    for holder in (*table.chairs.values(), *table.decision.pending.values()):
        holder.user = users[holder.user]
    table.decision.opened_at, table.decision.remind_at = 0, None
    table.decision.deadline = deadline
    return table


async def copies(source, path, count, deadline):
    """A new database with tables 1 to `count`, dealt round from the source's that are in play."""
    async with open_rig(path):
        pass
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("ATTACH ? AS source", (str(source),))
        in_play = "SELECT id, data FROM source.tables WHERE json_extract(data, '$.phase') = ?"
        found = file.execute(in_play, ("playing",)).fetchall()
        for number in range(1, count + 1):
            original, data = found[number % len(found)]
            table = _copy(data, number, deadline)
            file.execute(
                "INSERT INTO tables VALUES (?, ?, ?, 1, ?, 1, ?)",
                (number, table.guild, table.channel, deadline, table.stored()),
            )
            file.execute(
                "INSERT INTO steps SELECT ?, number, round, kind, entry, snapshot, base"
                " FROM source.steps WHERE table_id = ?",
                (number, original),
            )
            for user in table.names:
                file.execute("INSERT INTO members VALUES (?, ?)", (user, number))
                file.execute(
                    "INSERT INTO users (id, since, dm_channel) VALUES (?, 1.7e9, ?)",
                    (user, dm_of(user)),
                )
    return path
