"""Reading a player's mention or name, in an order or an edit, as their colour."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from bot.host.model.limits import ORDER_CHARACTERS
from bot.host.model.sitting import Sitting
from rules.game import COLOURS, Reading, Refusal, Seat
from rules.grid import DIRECTIONS
from rules.words import listed, normalised, quote, without

# Each one that is found costs a few more readings of the text.
MOST_NAMES = 8
MOST_WORDS_IN_A_NAME = 16

# As Discord sends one, as it is copied from a post, or as a bare id.
_MENTION = re.compile(r"\\?<@\u200b?!?([0-9]{1,20})\\?>|@?\u200b?\b([0-9]{17,20})\b")
_WORD = re.compile(r"[^\W_]+")
_TAGS = re.compile(r"[(\[{【].*?[)\]}】]|[|•·]| - |^xx_|_xx$", re.IGNORECASE)
_LATIN = re.compile(r"LATIN .*? ([A-Z]{1,2})(?: WITH .*)?")
_NONSENSE = "qxzj"


class _Name(NamedTuple):
    start: int
    end: int
    seats: frozenset[Seat]
    whole: bool = True
    """False for a first name alone, which could as well be any other word."""


def without_mentions(sitting: Sitting, typed: str) -> str:
    """Whatever a game reads may end up in the record, which names no person."""
    table = sitting.table

    def seat(match: re.Match[str]) -> str:
        user = int(match[1] or match[2])
        is_person = match[1] or match[0][0] == "@" or user in table.names
        word = table.seat_of(user) or "somebody"
        return _spaced(word, typed, match.end()) if is_person else match[0]

    return _MENTION.sub(seat, typed)


def read(
    sitting: Sitting,
    typed: str,
    check: Callable[[str], Reading],
    only_players: Callable[[str], bool] = lambda start: False,
) -> Reading:
    """The game reads the text first, and keeps every word that it has a use for.

    `only_players` tells whether nothing but a player can follow the start of a canonical text.
    """
    text = without_mentions(sitting, typed)
    try:
        return check(text)
    except Refusal:
        if len(text) > ORDER_CHARACTERS:
            raise
        text = _plain(text)
        if not (found := _names_in(text, _players(sitting))[:MOST_NAMES]):
            raise
    colours = {name: min(name.seats) for name in found}

    def objection(change: Mapping[_Name, str]) -> str | None:
        """The game's refusal, less whatever it quotes or suggests."""
        try:
            check(_replaced(text, {**colours, **change}))
        except Refusal as refusal:
            return re.split(r"[.?] ", re.sub(r"`.*?`", "", str(refusal)))[0]
        return None

    def is_a_name_here(name: _Name, word: str) -> bool:
        as_typed = objection({name: word})
        if as_typed is None or as_typed == objection({name: _NONSENSE}):
            return as_typed is not None
        try:
            start, seat, _ = check(_replaced(text, colours)).text.rpartition(colours[name])
        except Refusal:
            return False
        # The game knows the word. That is no matter if it drops it, as in "resign Will", or if only
        # a player can stand there, as in "shoot Hold", and it did not take the word for one.
        return as_typed == objection({name: ""}) or (
            bool(seat)
            and all(objection({name: way}) for way in DIRECTIONS)  # Menus offer only some.
            and all(objection({name: other}) != as_typed for other in sitting.table.chairs)
            and only_players(start)
        )

    for name in found:
        word, seat = text[name.start : name.end], colours[name]
        if not (word[0] == "@" or is_a_name_here(name, word)):
            colours[name] = word
        elif len(name.seats) > 1 or not name.whole:
            who = listed(map(str.title, sorted(name.seats)), "or")
            raise Refusal(f"By {quote(word)}, do you mean {who}? Write the colour, as in `{seat}`.")
    return check(_replaced(text, colours))


def _players(sitting: Sitting) -> list[tuple[str, Seat]]:
    table = sitting.table
    people = ((user, seat) for seat, c in table.chairs.items() for user in (c.user, c.stand_in))
    return [(_plain(table.names[user]), seat) for user, seat in people if user in table.names]


def _names_in(text: str, players: list[tuple[str, Seat]]) -> list[_Name]:
    """Where two overlap, the first, then the longest, and then the one with the fewest owners."""
    found: list[_Name] = []
    everywhere = [*_exactly(text, players), *_loosely(text, players)]
    for name in sorted(everywhere, key=lambda n: (n.start, -n.end, len(n.seats))):
        start = name.start - text.endswith("@", 0, name.start)
        is_colour = _folded(text[start : name.end]).removesuffix("s") in COLOURS
        if not is_colour and start >= (found[-1].end if found else 0):
            found.append(name._replace(start=start))
    return found


def _exactly(text: str, players: list[tuple[str, Seat]]) -> Iterator[_Name]:
    """With all its decorations. "Zoe" may still be a hurried "Zoë 🌙", though not the reverse."""
    for name, _ in players:
        marks, spellings = _marks(name), _spellings(name)
        seats = frozenset(
            seat
            for other, seat in players
            if other == name or (marks <= _marks(other) and spellings & _spellings(other))
        )
        if signs := "".join(name.split()):
            pattern = r"(?<![^\W_])" + " ?".join(map(re.escape, signs)) + r"(?![^\W_])"
            yield from (_Name(*match.span(), seats) for match in re.finditer(pattern, text, re.I))


def _loosely(text: str, players: list[tuple[str, Seat]]) -> Iterator[_Name]:
    whole, first = defaultdict(set), defaultdict(set)
    for name, seat in players:
        for spelling in _spellings(name):
            whole[spelling].add(seat)
        first[_folded(name.partition(" ")[0])].add(seat)
    words = [(word, _folded(word[0])) for word in _WORD.finditer(text)]
    for index, (opening, _) in enumerate(words):
        key, end = "", opening.start()
        for word, folded in words[index : index + MOST_WORDS_IN_A_NAME]:
            if re.search(r"[;,\n]", text[end : word.start()]):
                break
            key, end = key + folded, word.end()
            if seats := key and {*whole.get(key, ()), *first.get(key, ())}:
                yield _Name(opening.start(), end, frozenset(seats), key in whole)


def _spellings(name: str) -> set[str]:
    """With and without its tags, its numbers, and letters that are there for their looks."""
    parts = {_folded(part) for part in (name, *_TAGS.split(name))}
    return {*parts, *(re.sub(r"[^a-z]", "", part) for part in parts)} - {""}


def _plain(text: str) -> str:
    """With one kind of apostrophe, and without the breaks that posts put in."""
    text = normalised("NFKC", re.sub(r"[’‘ʼ´]", "'", re.sub(r"[™\ufe0f]", "", text)))
    return without(text, "Cf")


def _marks(name: str) -> set[str]:
    return set(normalised("NFKD", name).casefold())


def _folded(text: str) -> str:
    """Only its letters and digits, without accents, strokes or small capitals."""
    letters = filter(str.isalnum, normalised("NFKD", text).casefold())
    return "".join(
        latin[1].lower() if (latin := _LATIN.fullmatch(unicodedata.name(letter, ""))) else letter
        for letter in letters
    )


def _replaced(text: str, words: Mapping[_Name, str]) -> str:
    for name, word in reversed([*words.items()]):
        text = text[: name.start] + _spaced(word, text, name.end) + text[name.end :]
    return text


def _spaced(word: str, text: str, end: int) -> str:
    """Apart from its neighbours, unless a possessive follows."""
    return f" {word}" if text.startswith(("'", "’"), end) else f" {word} "
