"""A loadout by taps, one slot at a time."""

from dataclasses import replace

from rules.arena.explain.behaviours import figures
from rules.arena.explain.phrases import loadout_names
from rules.arena.model.items import Item, Slot
from rules.arena.model.loadouts import NO_ARMOR, allowed, fallback_loadout
from rules.arena.model.state import View
from rules.arena.orders.prompt import SAME, STARTER
from rules.game import Choice, Menu
from rules.words import one_line

_LONGEST_DETAIL = 100


def slot_choices(view: View, slot: Slot) -> list[Choice]:
    """What can go in one slot, with the figures in force. Each text is an item's id."""
    options = [_choice(item) for item in allowed(view.rules, slot)]
    specials = allowed(view.rules, "special")
    if slot == "armor" and len(specials) > 1:
        options += [replace(_choice(item), label=f"No armor, but {item.name}") for item in specials]
    return options


def loadout_menu(view: View, text: str) -> Menu:
    rules, prefix = view.rules, f"{text}, " if text else ""
    picked = text.split(", ") if text else []

    def offer(slot: Slot, *, final: bool = False) -> list[Choice]:
        items = (item for item in allowed(rules, slot) if item.id not in picked)
        return [_choice(item, prefix, final=final) for item in items]

    match picked:
        case []:
            return Menu("Pick your main weapon.", (*offer("main"), *_kits(view)))
        case [main] if main in rules.items:
            return Menu("Pick your heavy weapon.", tuple(offer("heavy")))
        case [_, _]:
            options = offer("armor")
            if len(allowed(rules, "special")) > 1:
                detail = "Carry a second special instead"
                options.append(Choice("No armor", prefix + NO_ARMOR, detail=detail))
            return Menu("Pick your armor.", tuple(options))
        case [_, _, armor]:
            return Menu("Pick your special.", tuple(offer("special", final=armor != NO_ARMOR)))
        case [_, _, armor, _] if armor == NO_ARMOR:
            return Menu("Pick your second special.", tuple(offer("special", final=True)))
    return Menu("Send this loadout?", (), complete=True)


def _choice(item: Item, prefix: str = "", *, final: bool = False) -> Choice:
    return Choice(
        item.name, prefix + item.id, final=final, detail=one_line(figures(item), _LONGEST_DETAIL)
    )


def _kits(view: View) -> list[Choice]:
    kits = {STARTER: fallback_loadout(view.rules)}
    if view.last_loadout:
        kits[SAME] = fallback_loadout(view.rules, view.last_loadout)
    return [
        Choice(
            text.capitalize(),
            text,
            final=True,
            detail=one_line(loadout_names(map(view.rules.items.__getitem__, ids)), _LONGEST_DETAIL),
        )
        for text, ids in kits.items()
    ]
