"""Buying a kit (B2): reading one as typed, checking its price, and dealing kits by chance."""

import re
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from rules.airsoft import labels
from rules.airsoft.content import Catalogue
from rules.airsoft.state import Kit
from rules.airsoft.vocabulary import (
    BREAK,
    FILLERS,
    NUMBERS,
    SHOP_WORDS,
    lexicon,
    name_words,
    stream,
)
from rules.game import Reading, Refusal
from rules.words import counted, listed, unknown

T = TypeVar("T")

MOST_ITEMS = 28
_QUANTITY = re.compile(r"x?([0-9]{1,2})x?")
_NO_ITEMS = (["no", "items"], ["items", "none"], ["no", "item"], ["item", "none"])


class Pick(Protocol):
    def __call__(self, options: Sequence[T], /) -> T: ...


def read_names(catalogue: Catalogue, text: str) -> list[str]:
    """Every name in the text, as often as it is asked for."""
    words = [*stream(text), BREAK]
    names: list[str] = []
    part: list[str | int] = []
    at = 0
    while at < len(words):
        word, after = words[at], at + 1
        quantity = _QUANTITY.fullmatch(word)
        if word == BREAK:
            names += _multiplied(part)
            part = []
        elif found := lexicon(catalogue).match(words, at):
            name, after = found
            part.append(name)
        elif words[at : at + 2] in _NO_ITEMS:
            after += 1
        elif word in ("default", "starter"):
            part += catalogue.default_kit
        elif quantity and (word[0] == "x" or words[at - 1] == "x") and part:
            part.insert(-1, int(quantity[1]))
        elif quantity or word in NUMBERS:
            part.append(int(quantity[1]) if quantity else NUMBERS[word])
        elif word not in FILLERS and word not in SHOP_WORDS:
            advice = (
                f"The shop is open: name a class, a weapon and any items, {_example(catalogue)}."
            )
            raise unknown(word, name_words(catalogue), advice)
        at = after
    return names


def _multiplied(part: list[str | int]) -> list[str]:
    """A number counts the name after it, or the one before if it comes last."""
    if len(part) > 1 and isinstance(part[-1], int):
        part = [*part[:-2], part[-1], part[-2]]
    names: list[str] = []
    for before, here, after in zip([None, *part], part, [*part[1:], None], strict=False):
        if isinstance(here, str):
            names += [here] * (before if isinstance(before, int) else 1)
        elif not isinstance(after, str):
            raise Refusal(
                f"What is the {here} for? Put it beside one item, like `{here} grenades`."
            )
    return names


def _example(catalogue: Catalogue) -> str:
    return f"like `{', '.join(catalogue.default_kit[:3])}`, or send `default`"


def price(catalogue: Catalogue, names: Sequence[str]) -> int:
    goods = (catalogue.weapon_named.get(name) or catalogue.item_named.get(name) for name in names)
    return sum(entry.cost for entry in goods if entry)


def build_kit(catalogue: Catalogue, names: Sequence[str]) -> Kit:
    if cards := [name for name in names if name in catalogue.card_named]:
        raise Refusal(f"{cards[0]} is an action card. Those come from the chest, not the shop.")
    player_class = _only("class", names, list(catalogue.class_named))
    weapon = _only("weapon", names, list(catalogue.weapon_named))
    items = tuple(name for name in catalogue.item_named for _ in range(names.count(name)))
    cost, points = price(catalogue, names), catalogue.class_named[player_class].points
    if cost > points:
        bill = ", ".join(f"{name} {price(catalogue, [name])}" for name in (weapon, *items[:12]))
        raise Refusal(
            f"That costs {counted(cost, 'point')} ({bill}) and {player_class} has {points}. "
            f"Drop {counted(cost - points, 'point')}, or pick another class."
        )
    if len(items) > MOST_ITEMS:
        raise Refusal(f"Nobody can carry more than {MOST_ITEMS} items. Drop some.")
    return Kit(player_class, weapon, items)


def _only(what: str, names: Sequence[str], known: list[str]) -> str:
    chosen = [name for name in names if name in known]
    if not chosen:
        raise Refusal(f"A kit needs a {what}: {listed(known, 'or')}. Send the whole kit at once.")
    if len(chosen) > 1:
        raise Refusal(f"A kit has exactly one {what}, and that has {labels.tally(chosen)}.")
    return chosen[0]


def read_kit(catalogue: Catalogue, text: str) -> Kit:
    return build_kit(catalogue, read_names(catalogue, text))


def kit_text(kit: Kit) -> str:
    return ", ".join((kit.player_class, kit.weapon, *kit.items))


def points_left(catalogue: Catalogue, kit: Kit) -> int:
    points = catalogue.class_named[kit.player_class].points
    return points - price(catalogue, (kit.weapon, *kit.items))


def check_kit(catalogue: Catalogue, text: str) -> Reading:
    kit = read_kit(catalogue, text)
    entry, left = catalogue.class_named[kit.player_class], points_left(catalogue, kit)
    meaning = (
        f"{entry.name} (speed {entry.speed}, {labels.lives(entry.lives)}) with "
        f"{labels.tally((kit.weapon, *kit.items))}: {entry.points - left} of {entry.points} points."
    )
    spare = left and any(item.cost <= left for item in catalogue.items)
    warning = f"{counted(left, 'point')} unspent. The shop does not open again."
    return Reading(kit_text(kit), meaning, (warning,) if spare else ())


def deal_kits(catalogue: Catalogue, number: int, pick: Pick) -> list[Kit]:
    """Classes and weapons with equal chances, none repeated while another is left; then items."""
    kits: list[Kit] = []

    def least_dealt(names: list[str], of: Callable[[Kit], str]) -> str:
        counts = {name: sum(of(kit) == name for kit in kits) for name in names}
        return pick([name for name in names if counts[name] == min(counts.values())])

    for _ in range(number):
        player_class = least_dealt(list(catalogue.class_named), lambda kit: kit.player_class)
        left = catalogue.class_named[player_class].points
        affordable = [weapon.name for weapon in catalogue.weapons if weapon.cost <= left]
        weapon = least_dealt(affordable, lambda kit: kit.weapon)
        left -= catalogue.weapon_named[weapon].cost
        items: list[str] = []
        while len(items) < MOST_ITEMS and (
            shelf := [
                item
                for item in catalogue.items
                if item.cost <= left and not (item.reusable and item.name in items)
            ]
        ):
            items.append((item := pick(shelf)).name)
            left -= item.cost
        kits.append(build_kit(catalogue, [player_class, weapon, *items]))
    return kits
