"""Reading a kit as typed."""

from contextlib import suppress
from functools import lru_cache

from rules.airsoft.model.content import Card, Catalogue
from rules.airsoft.model.kits import MOST_ITEMS, build_kit, names_of
from rules.airsoft.model.state import Kit
from rules.airsoft.orders.names import NAME, in_full, in_part, table
from rules.airsoft.orders.reading import TIMES
from rules.game import Refusal, Seat
from rules.kit.everyday import CHOOSING, MANNERS, TALK, forms_of, without_owner
from rules.kit.lexicon import FILLER, LINK, NUMBER, WORD, Lexicon, Token, Words

_DEFAULT, _X = "default", "x"
_WORDS: Words = {
    FILLER: "kit class item items card weapon gun loadout is be play for-me some no-items no-item "
    f"items-none item-none nothing-else {forms_of(CHOOSING)}",
    LINK: "with as of for from",
    NUMBER: {2: "pair twice couple"},
    _DEFAULT: "default starter standard recommended pick-for-me choose-for-me",
    _X: "x times",
}


def read_kit(catalogue: Catalogue, text: str, seat: Seat | None = None) -> Kit:
    return build_kit(catalogue, read_names(catalogue, text, seat))


def read_names(catalogue: Catalogue, text: str, seat: Seat | None) -> list[str]:
    """Every name in the text, as often as it is asked for."""
    with suppress(ValueError):
        return names_of(catalogue, text)
    parts = (without_owner(part, seat) for part in _lexicon(catalogue).scan(text))
    return [name for part in parts for name in _part(catalogue, part)]


def goods_named(catalogue: Catalogue, text: str) -> str:
    """The one entry that a GM names, which may be a card."""
    if text in catalogue.item_named or text in catalogue.card_named:
        return text
    lexicon = _lexicon(catalogue, cards=True)
    tokens = [token for part in lexicon.scan(text) for token in part if token.value != 1]
    if strange := next((token.word for token in tokens if token.kind == WORD), None):
        raise lexicon.unknown(strange)
    if [token.kind for token in tokens] != [NAME]:
        raise Refusal("Name one item or card at a time.")
    return str(tokens[0].value)


@lru_cache(maxsize=8)
def _lexicon(catalogue: Catalogue, *, cards: bool = False) -> Lexicon:
    entries = [entry for entry in catalogue.entries if cards or not isinstance(entry, Card)]
    everyday = Lexicon(MANNERS, TALK, _WORDS, open=True)
    known = set(everyday.spellings())
    parts = table(NAME, (each for each in in_part(entries) if each[0] not in known))
    return everyday.plus(parts).plus(table(NAME, in_full(catalogue.entries)))


def _part(catalogue: Catalogue, tokens: list[Token]) -> list[str]:
    """A number counts the name after it, unless it comes last or as "x2"."""
    part: list[str | int] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        times = TIMES.fullmatch(token.word)
        if token.kind == NAME:
            part.append(token.value)
        elif token.kind == _DEFAULT:
            part += catalogue.default_kit
        elif times or token.kind == NUMBER:
            follows = token.word[0] == "x" or (before is not None and before.kind == _X)
            number = int(times[1] or times[2]) if times else token.value
            part.insert(-1 if follows else len(part), min(number, MOST_ITEMS + 1))
        elif token.kind != _X:
            raise _lexicon(catalogue).unknown(token.word)
    if len(part) > 1 and isinstance(part[-1], int):
        part[-2:] = part[-1], part[-2]
    names: list[str] = []
    for count, here, after in zip([None, *part], part, [*part[1:], None], strict=False):
        if isinstance(here, str):
            names += [here] * (count if isinstance(count, int) else 1)
        elif not isinstance(after, str):
            raise Refusal(f"What is the {here} for? Put it just before one item.")
    return names
