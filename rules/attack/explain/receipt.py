"""An order in words, with its timing and whatever its sender should be warned of."""

from collections.abc import Iterator
from dataclasses import replace

from rules.attack.explain.phrases import card_line, describe_goal, say_outcome, say_safely
from rules.attack.model import goals
from rules.attack.model.cards import write_cards
from rules.attack.model.decisions import owed_by
from rules.attack.model.order import Order, spell
from rules.attack.model.state import ASKED, Step, View
from rules.attack.play.forecast import Forecast, walk
from rules.attack.play.legality import legal_steps, obstacle
from rules.attack.play.own_cards import MOST_KEPT, kept_with, revisable
from rules.game import Reading
from rules.kit.reports import capital, names
from rules.words import listed, literal, quote


def receipt(view: View, order: Order) -> Reading:
    if order.steps:
        return _steps(view, order)
    if order.cards:
        return _offer(view, order) if order.kind == "offer" else _forgetting(view, order)
    return Reading(str(order), _meaning(order), at_once=order.kind in ("ask", "team", "goal"))


def _meaning(order: Order) -> str:
    match order.kind:
        case "respond":
            return "Pass: you let the stack resolve."
        case "decline":
            return "Make no proposal: the free text does nothing."
        case "propose":
            return f"Put to the vote: {say_outcome(order.effects)}."
        case "vote":
            return f"Vote {order} to the proposal." if order.votes else "Abstain."
        case "ballot":
            return f"You {listed(map(literal, str(order).split('; ')))}."
        case "ask":
            return f"From now on you are asked to respond: {ASKED[order.asked]}."
        case "team" if order.allies:
            return f"Agree to team up with {names(order.allies)}. It takes their consent too."
        case "goal" if order.goal:
            return f"Agree to play for {describe_goal(order.goal)}. It takes everyone's consent."
    return "Play alone." if order.kind == "team" else "Keep the goal as it is."


def _steps(view: View, order: Order) -> Reading:
    walked = list(walk(view, order))
    meaning = capital("; ".join(say_safely(step, now.table) for now, step in walked)) + "."
    warnings = [each for now, step in walked for each in _warnings(now, step)]
    if order.kind == "turn" and order.steps[-1].verb != "end":
        warnings.append("Your turn stays open after this. Finish it with `end`.")
    if order.kind == "respond":
        meaning += " It goes on the stack once everyone asked has answered."
    elif order.kind == "interrupt":
        meaning = f"Now, out of turn: {meaning}"
    elif not owed_by(view.table, view.seat):
        laying = order.kind != "turn"
        when = "When your turn to lay comes" if laying else "At your next chance to act"
        meaning = f"{when}: {meaning}"
    return Reading(str(order), meaning, tuple(warnings), at_once=order.kind == "interrupt")


def _warnings(forecast: Forecast, step: Step) -> Iterator[str]:
    table = forecast.table
    if not forecast.sure and (blocked := obstacle(forecast, step)):
        yield f"{blocked.reason} {quote(spell(step))} is skipped unless that changes."
    if step.verb == "end" and "pot" in (g.measure for g in goals.goals_of(table, forecast.seat)):
        for missed in legal_steps(forecast, ["pot"]):
            if goals.can_score(table, table.character(missed.card)):
                yield f"{literal(missed.card)} could `use pot` before the turn ends."


def _offer(view: View, order: Order) -> Reading:
    cards = order.cards
    dropped = kept_with(view.kept, cards)[:-MOST_KEPT]
    warnings = [f"You keep {MOST_KEPT} cards at most, so {literal(c.name)} goes." for c in dropped]
    if any(card.text for card in cards):
        warnings.append("Free text needs a person's vote: computer players abstain on it.")
    meaning = f"Show everyone, for approval: {' '.join(map(card_line, cards))}"
    kept = {card.key: "" for card in dropped} | {card.key: write_cards([card]) for card in cards}
    return Reading(str(order), meaning, tuple(warnings), at_once=True, keepsakes=kept)


def _forgetting(view: View, order: Order) -> Reading:
    named = listed(literal(card.name) for card in order.cards)
    # The table hears only of the cards that it has been shown.
    shown = tuple(card for card in order.cards if revisable(view.table, view.seat, card))
    return Reading(
        str(replace(order, cards=shown or order.cards)),
        f"Stop keeping {named}, and withdraw it if it awaits a vote.",
        at_once=True,
        keepsakes={card.key: "" for card in order.cards},
        off_record=not shown,
    )
