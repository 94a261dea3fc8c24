"""A table's steps and notes, and how they are packed. It all blocks, so call it in a thread."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from bot.store.database import Database
from bot.store.rows import Note, StepRow

PAGE = 200


def _pack(text: str, like: bytes = b"") -> bytes:
    packer = zlib.compressobj(zdict=like)
    return packer.compress(text.encode()) + packer.flush()


def _unpack(blob: bytes, like: bytes = b"") -> bytes:
    return zlib.decompressobj(zdict=like).decompress(blob)


def _of_kinds(kinds: Sequence[str]) -> str:
    return f"kind IN ({', '.join('?' * len(kinds))})"


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def packed(self, table_id: int, steps: Sequence[StepRow]) -> list[tuple[Any, ...]]:
        """The steps as rows. A base is zlib's dictionary, so a map or a deck is stored once."""
        bases = {step.number: step.snapshot.encode() for step in steps if step.snapshot}
        rows = []
        for step in steps:
            if step.base and step.base not in bases:
                bases[step.base] = self.snapshot(table_id, step.base).encode()
            snapshot = step.snapshot and _pack(step.snapshot, bases.get(step.base or 0, b""))
            rows.append((table_id, *step[:3], _pack(step.entry), snapshot, step.base))
        return rows

    def snapshot(self, table_id: int, step: int) -> str:
        ((snapshot, base),) = self._database.fetch(
            "SELECT step.snapshot, base.snapshot FROM steps AS step LEFT JOIN steps AS base"
            " ON base.table_id = step.table_id AND base.number = step.base"
            " WHERE step.table_id = ? AND step.number = ?",
            *(table_id, step),
        )
        return _unpack(snapshot, _unpack(base) if base else b"").decode()

    def steps(
        self, table_id: int, first: int, last: int, kinds: Sequence[str] = ()
    ) -> Iterator[str]:
        return self._paged(table_id, first, last, _of_kinds(kinds) if kinds else "1", *kinds)

    def steps_of_round(self, table_id: int, round_number: int) -> Iterator[str]:
        first, last = self.span_of_round(table_id, round_number)
        return self._paged(table_id, first, last, "round = ?", round_number)

    def span_of_round(self, table_id: int, round_number: int) -> tuple[int, int]:
        """Its first step and its last."""
        ((first, last),) = self._database.fetch(
            "SELECT min(number), max(number) FROM steps WHERE table_id = ? AND round = ?",
            *(table_id, round_number),
        )
        return first, last

    def latest_steps(self, table_id: int, kinds: Sequence[str], most: int) -> list[str]:
        which = f"{_of_kinds(kinds)} ORDER BY number DESC LIMIT ?"
        return list(self._entries(table_id, which, *kinds, most))[::-1]

    def _paged(
        self, table_id: int, first: int, last: int, which: str, *values: Any
    ) -> Iterator[str]:
        which = f"number BETWEEN ? AND ? AND {which} ORDER BY number"
        for start in range(first, last + 1, PAGE):
            yield from self._entries(table_id, which, start, min(start + PAGE - 1, last), *values)

    def _entries(self, table_id: int, which: str, *values: Any) -> Iterator[str]:
        sql = f"SELECT entry FROM steps WHERE table_id = ? AND {which}"
        rows = self._database.fetch(sql, table_id, *values)
        return (_unpack(entry).decode() for (entry,) in rows)

    def notes(self, table_id: int, first: int, last: int) -> list[Note]:
        rows = self._database.fetch(
            "SELECT step, seat, user, text FROM notes WHERE table_id = ? AND step BETWEEN ? AND ?",
            *(table_id, first, last),
        )
        return [Note(*row) for row in rows]
