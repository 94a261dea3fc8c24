"""The order for a missed deadline."""

from random import Random

from rules.snipr.model.order import ANSWERS, Order
from rules.snipr.model.state import View


def fallback(view: View, rng: Random) -> str:
    """The round's secret dice make the bot's picks, so nobody can predict a hiding place."""
    if view.asked == "action" or view.cornered:
        return "pass"
    if view.asked == "decoy":
        return "spend decoy"
    return str(Order(ANSWERS[view.asked][0], anywhere=True))
