"""The words that a game knows, and what each means. The grammar stays the game's own."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from rules.game import Refusal
from rules.grid import DIRECTIONS, parse_cell
from rules.kit.scanning import MARKS, is_question, split, split_message
from rules.words import LONGEST_TEXT, is_one_slip, near_misses, quote, tidy

T = TypeVar("T")

Spellings = str | Iterable[str]
"""Spellings between spaces, with hyphens in a phrase: "hide take-cover". Or a list of names."""
Words = Mapping[str, str | Mapping[Any, Spellings]]
"""By kind, the spellings of each value. Bare spellings are each their own value."""

# The kinds that scanning acts on. A game makes up any others.
FILLER = "filler"
"""Dropped. Only for a word that can never change what is meant."""
LINK = "link"
"""Dropped, and refused if nothing follows it: the "on" of "hold on"."""
BREAK = "break"
ASIDE = "aside"
"""Begins a reason, as "because" does, which is dropped up to the next break."""
AFRESH = "afresh"
"""May take back what came before it. Its value says where it is harmless."""
REFUSED = "refused"
"""Its value is the refusal, with {} for the word."""
# The kinds that need no declaring.
CELL, NUMBER, SIZE = "cell", "number", "size"
WORD = "word"
"""Any other word, in an `open` lexicon."""

_IDLE = (FILLER, LINK, BREAK, ASIDE, REFUSED, WORD, "seat", "pronoun", "mark")
_MOST_WORDS = 16
_SHORTEST_PIECE = 3
_HASTE = (["right", "now"], ["right", "away"])
_WISHES = frozenset(("want", "like", "try", "need", "have", "going", "and", "then"))
_POINTING = ("the", "that", "his", "her", "their")
_NOT_NOW = re.compile(r"\b(?:next (?:turn|time|round|go)|later|last (?:turn|time)|me)$")
_SIZE = re.compile(r"([0-9]{1,6})x([0-9]{1,6})")
_NOT_PLAIN = re.compile(r"[+-][0-9].*|[0-9]+[.,:%].*")


class Token(NamedTuple):
    kind: str
    value: Any
    word: str
    """As typed."""
    lead: tuple[str, ...] = ()
    """The filler and links that were dropped just before it."""

    def follows(self, *words: str) -> bool:
        return any(word in words for phrase in self.lead for word in phrase.split())


class Unknown(Refusal):
    def __init__(self, word: str, known: Iterable[str], advice: str = "") -> None:
        super().__init__(advice)
        self.word, self.near = word, near_misses(word, known)

    def __str__(self) -> str:
        guess = f" Did you mean {quote(self.near[0])}?" if self.near else ""
        return f"I don't know {quote(self.word, 30)}.{guess} {self.args[0]}".rstrip()


def with_best_guess(read: Callable[[str], T], text: str) -> T:
    """`read(text)`. A slip is still refused, suggesting a word with which the text would pass."""
    try:
        return read(text)
    except Unknown as unknown:
        slip = rf"(?<![^\W_]){re.escape(unknown.word)}(?![^\W_])"
        for near in unknown.near:
            with suppress(Refusal):
                read(re.sub(slip, near.replace("\\", ""), tidy(text)))
                unknown.near = [near]
                break
        else:
            # Something else is wrong too, or it is just a word that we lack.
            unknown.near = [near for near in unknown.near if is_one_slip(unknown.word, near)]
        raise


class _Entry(NamedTuple):
    kind: str
    value: Any
    spelling: str
    gaps: frozenset[int]
    """Where its key is written with a space."""
    has_marks: bool


class Lexicon:
    def __init__(self, *tables: Words, cells: bool = False, open: bool = False) -> None:
        """A later table overrides an earlier. `cells` reads "f 6" as F6."""
        self._cells, self._open = cells, open
        self._entries: dict[str, _Entry] = {}
        for kind, value, spelling in (each for table in tables for each in _declared(table)):
            self._add(kind, value, spelling)
        self._keys = sorted(self._entries)

    def plus(self, names: Words) -> "Lexicon":
        """With the names of one round's items, cards or maps."""
        larger = Lexicon(names, cells=self._cells, open=self._open)
        larger._entries = self._entries | larger._entries
        larger._keys = sorted(self._keys + larger._keys)
        return larger

    def _add(self, kind: str, value: Any, spelling: str) -> None:
        # The leading word keeps a name such as "1. Fish" from being taken for a list item.
        words = split(f"x {spelling} ")[1:]
        pieces = [_key(word) for word in words if word not in MARKS]
        key, gaps = "".join(pieces), frozenset(accumulate(map(len, pieces)))
        if (same := self._entries.get(key)) and same[:2] == (kind, value):
            gaps |= same.gaps
        self._entries[key] = _Entry(kind, value, spelling, gaps, len(pieces) < len(words))

    def spellings(self, *kinds: str) -> list[str]:
        """Those of these kinds, or all that are not refused."""
        entries = self._entries.values()
        return [e.spelling for e in entries if (e.kind in kinds if kinds else e.kind != REFUSED)]

    def scan(self, text: str, most: int = LONGEST_TEXT) -> list[list[Token]]:
        """The tokens of each part of a message."""
        parts: list[list[Token]] = [[]]
        dropped: list[Token] = []
        tokens = self._tokens(split_message(text, most), parts)
        for token in tokens:
            if token.kind == AFRESH and parts[0]:
                _check_afterthought(token, parts, list(tokens))
                token = Token(BREAK, None, "")
            if token.kind in (FILLER, LINK, AFRESH):
                dropped.append(token)
                continue
            if token.kind != BREAK:
                parts[-1].append(token._replace(lead=tuple(each.word for each in dropped)))
            elif links := [each.word for each in dropped if each.kind == LINK]:
                raise Refusal(f"`{links[-1]}` leads nowhere. Finish the phrase, or leave it out.")
            else:
                parts.append([])
            dropped.clear()
        parts = [part for part in parts if part]
        if parts[1:] and said(parts[0]) == "right" and parts[1][0].kind != "direction":
            raise _unsure_of_right("right")
        if is_question(text) and not any("?" in each for each in self.spellings()):
            raise Refusal("That sounds like a question, so nothing is done. Say just what to do.")
        return parts

    def _tokens(self, words: list[str], parts: list[list[Token]]) -> Iterator[Token]:
        at, token = 0, Token(BREAK, None, "")
        while at < len(words):
            linked = token.kind == LINK
            token, end = self.match(words, at, linked=linked)
            if end == at + 1 and words[at : at + 2] in _HASTE:
                token, end = Token(FILLER, None, " ".join(words[at : at + 2])), at + 2
                if not parts[-1] or parts[-1][-1].kind in ("verb", "direction", NUMBER):
                    raise _unsure_of_right(token.word)
            if token.kind == ASIDE:
                if parts[0] and words[at - 1] not in _WISHES:
                    at = self._end_of_reason(words, end)
                    continue
                # In "so shoot" and "I want to get closer", it is no reason for anything.
                kind = FILLER if words[at] in ("so", "to", "hopefully") else WORD
                token, end = Token(kind, words[at], words[at]), at + 1
            if token.kind == REFUSED:
                raise Refusal(token.value.format(quote(token.word)))
            if token.kind == WORD and not self._open:
                raise self.unknown(token.word)
            yield token
            at = end
        yield Token(BREAK, None, "")

    def _end_of_reason(self, words: list[str], start: int) -> int:
        """It may speak of players, but "so I can shoot" might be an order as well."""
        end, telling = start, []
        while end < len(words):
            token, after = self.match(words, end)
            if token.kind == BREAK:
                break
            is_mention = words[end - 1] in _POINTING and token.kind not in ("verb", "direction")
            telling += [token] * (token.kind not in _IDLE and not is_mention)
            end = after
        if telling and not _NOT_NOW.search(" ".join(words[start:end])):
            raise Refusal(
                f"{quote(telling[0].word)} could be part of the order, or only of your reason. "
                "Say just what to do."
            )
        return end

    def match(self, words: Sequence[str], at: int, *, linked: bool = False) -> tuple[Token, int]:
        """The token that begins at a word, and the place after it. Nothing is refused."""
        word = words[at]
        if word in MARKS:
            return Token(BREAK, None, word), at + 1
        entry, end = self._longest(words, at)
        # "e 3" may be three steps east, so it takes "to e 3" to make that a cell.
        spaced = self._cells and len(word) == 1 and (linked or word not in DIRECTIONS)
        number = "".join(words[at + 1 : at + 2]).removeprefix("-")
        if spaced and end < at + 2 and number.isdigit() and (cell := parse_cell(word + number)):
            return Token(CELL, cell, word + number), at + 2
        if entry:
            return Token(entry.kind, entry.value, " ".join(words[at:end])), end
        if cell := parse_cell(word):
            return Token(CELL, cell, word), end
        if size := _SIZE.fullmatch(word):
            return Token(SIZE, (int(size[1]), int(size[2])), word), end
        if word.isascii() and word.isdigit():
            return Token(NUMBER, int(word) if len(word) < 10 else 10**9, word), end
        return Token(WORD, word, word), end

    def _longest(self, words: Sequence[str], start: int) -> tuple[_Entry | None, int]:
        found: tuple[_Entry | None, int] = None, start + 1
        pieces: list[str] = []
        marked = False
        for at in range(start, min(len(words), start + _MOST_WORDS)):
            if words[at] in (";", "\n") or (pieces and words[at : at + 2] in _HASTE):
                break
            marked |= words[at] in MARKS
            pieces += [_key(words[at])] * (words[at] not in MARKS)
            entry = self._entries.get(key := "".join(pieces))
            if entry and entry.has_marks >= marked and self._is_spaced_like(pieces, entry):
                # A name's own last mark, as in "Surprise!", does not end the part as well.
                closes = words[at] not in MARKS or entry.spelling.endswith(words[at])
                found = (entry, at + 1) if closes else found
            nearest = bisect_left(self._keys, key)
            if not "".join(self._keys[nearest : nearest + 1]).startswith(key):
                break
        return found

    def _is_spaced_like(self, pieces: list[str], entry: _Entry) -> bool:
        """ "trip wire" is a tripwire, but "move s" is not "moves", nor "shot gun" a shotgun."""
        if entry.gaps.issuperset(accumulate(map(len, pieces))):
            return True
        long = all(len(piece) >= _SHORTEST_PIECE for piece in pieces)
        return long and not all(piece in self._entries for piece in pieces)

    def unknown(self, word: str, advice: str = "") -> Refusal:
        if _NOT_PLAIN.fullmatch(word):
            return Refusal(f"For {quote(word, 30)}, give a plain whole number, with no sign.")
        polite = set(self.spellings(FILLER, LINK, BREAK, ASIDE, AFRESH))
        known = [each for each in self.spellings() if each not in polite]
        known += sorted(each for each in polite if is_one_slip(word, each))
        return Unknown(word, (each.replace("-", " ").lower() for each in known), advice)


