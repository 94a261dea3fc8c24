"""Reading whatever a player sends as one order."""

from collections.abc import Sequence
from itertools import dropwhile

from rules.attack.explain.phrases import capital, say_safely, spell, spell_all
from rules.attack.model.cards import Card
from rules.attack.model.decisions import Kind, owed_by
from rules.attack.model.names import scan, word_set
from rules.attack.model.order import Order
from rules.attack.model.state import View
from rules.attack.model.targets import aims
from rules.attack.orders import own_cards
from rules.attack.orders.card_files import read_cards, split_off_cards
from rules.attack.orders.naming import FILLER
from rules.attack.orders.plans import MOST_STEPS, is_complete, plays_an_instant, read_plan
from rules.attack.orders.proposals import read_outcome, say_outcome, spell_outcome
from rules.attack.orders.steps import read_step, verb_of
from rules.attack.orders.votes import read_ballot, read_vote
from rules.attack.play import agreements
from rules.attack.play.forecast import Forecast, next_chance
from rules.attack.play.legality import INSTANT_VERBS
from rules.game import Reading, Refusal
from rules.words import listed, quote, tokens, within_limit

PLAN = "plan"
"""Starts a menu's text for a turn left ahead of time, where a lone card would be played now."""

_LONGEST_ORDER = 100 * MOST_STEPS
"""Room for any canonical order, which spells out the names that a typed one may shorten."""
_CARD_WORDS = word_set("card cards write new my a own add here is heres this")
_PASSES = word_set("pass no skip nothing none ok okay continue done end decline withdraw")
_PROPOSING = word_set("propose proposal outcome that please")
_POLITE = FILLER - {"no"} | word_set("thanks response turn")

Parts = Sequence[Sequence[str]]


def check(view: View, text: str) -> Reading:
    return read_order(view, text).reading


def scan_order(view: View, text: str, others: Sequence[Card] = ()) -> list[list[str]]:
    within_limit(text, _LONGEST_ORDER)
    # Kept cards stay out of this: their names are not checked against the deck until brought.
    return scan(text, [*view.table.cards, *(card.name for card in (*view.table.offers, *others))])


def read_order(view: View, text: str) -> Order:
    table = view.table
    if table.outcome or view.seat not in table.seats:
        raise Refusal(
            "The game is over." if table.outcome else "You are not in this game any more."
        )
    lead, written = split_off_cards(text)
    if written and (lead.count("\n") or set(tokens(lead)) <= _CARD_WORDS):
        if set(tokens(lead.partition("\n")[0])) <= _CARD_WORDS:
            return own_cards.offer(view, read_cards(written))
        raise Refusal("Send a card by itself, with `card` or nothing before it.")
    parts = scan_order(view, text)
    if not parts:
        raise Refusal("That order is empty. Try `move east; use pot; end`.")
    if order := own_cards.read(view, text) or agreements.read(view, parts):
        return order
    owed = owed_by(table, view.seat)
    if table.stage != "play":
        return _set_up(view, parts, owed)
    if parts[0] == [PLAN]:
        return _turn(view, parts[1:], owed)
    if owed != "turn" and (order := _instants(view, parts, owed)):
        return order
    match owed:
        case "ballot":
            return read_ballot(view, parts)
        case "vote":
            return read_vote(parts)
        case "propose":
            return _proposal(view, parts)
        case "choose":
            return _choice(view, parts)
        case "window" if _is_pass(parts):
            return Order("respond", Reading("pass", "Pass: you let the stack resolve."))
    return _turn(view, parts, owed)


def _is_pass(parts: Parts) -> bool:
    words = [word for part in parts for word in part if word not in _POLITE]
    return bool(words) and set(words) <= _PASSES


