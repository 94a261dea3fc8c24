"""What an order can be expected to do."""

from rules.attack.explain.card_words import card_text
from rules.attack.explain.odds import odds
from rules.attack.explain.phrases import capital
from rules.attack.model import figures, goals
from rules.attack.model.decisions import owed_by
from rules.attack.model.effects import clause
from rules.attack.model.state import Character, Step, Table, View
from rules.attack.orders.reading import read_order
from rules.attack.play.forecast import Forecast, after, next_chance
from rules.game import Refusal
from rules.words import literal


def walk(view: View, order: str) -> list[tuple[Table, Step]]:
    """Each step of an order, with the position that it is expected to start from."""
    try:
        read = read_order(view, order)
    except Refusal:
        return []
    early = read.kind == "turn" and not owed_by(view.table, view.seat)
    forecast = next_chance(view) if early else Forecast(view)
    steps = []
    for step in read.steps:
        steps.append((forecast.table, step))
        forecast = after(forecast, step)
    return steps


def preview(view: View, order: str) -> list[str]:
    lines = []
    for table, step in walk(view, order):
        if step.verb == "attack":
            lines.append(_battle(table, step))
        elif step.verb in ("move", "enter") and (name := table.tile(step.place).card):
            if text := card_text(table.cards[name]):
                lines.append(f"{literal(name)}: {text}")
        elif step.verb == "pot" and (notes := pot_notes(table, table.character(step.card))):
            lines.append(f"{literal(step.card)} uses pot. {' '.join(notes)}")
    return list(dict.fromkeys(lines))


def pot_notes(table: Table, user: Character) -> list[str]:
    """What comes of using pot, in the game's own words."""
    if goals.would_win(table, user, "pot"):
        return ["That wins the game, unless somebody stops it."]
    effects = [clause(each) for card in figures.sources(table, user) for each in card.on("pot")]
    wasted = [] if user.starter else ["Only a starter's counts."]
    return [*wasted, *(f"{capital(effect)}." for effect in effects)]


def _battle(table: Table, attack: Step) -> str:
    chances = odds(table, attack)
    fighters = (chances.attacker, chances.defender)
    deaths = [f" Losing kills {literal(each.name)}." for each in fighters if each.injured]
    return (
        f"{literal(attack.card)} against {literal(attack.target)}: wins {chances.wins:.0%},"
        f" loses {chances.losses:.0%}, fails 17%.{''.join(deaths)}"
    )
