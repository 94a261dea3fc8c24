"""Loadouts: which are allowed, and their canonical text (A2, A19)."""

from collections.abc import Iterable

from rules.arena.model.items import SLOTS, Item, Loadout, Slot
from rules.arena.model.state import Gear, Player, Rules

NO_ARMOR = "none"


def allowed(rules: Rules, slot: Slot) -> list[Item]:
    """The items of that kind which are not banned."""
    return [
        item for item in rules.items.values() if item.slot == slot and item.id not in rules.banned
    ]


def loadout_text(rules: Rules, loadout: Loadout) -> str:
    main, heavy, armor, special = loadout
    if rules.items[armor].slot == "armor":
        return ", ".join(loadout)
    return ", ".join((main, heavy, NO_ARMOR, special, armor))


def loadout_of(rules: Rules, canonical: str) -> Loadout:
    """The loadout whose text this is, whatever is banned."""
    ids = canonical.split(", ")
    match [rules.items[each].slot if each in rules.items else None for each in ids]:
        case ["main", "heavy", "armor", "special"]:
            return ids[0], ids[1], ids[2], ids[3]
        case ["main", "heavy", None, "special", "special"] if ids[2] == NO_ARMOR:
            return ids[0], ids[1], ids[4], ids[3]
    raise ValueError(f"Not a canonical loadout: {canonical!r}")


def starter_kit(rules: Rules) -> Loadout:
    ids = {item.slot: item.id for item in rules.items.values() if item.starter}
    return ids["main"], ids["heavy"], ids["armor"], ids["special"]


def fallback_loadout(rules: Rules, wanted: Loadout | None = None) -> Loadout:
    """`wanted`, or else the starter kit, with something allowed in place of each banned item."""
    starter = starter_kit(rules)
    wishes = {slot: [(wanted or starter)[n], starter[n]] for n, slot in enumerate(SLOTS)}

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
