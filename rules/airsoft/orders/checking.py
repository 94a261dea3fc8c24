"""Turns typed text into a legal order, judging only by the player's own view."""

from contextlib import suppress
from functools import partial

from rules.airsoft.explain.receipt import answer_receipt, kit_receipt, receipt
from rules.airsoft.model import labels
from rules.airsoft.model.order import PASS
from rules.airsoft.model.plan import Illegal, Plan
from rules.airsoft.model.state import View
from rules.airsoft.orders.planning import rehearse
from rules.airsoft.orders.prompt import hint
from rules.airsoft.orders.reading import Clause, read
from rules.airsoft.orders.shop import read_kit
from rules.game import Reading, Refusal
from rules.kit.lexicon import with_best_guess
from rules.words import within_limit


def check(view: View, text: str) -> Reading:
    if not view.playing:
        raise Refusal("The round is over." if view.outcome else "You are out of this round.")
    try:
        return with_best_guess(partial(_check, view), within_limit(text))
    except Illegal:
        raise
    except Refusal as refusal:
        raise refusal.advising(hint(view)) from None


def _check(view: View, text: str) -> Reading:
    if view.turn is None:
        return kit_receipt(view.catalogue, read_kit(view.catalogue, text, view.seat))
    # Canonical text is read as `resolve` reads it, whatever a set's names may look like.
    with suppress(ValueError):
        return _timely(Plan.of(view, text))
    typed = read(view, text)
    if view.asked and typed in (PASS, [Clause("pass")], [Clause("skip")]):
        return answer_receipt(PASS)
    if typed == PASS or (typed == [Clause("pass")] and not view.on_turn):
        raise Illegal(
            "Nobody is asking you for a card now. Send `autopass` to pass on attacks in advance, "
            "or `stay` to do nothing on your turn."
        )
    return answer_receipt(typed) if isinstance(typed, str) else _timely(rehearse(view, typed))


def _timely(plan: Plan) -> Reading:
    view = plan.view
    if view.asked and (not plan.only_cards or len(plan.steps) > 1):
        raise Refusal("You are under attack, and may answer with one card.")
    if view.on_turn and view.window and not plan.only_cards:
        raise Refusal("Your attack is waiting for an answer. Until then you can only play cards.")
    if plan.only_cards and plan.doubts:
        raise Illegal(f"{labels.sentence(plan.doubts[0])} Keep the card for later.")
    return receipt(plan)
