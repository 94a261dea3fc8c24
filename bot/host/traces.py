"""Finding a person in other people's words, however they were spelled or escaped."""

import re
import unicodedata
from collections.abc import Iterable

from rules.game import COLOURS

SOMEONE = "someone"
# A shorter part of a name, such as "the", is more likely to be just a word.
SHORTEST_PART = 4
_GAP = r"[\W_]{0,6}"


def _folded(text: str) -> str:
    """Without case or accents, and with every character still in its place."""
    return "".join(unicodedata.normalize("NFKD", char)[0].casefold()[0] for char in text)


def _spellings(name: str) -> list[str]:
    """The whole name, with any punctuation between its words, and then its longer words."""
    folded = _folded(unicodedata.normalize("NFKC", name))
    words = re.findall(r"[^\W_]+", folded) or folded.split()
    forms = [words, *([word] for word in words if len(word) >= SHORTEST_PART)]
    named = (form for form in forms if form and "".join(form) not in COLOURS)
    return [_GAP.join(map(re.escape, form)) for form in named]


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
