"""Finding a person in other people's words, however they were spelled or escaped."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from rules.game import COLOURS

SOMEONE = "someone"
# A shorter part of a name is more likely to be just a word.
SHORTEST_PART = 3
_NO_NAMES = (*COLOURS, "the", "and")
_GAP = r"[\W_]{0,6}"
_NEW_WORD = re.compile(r"(?<=[a-z])(?=[A-Z])")


def _folded(text: str) -> str:
    """Without case or accents, and with every character still in its place."""
    return "".join(
        unicodedata.normalize("NFKD", char)[0].casefold()[0] if char.isalnum() else char
        for char in text
    )


def _spellings(name: str) -> Iterator[str]:
    """The whole name, with any punctuation between its words, and each of its longer words."""
    for written in (name, unicodedata.normalize("NFKC", name)):
        folded = _folded(_NEW_WORD.sub(" ", unicodedata.normalize("NFC", written)))
        words = re.findall(r"[^\W\d_]+|\d+", folded) or folded.split()
        parts = ([word] for word in words if len(word) >= SHORTEST_PART and word.isalpha())
        for form in (words, *parts):
            if form and "".join(form) not in _NO_NAMES:
                yield _GAP.join(map(re.escape, form))


class Traces:
    def __init__(self, user: int, names: Iterable[str]) -> None:
        mention = rf"(?:\\?<@\u200b?!?)?(?<![0-9]){user}(?![0-9])(?:\\?>)?"
        spellings = sorted({each for name in names for each in _spellings(name)}, key=len)
        named = [rf"(?:@\u200b?)?(?<![a-z0-9]){each}(?![a-z0-9])" for each in spellings[::-1]]
        self._mention = re.compile(mention)
        self._any = re.compile("|".join([mention, *named]))

    def is_mentioned_in(self, text: str) -> bool:
        return bool(self._mention.search(text))

    def are_in(self, text: str) -> bool:
        return self.erased(text) != text

    def erased(self, text: str) -> str:
        whole = unicodedata.normalize("NFC", text)
        found = list(self._any.finditer(_folded(whole)))
        for match in reversed(found):
            whole = whole[: match.start()] + SOMEONE + whole[match.end() :]
        return whole if found else text
