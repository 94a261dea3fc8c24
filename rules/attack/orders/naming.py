"""Working out which cards, players and places a few typed words mean. It never guesses."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.attack.model.names import NAMED, name_words, number, shown, word_set
from rules.attack.model.state import Character, Table
from rules.game import Refusal, Seat
from rules.words import closest, listed, literal

FILLER = word_set(
    "a an the my our i ill we will want would like please pls to on onto at in into with using of"
    " from against over now also card character location tile number no its it"
)
_MOST_WORDS = 16


@dataclass(frozen=True, slots=True)
class Role:
    """One thing that an order has to name."""

    noun: str
    """Completes "that is not ...": "a card in your hand"."""
    names: Mapping[str, str]
    """Each value that it can take, and the name that stands for it."""
    owners: Mapping[str, Seat] | None = None
    """Lets a player's colour stand for a character, where they have only one."""

    def matches(self, run: Sequence[str]) -> list[str]:
        if len(run) == 1 and run[0] in self.names and not self.owners:
            return [run[0]]
        return [value for value in self.names if self._fits(run, value)]

    def _fits(self, run: Sequence[str], value: str) -> bool:
        # A bare number is a location's number, not part of some name.
        return self._words_for(value).issuperset(run) and not all(map(str.isdigit, run))

    def _words_for(self, value: str) -> set[str]:
        name, owner = self.names[value], self.owners[value] if self.owners else value
        return {NAMED + name, owner, f"{owner}s", *name_words(name)}

    def words(self) -> set[str]:
        """Those that match something by themselves."""
        parts = {word for value in self.names for word in self._words_for(value)}
        return {word for word in parts if not word.isdigit()}.union(
            () if self.owners else self.names
        )


def cards_role(noun: str, names: Iterable[str]) -> Role:
    return Role(noun, {name: name for name in names})


def characters_role(noun: str, characters: Iterable[Character]) -> Role:
    owners = {each.name: each.controller for each in characters}
    return Role(noun, {name: name for name in owners}, owners)


def seats_role(table: Table) -> Role:
    return Role("a player in this game", {seat: seat for seat in table.seats})


def places_role(table: Table) -> Role:
    return Role(
        "a location on the board", {str(place): table.tile(place).name for place in table.places}
    )


def plain(words: Iterable[str]) -> list[str]:
    """Without filler, and with numbers as digits."""
    kept = (word for word in words if word not in FILLER)
    return [word if number(word) is None else str(number(word)) for word in kept]


def fits(words: Sequence[str], roles: Sequence[Role]) -> list[tuple[str, ...]]:
    """Every way to read the words as one value for each role, in order."""
    return list(dict.fromkeys(_fits(words, roles))) if len(words) <= _MOST_WORDS else []


def _fits(words: Sequence[str], roles: Sequence[Role]) -> Iterator[tuple[str, ...]]:
    if not roles or not words:
        if not roles and not words:
            yield ()
        return
    # The last role takes all the words that are left.
    for cut in range(1 if roles[1:] else len(words), len(words) + 1):
        values = roles[0].matches(words[:cut])
        rests = fits(words[cut:], roles[1:]) if values else []
        yield from ((value, *rest) for value in values for rest in rests)


def identify(
    words: Sequence[str], *patterns: Sequence[Role | None], example: str
) -> tuple[str, ...]:
    """The values of the first pattern that fits, with "" for each None in it."""
    words = plain(words)
    for pattern in patterns:
        roles = [role for role in pattern if role]
        readings = fits(words, roles)
        if len(readings) == 1:
            values = iter(readings[0])
            return tuple(next(values) if role else "" for role in pattern)
        if readings:
            at = next(at for at in range(len(roles)) if len({each[at] for each in readings}) > 1)
            names = dict.fromkeys(literal(roles[at].names[each[at]]) for each in readings[:6])
            raise Refusal(
                f"{shown(words)} could mean {listed(names, 'or')}. Say which, in full or by number."
            )
    roles = [role for pattern in patterns for role in pattern if role]
    raise Refusal(f"{_misfit(words, roles)} Try {example}.")


def _misfit(words: Sequence[str], roles: Sequence[Role]) -> str:
    fitting = {word for role in roles for word in role.words()}
    stray = next((word for word in words if word not in fitting), None)
    if stray is None or not roles:
        return (
            f"I cannot tell what goes where in {shown(words)}."
            if words
            else "Something is missing."
        )
    known = {word for role in roles for name in role.names.values() for word in name_words(name)}
    near = None if stray.startswith(NAMED) else closest(stray, sorted(known))
    nouns = listed(dict.fromkeys(role.noun for role in roles), "or")
    return f"{shown([stray])} is not {nouns}." + (f" Did you mean {shown([near])}?" if near else "")
