"""Kits (B2): what makes one legal, its canonical text, and dealing them by chance."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from rules.airsoft.model import labels
from rules.airsoft.model.content import Catalogue
from rules.airsoft.model.state import Kit
from rules.game import Refusal
from rules.words import counted, listed

T = TypeVar("T")

MOST_ITEMS = 28


class Pick(Protocol):
    def __call__(self, options: Sequence[T], /) -> T: ...


def build_kit(catalogue: Catalogue, names: Sequence[str]) -> Kit:
    if cards := [name for name in names if name in catalogue.card_named]:
        raise Refusal(f"{cards[0]} is an action card. Those come from the chest, not the shop.")
    player_class = _only("class", names, list(catalogue.class_named))
    weapon = _only("weapon", names, list(catalogue.weapon_named))
    items = tuple(name for name in catalogue.item_named for _ in range(names.count(name)))
    cost, points = catalogue.price(names), catalogue.class_named[player_class].points
    if cost > points:
        bill = ", ".join(f"{name} {catalogue.price([name])}" for name in (weapon, *items[:12]))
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


def kit_text(kit: Kit) -> str:
    return ", ".join((kit.player_class, kit.weapon, *kit.items))


def names_of(catalogue: Catalogue, canonical: str) -> list[str]:
    """The names in a kit's text, or in the start of one. A name may itself hold commas."""
    known = {entry.name for entry in catalogue.entries}
    most = 1 + max(name.count(", ") for name in known)
    pieces, names = canonical.split(", "), []
    while pieces:
        sizes = range(most, 0, -1)
        if not (size := next((n for n in sizes if ", ".join(pieces[:n]) in known), 0)):
            raise ValueError(f"Not a canonical kit: {canonical!r}")
        names.append(", ".join(pieces[:size]))
        del pieces[:size]
    return names


def kit_of(catalogue: Catalogue, canonical: str) -> Kit:
    return build_kit(catalogue, names_of(catalogue, canonical))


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
        shelf = [item for item in catalogue.items if item.cost <= left]
        while shelf and len(items) < MOST_ITEMS:
            bought = pick(shelf)
            items.append(bought.name)
            left -= bought.cost
            if bought.reusable:
                shelf.remove(bought)
            shelf = [item for item in shelf if item.cost <= left]
        kits.append(build_kit(catalogue, [player_class, weapon, *items]))
    return kits
