"""The two weaker players."""

from dataclasses import replace
from random import Random

from rules.attack.computer.fallback import fallback
from rules.attack.computer.hard import ROUTINE, ballot, take_turn, without_free_text
from rules.attack.model.decisions import owed_by
from rules.attack.model.state import View
from rules.attack.orders.menus import answer_menu
from rules.game import Menu
from rules.play import wander

_EASY_LAPSES = 0.4


def random_player(view: View, rng: Random) -> str:
    """Wanders the menus, as any game's `random` does, but leaves free text alone."""
    owed = owed_by(view.table, view.seat)
    if owed == "ballot":
        return ballot(view, lambda _: rng.random() < 0.5)
    if owed in ("vote", "propose"):
        return fallback(view, rng)
    view = replace(view, hand=()) if owed == "choose" else without_free_text(view)
    text = wander(lambda text: _without_invoking(answer_menu(view, text)), rng)
    return f"{text}; pass" if owed == "window" and text != "pass" else text


def _without_invoking(menu: Menu) -> Menu:
    kept = (each for each in menu.choices if not each.text.rpartition("; ")[2].startswith("invoke"))
    return replace(menu, choices=tuple(kept))


def easy(view: View, rng: Random) -> str:
    """Heads for the goal, but overlooks things and never responds."""
    match owed_by(view.table, view.seat):
        case "turn":
            return take_turn(view, rng, [verb for verb in ROUTINE if rng.random() > _EASY_LAPSES])
        case "ballot":
            return ballot(view, lambda _: False)
    return fallback(view, rng)
