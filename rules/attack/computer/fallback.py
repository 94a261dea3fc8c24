"""The order for a missed deadline."""

from dataclasses import replace
from random import Random

from rules.attack.computer.judgement import effects_worth, shortlist
from rules.attack.model.decisions import owed_by
from rules.attack.model.order import AUTO, spell
from rules.attack.model.state import Step, View
from rules.attack.model.targets import aims


def fallback(view: View, rng: Random) -> str:
    match owed_by(view.table, view.seat):
        case "lay" | "loot" | "place":
            return f"{view.table.stage} {AUTO}"
        case "ballot" | "vote":
            return "abstain"
        case "window" | "propose":
            return "pass"
        case "choose":
            return _choose(view)
    return f"end {AUTO}"


def _choose(view: View) -> str:
    table = view.table
    firing = table.firings[0]
    effects = table.cards[firing.card].on(firing.trigger)

    def worth(aim: Step) -> float:
        return effects_worth(table, view.seat, effects, replace(firing, aim=aim))

    return spell(max(shortlist([aims(table, firing)]), key=worth))
