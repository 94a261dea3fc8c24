"""Cutting typed text into parts and words, with each card's full name kept as one word."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import dropwhile, takewhile

from rules.game import COLOURS
from rules.words import normalised, quote, tidy, without

NAMED = "@"
"""Starts a word that is a card's exact name, or a seat. No typed word holds it."""

_TOKEN = re.compile(r"[+-]?[0-9]+(?![^\W_])|[^\W_]+|[;\n,&+]|[.!](?=\s)")
_MINUS = re.compile("[−–—]")
_HARD_BREAKS = (";", "\n")
_SOFT_BREAKS = (",", "&", "+", ".", "!")
_BREAKS = frozenset((*_HARD_BREAKS, *_SOFT_BREAKS, "and", "then"))
_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten"
_NUMBERS = {word: value for value, word in enumerate(_NUMBER_WORDS.split())}


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Every word that a canonical order or edit puts beside a name.
_GRAMMAR = word_set("""
    play move attack use pot take pick invoke choose end auto lay loot place pass plan propose rule
    approve object reject deal forget bring set hand north south east west of on at to with for from
    down stand up injure heal kill revive junk drops everything control gets uses power battles
    whoever beats stays longer cannot be attacked turn turns this location yes no abstain and then
    draw draws discard discards give steal card cards counter win wins can you it every a nothing
    enemy friend opponent player character other here random anything battle the game used won kills
    pieces equipment locations visited visits goal drugs money last standing team none ask always
    never concerned add limit response deadline own promotion quick start get
""") | frozenset(COLOURS)


def tokens(text: str) -> list[str]:
    """Words without accents, numbers with their signs, and the marks that end a part."""
    text = tidy(text)
    if not text.isascii():
        text = without(normalised("NFKD", _MINUS.sub("-", text)), "Mn", "Mc", "Me")
    return [token[0] for token in _TOKEN.finditer(text)]


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    # The leading word keeps a name such as "1. Fish" from being taken for a list item.
    return tuple(word.lstrip("+-") for word in tokens(f"x {name}")[1:] if word not in _SOFT_BREAKS)


def number(word: str) -> int | None:
    return int(word) if _NUMBER.fullmatch(word) else _NUMBERS.get(word)


def shown(words: Iterable[str]) -> str:
    """Scanned words, quoted for a refusal."""
    return quote(" ".join(word.removeprefix(NAMED) for word in words))


def scan(text: str, names: Iterable[str] = ()) -> list[list[str]]:
    """The words of each part of a text."""
    index = _index(tuple(names))
    found = tokens(text)
    parts: list[list[str]] = [[]]
    at = 0
    while at < len(found):
        word, end = found[at], at + 1
        if match := _longest_name(index, found, at):
            name, after = match
            word, end = NAMED + name, _past_own_marks(name, found, after)
        if word in _BREAKS:
            parts.append([])
        else:
            parts[-1].append(word)
        at = end
    return [part for part in parts if part]


@dataclass(slots=True)
class _Index:
    """The names that start with some words, by their next word."""

    name: str = ""
    """The one that has no more."""
    onward: dict[str, "_Index"] = field(default_factory=dict)


@lru_cache(maxsize=16)
def _index(names: tuple[str, ...]) -> _Index:
    root = _Index()
    for name in names:
        index = root
        for word in name_words(name):
            index = index.onward.setdefault(word, _Index())
        index.name = index.name or name
    return root


def _longest_name(index: _Index, found: Sequence[str], start: int) -> tuple[str, int] | None:
    """The name that begins at a token, and the position after it."""
    longest = None
    for at in range(start, len(found)):
        if at > start and found[at] in _SOFT_BREAKS:
            continue
        if (word := found[at].lstrip("+-")) not in index.onward:
            break
        index = index.onward[word]
        longest = (index.name, at + 1) if index.name else longest
    return longest


def _past_own_marks(name: str, found: Sequence[str], at: int) -> int:
    """The mark that ends a name such as "Surprise!" does not end the part as well."""
    for mark in _closing_marks(name):
        at += at < len(found) and found[at] == mark
    return at


@lru_cache(maxsize=4096)
def _closing_marks(name: str) -> list[str]:
    return list(takewhile(_SOFT_BREAKS.__contains__, reversed(tokens(f"x {name} "))))[::-1]


def _is_grammar(word: str) -> bool:
    return word in _GRAMMAR or word.isdigit()


def is_usable_name(name: str) -> bool:
    words = name_words(name)
    if ";" in words or all(map(_is_grammar, words)):
        return False
    return scan(f"play {name} on 1", [name]) == [["play", NAMED + name, "on", "1"]]


def confusable(name: str, others: Iterable[str]) -> str | None:
    """Another card whose orders would be misread if this name were in use, or the reverse."""
    words = name_words(name)
    for other in others:
        if _shadows(words, name_words(other)) or _shadows(name_words(other), words):
            return other
    return None


def _shadows(name: tuple[str, ...], other: tuple[str, ...]) -> bool:
    if name[: len(other)] == other:
        return len(name) == len(other) or _is_grammar(name[len(other)])
    if name[0] in ("a", "the") or not _is_grammar(name[0]):
        return False
    core = _core(name)
    return core[: len(other)] == other[: len(core)]


@lru_cache(maxsize=1024)
def _core(name: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dropwhile(_is_grammar, name))
