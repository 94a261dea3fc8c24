"""Posts that are committed but not yet known to be delivered."""

from bot.store.database import Database
from bot.store.rows import OutboxRow

_ROWS = (
    "SELECT id, table_id, destination, post, nonce, maybe_sent_at FROM outbox WHERE destination = ?"
)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def destinations(self) -> list[int]:
        return await self._database.column("SELECT DISTINCT destination FROM outbox")

    async def channels_in(self, guild: int) -> list[int]:
        """A server's channels that have posts waiting."""
        return await self._database.column(
            "SELECT DISTINCT channel FROM outbox JOIN tables ON tables.id = table_id"
            " WHERE guild = ? AND destination = channel",
            guild,
        )

    async def waiting(self, destination: int, most: int) -> list[OutboxRow]:
        rows = await self._database.read(f"{_ROWS} ORDER BY id LIMIT ?", destination, most)
        return [OutboxRow(*row) for row in rows]

    def behind(self, row: OutboxRow) -> list[OutboxRow]:
        """The same table's later posts to the same place. It blocks, so call it in a thread."""
        rows = self._database.fetch(
            f"{_ROWS} AND table_id = ? AND id > ?", row.destination, row.table_id, row.id
        )
        return [OutboxRow(*found) for found in rows]

    async def mark_maybe_sent(self, row: OutboxRow, at: float) -> None:
        await self._database.write("UPDATE outbox SET maybe_sent_at = ? WHERE id = ?", at, row.id)

    async def settle(self, row: OutboxRow, board_message: int | None = None) -> None:
        """The row is done with. If it carried the table's board, this is the message to edit."""
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM outbox WHERE id = ?", (row.id,))
            if board_message is not None:
                sql = "UPDATE tables SET board_message = ? WHERE id = ?"
                await connection.execute(sql, (board_message, row.table_id))

    async def board_message(self, table_id: int) -> int | None:
        return await self._database.value("SELECT board_message FROM tables WHERE id = ?", table_id)
