"""What every table shares."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

from cachetools import LRUCache

from bot.store import Store
from rules.game import AnyGame

# Of their JSON, since one ATTACK! position can weigh as much as fifty of Arena's.
MOST_CHARACTERS = 2_000_000


class Positions:
    """Those that were used last, so that a command need not load one again."""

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


@dataclass
class Services:
    store: Store
    games: Mapping[str, AnyGame]
    now: Callable[[], float]
    new_seed: Callable[[], str]
    keep_days: int
    """How long a closed table is kept; 0 for ever."""
    online_since: float = 0
    positions: Positions = field(default_factory=Positions)
