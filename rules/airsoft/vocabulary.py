"""The words of the order language, and finding a set's names among typed words."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from rules.airsoft.content import MOST_NAME_WORDS, Catalogue
from rules.airsoft.state import Verb
from rules.game import COLOURS, Refusal
from rules.words import direction, listed, parts, quote, within_limit

BREAK = ";"
_NEGATIVE = re.compile(r"\w +[-−][0-9]")

_SYNONYMS: dict[Verb, str] = {
    "run": "run move go walk sprint dash head retreat advance",
    "shoot": "shoot fire attack hipfire",
    "aim": "aim aimed ads snipe",
    "throw": "throw toss lob chuck",
    "use": "use",
    "wire": "wire",
    "play": "play",
    "pause": "pause",
    "stay": "stay end done pass skip wait hold stop nothing",
}
VERBS: dict[str, Verb] = {word: verb for verb, words in _SYNONYMS.items() for word in words.split()}
PLACE_WORDS = ("to", "at", "on", "onto", "via", "through", "into")
_FILLERS = (
    "i im id ill will want wanna would like please pls plz thanks ok okay lets the a an my with "
    "using now first next finally after that also cell cells square squares space spaces tile "
    "tiles steps times x card item weapon gun set lay place put drop turn here there still by of "
    "for against over back it step take do grab open"
)
FILLERS = frozenset((*_FILLERS.split(), *PLACE_WORDS))
NUMBERS = {
    **{str(number): number for number in range(100)},
    **dict(zip(("one", "two", "three", "four", "five", "six"), range(1, 7), strict=True)),
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "ten": 10,
    "once": 1,
    "twice": 2,
}
SHOP_WORDS = frozenset(("default", "starter", "kit", "class", "items", "buy", "loadout"))
_RESERVED = {*VERBS, *FILLERS, *NUMBERS, *COLOURS, *SHOP_WORDS, "chest"}


def stream(text: str) -> list[str]:
    """The words of a text, with BREAK between its parts."""
    if _NEGATIVE.search(within_limit(text)):
        raise Refusal("Numbers cannot be negative here. Drop the minus sign.")
    return [word for part in parts(text.replace("×", " x")) for word in (BREAK, *part)][1:]


def name_key(name: str) -> str:
    """The same for every spelling that differs only in case, spacing or punctuation."""
    return "".join(stream(name)).replace(BREAK, "")


class Lexicon:
    """Finds entries by name, by alias, or by any of their words that no other entry has."""

    def __init__(self, spellings: tuple[tuple[str, ...], ...]) -> None:
        shortened: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for name, *_ in spellings:
            words = [word for word in stream(name) if word != BREAK]
            for size in range(1, len(words)):
                for some in combinations(words, size):
                    if not all(word in _RESERVED or direction([word]) for word in some):
                        shortened["".join(some)][name] = None
        self._names = {key: tuple(names) for key, names in shortened.items()}
        self._in_full = {
            key: (names[0],)
            for names in spellings
            for spelling in names
            for key in (name_key(spelling), "".join(stream(spelling)))
        }
        self._names |= self._in_full

    def is_in_full(self, words: Sequence[str]) -> bool:
        return "".join(words) in self._in_full

    def match(self, words: Sequence[str], start: int) -> tuple[str, int] | None:
        """The longest name that begins at `start`, and the position after it."""
        for end in range(min(len(words), start + 2 * MOST_NAME_WORDS), start, -1):
            key = "".join(words[start:end])
            names = self._names.get(key)
            if not names and key.endswith("s") and words[end - 1] != "s":
                names = self._names.get(key[:-1])
            if names and len(names) > 1:
                raise Refusal(f"{quote(key)} could be {listed(names, 'or')}. Give the full name.")
            if names:
                return names[0], end
        return None


# The largest set's takes 2 MB.
_lexicon = lru_cache(maxsize=16)(Lexicon)


def lexicon(catalogue: Catalogue) -> Lexicon:
    return _lexicon(catalogue.spellings)


def name_words(catalogue: Catalogue) -> list[str]:
    return [word for entry in catalogue.entries for word in entry.name.lower().split()]
