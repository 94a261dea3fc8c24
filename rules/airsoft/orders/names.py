"""The ways to type a set's names: in full, by an alias, or by words that no other name has."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from rules.airsoft.model.board import Terrain
from rules.airsoft.model.content import Catalogue, Entry, Item
from rules.airsoft.model.order import verb_for
from rules.airsoft.orders.vocabulary import BASIC, LEXICON, VERB, WEAPON
from rules.kit.everyday import DIRECTION
from rules.kit.lexicon import CELL, REFUSED, WORD, Lexicon, Words
from rules.kit.scanning import MARKS, split
from rules.words import listed

NAME, PART_OF_A_NAME = "name", "part of a name"

Spelled = tuple[str, str]
"""A spelling, and the name that it stands for."""


def in_full(entries: Iterable[Entry]) -> Iterator[Spelled]:
    for entry in entries:
        for spelling in (entry.name, *entry.aliases):
            ways = (spelling, spelling.replace("&", " and "), re.sub("(?i) and ", " & ", spelling))
            yield from ((way, entry.name) for way in dict.fromkeys(ways))


def in_part(entries: Iterable[Entry]) -> Iterator[Spelled]:
    """With the plurals of items, since those too give way to any name in full."""
    for entry in entries:
        words = [word for word in _words(entry.name) if word not in ("and", "then")]
        telling = {word for word in words if BASIC.match([word], 0)[0].kind in (WORD, CELL)}
        parts = (some for size in range(len(words)) for some in combinations(words, size + 1))
        spellings = [" ".join(some) for some in parts if telling.intersection(some)]
        if isinstance(entry, Item):
            spellings += [f"{each}s" for each in (*spellings, *entry.aliases)]
        yield from ((spelling, entry.name) for spelling in spellings)


def table(kind: str, spelled: Iterable[Spelled]) -> Words:
    """A spelling that fits several names is refused."""
    fitting: defaultdict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for spelling, name in spelled:
        fitting["".join(_words(spelling))][name].append(spelling)
    clear: defaultdict[str, list[str]] = defaultdict(list)
    unclear: defaultdict[str, list[str]] = defaultdict(list)
    for names in fitting.values():
        doubt = f"{{}} could be {listed(names, 'or')}. Give the full name."
        for name, spellings in names.items():
            (unclear[doubt] if len(names) > 1 else clear[name]).extend(spellings)
    return {kind: clear, REFUSED: unclear}


# The largest set's takes some megabytes.
@lru_cache(maxsize=8)
def order_lexicon(catalogue: Catalogue, terrain: Terrain) -> Lexicon:
    """A name that could be read as other words needs its verb: `play Run`."""

    def safely(spelled: Iterable[Spelled], *, whole: bool) -> Iterator[Spelled]:
        for spelling, name in spelled:
            words = _words(spelling)
            known, end = LEXICON.match(words, 0)
            if known.kind == WORD:
                yield spelling, name
                continue
            first, _ = BASIC.match(words[:1], 0)
            claimed = first.kind in (VERB, DIRECTION)
            claimed |= first.kind == CELL and terrain.contains(first.value)
            yields = known.kind in ((CELL, VERB, WEAPON) if whole else (CELL,))
            if not claimed and (yields or end < len(words)):
                yield spelling, name
            verb = "use" if name in catalogue.weapon_named else verb_for(catalogue, name)
            leads = (verb, "use", f"{verb} the", f"{verb} my") if whole else (verb,)
            yield from ((f"{lead} {spelling}", name) for lead in leads)

    parts = table(PART_OF_A_NAME, safely(in_part(catalogue.entries), whole=False))
    return LEXICON.plus(parts).plus(table(NAME, safely(in_full(catalogue.entries), whole=True)))


def _words(spelling: str) -> list[str]:
    return [word for word in split(f"x {spelling}")[1:] if word not in MARKS] or [spelling]