def said(tokens: Iterable[Token]) -> str:
    return " ".join(token.word for token in tokens)


def values(tokens: Iterable[Token], *kinds: str) -> list[Any]:
    return [token.value for token in tokens if token.kind in kinds]


def _key(word: str) -> str:
    return word if word.isalnum() else "".join(filter(str.isalnum, word))


def _declared(table: Words) -> Iterator[tuple[str, Any, str]]:
    for kind, group in table.items():
        entries = {word: word for word in group.split()} if isinstance(group, str) else group
        for value, spellings in entries.items():
            for spelling in spellings.split() if isinstance(spellings, str) else spellings:
                yield kind, value, spelling


def _check_afterthought(afresh: Token, before: list[list[Token]], after: list[Token]) -> None:
    """ "move west instead" is plain, but "run north, run west instead" is not two runs."""
    parts = [part for part in before if part]
    # "shoot green, sorry green" only apologises.
    named = {token[:2] for part in parts for token in part if token.kind == "seat"}
    is_last = all(token.kind in (FILLER, BREAK) or token[:2] in named for token in after)
    if not (is_last and (afresh.value == "last" or (afresh.value == "alone" and not parts[1:]))):
        raise Refusal(f"{quote(afresh.word)} may be a correction. Send just what you mean.")


def _unsure_of_right(words: str) -> Refusal:
    return Refusal(f"`{words}` may or may not be a direction. Write `east`, or leave it out.")
