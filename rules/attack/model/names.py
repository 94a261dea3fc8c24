"""What a card may be called, and finding its name in canonical text.

Stored cards and records depend on these rules, so they follow no lexicon and never get stricter.
"""

import re
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from itertools import dropwhile

from rules.game import COLOURS
from rules.words import normalised, tidy, without

LONGEST_NAME = 32

_WORD = re.compile(r"[^\W_]+|;")
# Every word that a canonical order or edit puts beside a name.
_GRAMMAR = frozenset("""
    play move attack use pot take pick invoke choose end auto lay loot place pass plan propose rule
    approve object reject deal forget bring set hand north south east west of on at to with for from
    down stand up injure heal kill revive junk drops everything control gets uses power battles
    whoever beats stays longer cannot be attacked turn turns this location yes no abstain and then
    draw draws discard discards give steal card cards counter win wins can you it every a nothing
    enemy friend opponent player character other here random anything battle the game used won kills
    pieces equipment locations visited visits goal drugs money last standing team none ask always
    never concerned add limit response deadline own promotion quick start get
""".split()) | frozenset(COLOURS)  # fmt: skip  # noqa: SIM905


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    """Two names with the same words are the same name."""
    # The leading word keeps a name such as "1. Fish" from being taken for a list item.
    bare = without(normalised("NFKD", tidy(f"x {name}")), "Mn", "Mc", "Me")
    return tuple(_WORD.findall(bare)[1:])


def words_of(canonical: str, names: Container[str]) -> Iterator[str]:
    """The words between spaces, with each name that is spelled exactly as one word."""
    words, at = canonical.split(" "), 0
    while at < len(words):
        ends = range(min(len(words), at + LONGEST_NAME // 2), at, -1)
        end = next((end for end in ends if " ".join(words[at:end]) in names), at + 1)
        yield " ".join(words[at:end])
        at = end


def is_grammar(word: str) -> bool:
    return word in _GRAMMAR or word.isdigit()


def is_usable_name(name: str) -> bool:
    words = name_words(name)
    return ";" not in words and not all(map(is_grammar, words))


def confusable(name: str, others: Iterable[str]) -> str | None:
    """Another card whose orders would be misread if this name were in use, or the reverse."""
    words = name_words(name)
    for other in others:
        if _shadows(words, name_words(other)) or _shadows(name_words(other), words):
            return other
    return None


def _shadows(name: tuple[str, ...], other: tuple[str, ...]) -> bool:
    if name[: len(other)] == other:
        return len(name) == len(other) or is_grammar(name[len(other)])
    if name[0] in ("a", "the") or not is_grammar(name[0]):
        return False
    core = _core(name)
    return core[: len(other)] == other[: len(core)]


@lru_cache(maxsize=1024)
def _core(name: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dropwhile(is_grammar, name))
