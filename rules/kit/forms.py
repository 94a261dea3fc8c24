"""The shape of an edit or an alteration, whose words may be typed in any order.

    revive {seat} {cell} {hp:1-999}     a keyword, then values: named by kind, or a number's range
    [map] {name:map}                    an optional keyword, and a value with a name of its own
    ban {items:item+} {number?}         one or more, and one or none
    goal {words}                        all the tokens that are left, for the game to read

A keyword is met by any token with that value, so a lexicon gives it synonyms.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules.game import COLOURS, Refusal
from rules.grid import DIRECTIONS, parse_cell
from rules.kit.everyday import DIRECTION, SEAT
from rules.kit.lexicon import CELL, NUMBER, Token

KEYWORD, WORDS = "keyword", "words"
Values = dict[str, Any]

_SLOT = re.compile(r"\{(\w+)(?::(?:([0-9]+)-([0-9]+)|(\w+)))?([+?]?)\}")
_CANONICAL = {
    SEAT: "|".join(COLOURS),
    DIRECTION: "|".join(DIRECTIONS),
    CELL: "[A-Za-z][0-9]{1,2}",
    NUMBER: "[0-9]+",
}


class _Slot(NamedTuple):
    name: str
    kind: str
    how_many: str
    allowed: range | None

    @classmethod
    def of(cls, written: re.Match[str]) -> "_Slot":
        name, least, most, kind, how_many = written.groups()
        if least:
            return cls(name, NUMBER, how_many, range(int(least), int(most) + 1))
        return cls(name, kind or name, how_many, None)

    def pattern(self) -> str:
        one = f"(?:{_CANONICAL.get(self.kind, '.+?')})"
        return f"({one}(?: {one})*)" if self.how_many == "+" else f"({one})"

    def value(self, text: str) -> Any:
        read: Any = {CELL: parse_cell, NUMBER: int}.get(self.kind, str)
        return tuple(map(read, text.split())) if self.how_many == "+" else read(text)


class Form:
    def __init__(self, written: str) -> None:
        self._written = re.sub(r"[\[\]]", "", written)
        self._slots = [_Slot.of(slot) for slot in _SLOT.finditer(written)]
        words = [word for word in written.split() if "{" not in word]
        self.required = [word for word in words if word[0] != "["]
        self.keywords = [word.strip("[]") for word in words]

    def match(self, tokens: Sequence[Token]) -> Values | None:
        """The values, if the tokens are just what this form takes."""
        left = list(tokens)
        for keyword in self.keywords:
            found = [token for token in left if token.value == keyword]
            if not found and keyword in self.required:
                return None
            # "turn limit 40 turns" says one keyword twice.
            for token in found if found and found[0].kind == KEYWORD else found[:1]:
                left.remove(token)
        taken: Values = {}
        for name, kind, how_many, _ in self._slots:
            found = [token for token in left if kind in (token.kind, WORDS)]
            if not found and how_many != "?":
                return None
            if kind == WORDS:
                taken[name], left = found, []
            elif how_many == "+":
                taken[name] = tuple(dict.fromkeys(token.value for token in found))
                left = [token for token in left if token.kind != kind]
            elif found:
                taken[name] = left.pop(left.index(found[0])).value
        return None if left else taken

    def check_numbers(self, taken: Values, example: str) -> None:
        for name, _, _, allowed in self._slots:
            if allowed and taken.get(name, allowed[0]) not in allowed:
                what = " ".join(self.keywords).replace("-", " ")
                like = f", as in `{example}`" if example else ""
                raise Refusal(
                    f"For `{what}`, the number must be from {allowed[0]} to {allowed[-1]}{like}."
                )

    def write(self, taken: Mapping[str, Any]) -> str:
        def spelled(slot: re.Match[str]) -> str:
            value = taken[slot[1]]
            return " ".join(map(str, value)) if slot[5] == "+" else str(value)

        return _SLOT.sub(spelled, self._written)

    def read(self, canonical: str) -> Values | None:
        """The strict inverse of `write`. It knows no synonym, so no lexicon can change a replay."""
        patterns = iter([slot.pattern() for slot in self._slots])
        whole = _SLOT.sub(lambda _: next(patterns), self._written)
        if found := re.fullmatch(whole, canonical, re.DOTALL):
            return {s.name: s.value(t) for s, t in zip(self._slots, found.groups(), strict=True)}
        return None
