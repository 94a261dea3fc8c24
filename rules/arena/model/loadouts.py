"""Loadouts: which are allowed, and their canonical text (A2, A19)."""

from collections.abc import Iterable

from rules.arena.model.items import ITEMS, SLOTS, STARTER_KIT, Item, Loadout, Slot
from rules.arena.model.state import Gear, Player, Rules

NO_ARMOR = "none"


def allowed(rules: Rules, slot: Slot) -> list[Item]:
    """The items of that kind which are not banned."""
    return [
        item for item in rules.items.values() if item.slot == slot and item.id not in rules.banned
    ]


def loadout_text(loadout: Loadout) -> str:
    main, heavy, armor, special = loadout
    if ITEMS[armor].slot == "armor":
        return ", ".join(loadout)
    return ", ".join((main, heavy, NO_ARMOR, special, armor))


def loadout_of(canonical: str) -> Loadout:
    main, heavy, armor, special, *second = canonical.split(", ")
    return (main, heavy, second[0] if second else armor, special)


def loadout_names(loadout: Loadout) -> str:
    main, heavy, armor, special = (ITEMS[item] for item in loadout)
    if armor.slot == "armor":
        return f"{main.name}, {heavy.name}, {armor.name} and {special.name}"
    return f"{main.name}, {heavy.name}, {special.name} and {armor.name}, with no armor"


def fallback_loadout(rules: Rules, wanted: Loadout | None = None) -> Loadout:
    """`wanted`, or else the starter kit, with something allowed in place of each banned item."""
    wishes = {slot: [(wanted or STARTER_KIT)[n], STARTER_KIT[n]] for n, slot in enumerate(SLOTS)}

    def pick(slot: Slot, kinds: Iterable[Slot], taken: str = "") -> str:
        free = [item.id for kind in kinds for item in allowed(rules, kind) if item.id != taken]
        return next((item for item in wishes[slot] if item in free), free[0])

    special = pick("special", ["special"])
    armor = pick("armor", ["armor", "special"], taken=special)
    return (pick("main", ["main"]), pick("heavy", ["heavy"]), armor, special)


def equipped(player: Player, loadout: Loadout, rules: Rules) -> Player:
    for slot, item in zip(SLOTS, loadout, strict=True):
        player = player.holding(slot, Gear.new(rules.items[item]))
    return player