def _set_up(view: View, parts: Parts, owed: Kind | None) -> Order:
    table = view.table
    if owed is None and not (table.stage == "lay" and table.player(view.seat).owed):
        raise Refusal("The table is still being set up, and nothing is needed from you just now.")
    plan = read_plan(Forecast(view), parts)
    if not is_complete(plan.forecast):
        left = plan.forecast.table.player(view.seat).owed
        what = f"{left} more to lay" if left else "another starter"
        raise Refusal(
            f"You have {what}. Give them all in one order, or end it with `{table.stage} auto`."
        )
    meaning = plan.meaning if owed else f"When your turn to lay comes: {plan.meaning}"
    return Order("set up", Reading(spell_all(plan.steps), meaning), steps=plan.steps)


def _instants(view: View, parts: Parts, owed: Kind | None) -> Order | None:
    """Events and equipment out of turn (C9). Ending with `pass` makes them a window's answer."""
    answers = owed == "window" and len(parts) > 1 and _is_pass(parts[-1:])
    cards = parts[:-1] if answers else parts
    now = Forecast(view, stacking=True)
    if (owed == "propose" and "propose" in parts[0]) or not all(
        _is_instant(now, words, owed) for words in cards
    ):
        return None
    plan = read_plan(now, cards)
    text = spell_all(plan.steps)
    if answers:
        meaning = f"{plan.meaning} It goes on the stack once everyone asked has answered."
        return Order("respond", Reading(f"{text}; pass", meaning, plan.warnings), steps=plan.steps)
    meaning = f"Now, out of turn: {plan.meaning}"
    return Order("respond", Reading(text, meaning, plan.warnings, at_once=True), steps=plan.steps)


def _is_instant(now: Forecast, words: Sequence[str], owed: Kind | None) -> bool:
    try:
        return plays_an_instant(now, words)
    except Refusal:
        # "give 1 card to Green" and "counter a card" are proposals, not cards to look for.
        if owed == "propose":
            return False
        raise


def _turn(view: View, parts: Parts, owed: Kind | None) -> Order:
    if owed not in (None, "turn"):
        raise Refusal(
            "You are being asked for something else first: `pass`, or answer the last post."
            " Your turn can be left ahead of time after that."
        )
    if owed is None and len(parts) == 1 and " ".join(parts[0]) in ("pass", "yes", "no", "abstain"):
        raise Refusal("Nobody is waiting for your answer. To skip your next turn, say `end`.")
    plan = read_plan(Forecast(view) if owed else next_chance(view), parts)
    if not plan.steps or (owed is None and all(step.verb in INSTANT_VERBS for step in plan.steps)):
        raise Refusal("A turn left ahead of time needs more than that. Add `end`, or a move.")
    warnings = plan.warnings
    if not plan.forecast.finished:
        warnings += ("Your turn stays open after this. Finish it with `end`.",)
    meaning = plan.meaning if owed else f"At your next chance to act: {plan.meaning}"
    return Order("turn", Reading(spell_all(plan.steps), meaning, warnings), steps=plan.steps)


def _proposal(view: View, parts: Parts) -> Order:
    assert view.table.hearing
    if _is_pass(parts) and "nothing" not in parts[0]:
        return Order("decline", Reading("pass", "Make no proposal: the free text does nothing."))
    # The form's box is called "outcome".
    first = parts[0][1:] if list(parts[0][:2]) == ["i", "propose"] else parts[0]
    bare = [list(dropwhile(_PROPOSING.__contains__, words)) for words in (first, *parts[1:])]
    effects = read_outcome(view.table, bare, view.table.hearing.firing)
    reading = Reading(
        f"propose {spell_outcome(effects)}", f"Put to the vote: {say_outcome(effects)}."
    )
    return Order("propose", reading, effects=effects)


def _choice(view: View, parts: Parts) -> Order:
    options = aims(view.table, view.table.firings[0])
    verb, words = verb_of(parts[0])
    if len(parts) == 1 and verb in ("", "choose", "take"):
        step = read_step(Forecast(view), "choose", words)
        if step in options.like(step):
            meaning = capital(say_safely(step, view.table)) + "."
            return Order("choose", Reading(spell(step), meaning), steps=(step,))
    examples = listed((quote(spell(option)) for option in options[:3]), "or")
    raise Refusal(f"A card is waiting for your choice, such as {examples}.")
