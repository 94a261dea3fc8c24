"""The two weaker players."""

from dataclasses import replace
from random import Random

from rules.attack.computer.fallback import fallback
from rules.attack.computer.hard import ROUTINE, ballot, take_turn, without_free_text
from rules.attack.model.decisions import owed_by
from rules.attack.model.state import View
from rules.attack.orders.menus import answer_menu

_EASY_LAPSES = 0.4


def random_player(view: View, rng: Random) -> str:
    """Walks the menus, picking evenly at each; sending what is there counts as one choice."""
    owed = owed_by(view.table, view.seat)
    if owed == "ballot":
        return ballot(view, lambda _: rng.random() < 0.5)
    if owed in ("vote", "propose"):
        return fallback(view, rng)
    view = replace(view, hand=()) if owed == "choose" else without_free_text(view)
    text = ""
    while True:
        menu = answer_menu(view, text)
        options = [c for c in menu.choices if not c.text.rpartition("; ")[2].startswith("invoke")]
        index = rng.randrange(len(options) + menu.complete)
        if index == len(options):
            return text
        text = options[index].text
        if options[index].final:
            return f"{text}; pass" if owed == "window" and text != "pass" else text


def easy(view: View, rng: Random) -> str:
    """Heads for the goal, but overlooks things and never responds."""
    match owed_by(view.table, view.seat):
        case "turn":
            return take_turn(view, rng, [verb for verb in ROUTINE if rng.random() > _EASY_LAPSES])
        case "ballot":
            return ballot(view, lambda _: False)
    return fallback(view, rng)
