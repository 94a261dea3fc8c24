"""Working out which cards, players and places a few typed words mean. It never guesses."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rules.attack.model.memo import remembered
from rules.attack.model.names import name_words
from rules.attack.model.state import Character, Table, View
from rules.attack.orders.vocabulary import CARD
from rules.game import Refusal
from rules.kit.lexicon import NUMBER, WORD, Token, Unknown, said
from rules.words import listed, literal, quote

_MOST_WORDS = 16
_PLAYS = {"attack": "attack battle fight", "pot": "pot"}


@dataclass(frozen=True, slots=True)
class Role:
    """One thing that an order has to name."""

    noun: str
    """Completes "that is not ...": "a card in your hand"."""
    names: Mapping[str, str]
    """Each value that it can take, and the name that stands for it."""
    also: Mapping[str, str] = field(default_factory=dict)
    """Other words for a value, such as the colour that a character belongs to."""

    def matches(self, run: Sequence[Token]) -> list[str]:
        first, *rest = run
        # "move one" may be a count of steps, so it takes "move to one" to make that a location.
        is_number = first.kind == NUMBER and (first.word.isdigit() or first.lead)
        if is_number and not rest and str(first.value) in self.names:
            return [str(first.value)]
        cards = {token.value for token in run if token.kind == CARD}
        words = set(said(token for token in run if token.kind != CARD).split())
        if not cards and all(map(str.isdigit, words)):
            return []
        named = (value for value, name in self.names.items() if cards <= {name})
        return [value for value in named if words <= self.words_for(value)]

    def words_for(self, value: str) -> set[str]:
        words = (*name_words(self.names[value]), *self.also.get(value, "").split())
        return {*words, *(f"{word}s" for word in words)}


def cards_role(noun: str, names: Iterable[str]) -> Role:
    return Role(noun, {name: name for name in names})


def characters_role(
    characters: Iterable[Character], noun: str = "a character on the board"
) -> Role:
    owners = {each.name: each.controller for each in characters}
    return Role(noun, {name: name for name in owners}, owners)


def seats_role(table: Table) -> Role:
    return cards_role("a player in this game", table.seats)


def places_role(table: Table) -> Role:
    names = {str(place): table.tile(place).name for place in table.places}
    return Role("a location on the board", names)


def stack_role(table: Table) -> Role:
    also = {item.step.card: f"{item.seat} {_PLAYS.get(item.step.verb, '')}" for item in table.stack}
    return Role("on the stack", {name: name for name in also}, also)


@remembered
def words_in_sight(view: View) -> list[str]:
    """Those of the names that this player has any use for now."""
    table, names = view.table, [*view.hand, *(item.step.card for item in view.table.stack)]
    names += [name for each in table.characters for name in (each.name, *each.gear)]
    names += [name for tile in table.tiles for name in (tile.name, *tile.gear)]
    return [word for name in (*names, *table.ballot) for word in name_words(name)]


def fits(words: Sequence[Token], roles: Sequence[Role]) -> list[tuple[str, ...]]:
    """Every way to read the words as one value for each role, in order."""
    return list(dict.fromkeys(_fits(words, roles))) if len(words) <= _MOST_WORDS else []


def _fits(words: Sequence[Token], roles: Sequence[Role]) -> Iterator[tuple[str, ...]]:
    if not roles or not words:
        if not roles and not words:
            yield ()
        return
    # The last role takes all the words that are left.
    for cut in range(1 if roles[1:] else len(words), len(words) + 1):
        values = roles[0].matches(words[:cut])
        rests = fits(words[cut:], roles[1:]) if values else []
        yield from ((value, *rest) for value in values for rest in rests)


def identify(words: Sequence[Token], *patterns: Sequence[Role | None]) -> tuple[str, ...]:
    """The values of the first pattern that fits, with "" for each None in it."""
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
    raise _misfit(words, [role for pattern in patterns for role in pattern if role])


def one_of(words: Sequence[Token], *roles: Role | None) -> str:
    return identify(words, *([role] for role in roles))[0]


def _misfit(words: Sequence[Token], roles: Sequence[Role]) -> Refusal:
    nouns = listed(dict.fromkeys(role.noun for role in roles), "or") or "needed there"
    strays = (each for each in words[:_MOST_WORDS] if not any(r.matches([each]) for r in roles))
    if (stray := next(strays, None)) is None:
        return Refusal(
            f"I cannot tell what goes where in {shown(words)}." if words else f"Name {nouns}."
        )
    known = {word for role in roles for name in role.names.values() for word in name_words(name)}
    slip = Unknown(stray.word, sorted(known), f"It is not {nouns}.")
    return (
        slip if stray.kind == WORD and slip.near else Refusal(f"{shown([stray])} is not {nouns}.")
    )


def shown(words: Iterable[Token]) -> str:
    return quote(said(words))
