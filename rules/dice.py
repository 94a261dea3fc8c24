"""Dice that remember what they showed, so that a round can be checked afterwards."""

import hmac
from collections.abc import Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 256


class Dice:
    def __init__(self, seed: bytes, number: int = 0) -> None:
        """The dice of resolution `number`, in the round that has this seed."""
        self._seed = seed
        self._number = number
        self._counter = 0
        self.rolls: list[tuple[int, int]] = []
        """Each roll so far, as (sides, face)."""

    def roll(self, sides: int) -> int:
        face = self._face(sides)
        self.rolls.append((sides, face))
        return face

    def flip(self) -> bool:
        """Toss a coin: heads is True, and a 2 on a two-sided die."""
        return self.roll(2) == 2

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options)) - 1]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.roll(len(left)) - 1) for _ in options]

    def _face(self, sides: int) -> int:
        while True:
            message = b"%d:%d" % (self._number, self._counter)
            self._counter += 1
            value = int.from_bytes(hmac.digest(self._seed, message, "sha256"))
            # The last, incomplete run of values would favour the low faces.
            if value < _SPAN - _SPAN % sides:
                return value % sides + 1


class ScriptedDice(Dice):
    """Shows the listed faces for each size of die, repeating the last; other sizes are seeded."""

    def __init__(self, faces: Mapping[int, Sequence[int]], seed: bytes = b"") -> None:
        super().__init__(seed)
        self._faces = {sides: list(listed) for sides, listed in faces.items()}

    def _face(self, sides: int) -> int:
        listed = self._faces.get(sides)
        if not listed:
            return super()._face(sides)
        return listed.pop(0) if len(listed) > 1 else listed[0]
