"""The positions that were used last, so that a command need not load one again."""

from threading import Lock
from typing import Any

from cachetools import LRUCache

# Of their JSON, since one ATTACK! position can weigh as much as fifty of Arena's.
MOST_CHARACTERS = 2_000_000


class Positions:
    def __init__(self) -> None:
        self._lock = Lock()
        self._kept: LRUCache[tuple[int, int], tuple[Any, int]] = LRUCache(
            MOST_CHARACTERS, getsizeof=lambda kept: kept[1]
        )

    def get(self, table_id: int, step: int) -> Any:
        with self._lock:
            return self._kept.get((table_id, step), (None, 0))[0]

    def keep(self, table_id: int, step: int, state: Any, stored: str) -> None:
        """Only for a step that has been committed."""
        with self._lock:
            self._kept[table_id, step] = state, min(len(stored), MOST_CHARACTERS)
