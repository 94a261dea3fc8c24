"""Checking whatever a player sends, and the receipt that says how it was read."""

from random import Random

from rules.airsoft import labels, odds
from rules.airsoft.plan import Plan
from rules.airsoft.reading import STAY, read_plan
from rules.airsoft.shop import check_kit, kit_text, read_kit
from rules.airsoft.state import Step, View
from rules.airsoft.syntax import order_text
from rules.airsoft.vocabulary import BREAK, stream
from rules.game import Reading, Refusal
from rules.words import counted, listed

PASS, AUTOPASS_ON, AUTOPASS_OFF = "pass", "autopass on", "autopass off"
_POLITE = {BREAK, "i", "ill", "will", "please", "pls", "thanks", "ok"}
_STANDING = {
    **dict.fromkeys(("autopass", "autopasson", "alwayspass", "passalways"), AUTOPASS_ON),
    **dict.fromkeys(("passinadvance", "passahead", "dontaskme"), AUTOPASS_ON),
    **dict.fromkeys(("autopassoff", "noautopass", "stopautopass", "askme"), AUTOPASS_OFF),
}
_PASSES = (PASS, "no", "none", "nocard", "nocards", "nothing", "skip")
_STANDING_MEANINGS = {
    AUTOPASS_ON: "Attacks on you roll without asking for a card, until you get a new one or "
    "send `autopass off`.",
    AUTOPASS_OFF: "While you hold a card, you are asked before any attack on you is rolled.",
}


def check(view: View, text: str) -> Reading:
    if not view.playing:
        raise Refusal("The round is over." if view.outcome else "You are out of this round.")
    if view.turn is None:
        return check_kit(view.catalogue, text)
    phrase = "".join(word for word in stream(text) if word not in _POLITE)
    if standing := _STANDING.get(phrase):
        return Reading(standing, _STANDING_MEANINGS[standing], at_once=True)
    if view.asked and phrase in _PASSES:
        return Reading(PASS, "Play no card, and let the dice roll.")
    if phrase == PASS and not view.on_turn:
        raise Refusal(
            "Nobody is asking you for a card now. Send `autopass` to pass on attacks in advance, "
            "or `stay` to do nothing on your next turn."
        )
    plan = read_plan(view, text)
    canonical = order_text(plan.order)
    if canonical != text and read_plan(view, canonical).order != plan.order:
        raise Refusal(f"This set's names make `{canonical}` ambiguous. Ask the GM to rename one.")
    if view.asked:
        return _response(plan)
    if plan.only_cards:
        return _cards_now(plan)
    if view.on_turn and view.window:
        raise Refusal("Your attack is waiting for an answer. Until then you can only play cards.")
    return _turn(plan)


def fallback(view: View, rng: Random) -> str:
    if view.turn is None:
        return kit_text(read_kit(view.catalogue, "default"))
    return PASS if view.asked else "stay"


def _response(plan: Plan) -> Reading:
    if not plan.only_cards or len(plan.steps) > 1:
        cards = (f"`play {name}`" for name in dict.fromkeys(plan.view.mine.hand))
        options = listed([*cards, "`pass`"], "or")
        raise Refusal(f"You are under attack, and may answer with one card: {options}.")
    return Reading(order_text(plan.order), f"Before the dice: {_story(plan)}.")


def _cards_now(plan: Plan) -> Reading:
    if plan.doubts:
        raise Refusal(f"{labels.sentence(plan.doubts[0])} Keep the card for later.")
    goes_on = " Your turn goes on." if plan.view.on_turn and not plan.ended else ""
    return Reading(order_text(plan.order), f"Right now: {_story(plan)}.{goes_on}", at_once=True)


def _turn(plan: Plan) -> Reading:
    when = "This turn" if plan.view.on_turn else "Next turn"
    meaning = f"{when}: {_story(plan)}."
    if plan.on_chest and plan.field.chest_full:
        meaning += " You draw a card, which stays secret unless it hurts you."
    return Reading(order_text(plan.order), meaning, tuple(_warnings(plan)))


def _story(plan: Plan) -> str:
    story = ", then ".join(_meaning(plan, step) for step in plan.steps or [STAY])
    return f"{story}, setting a secret wire on {plan.wire.cells[0]}" if plan.wire else story


def _meaning(plan: Plan, step: Step) -> str:
    target = step.target.title() if step.target else "".join(map(str, step.cells))
    if step.verb == "run":
        *via, end = map(str, step.route)
        chest = "the chest on " if step.route[-1] == plan.field.terrain.chest else ""
        return f"run {len(step.route)} to {chest}{end}" + (f" (by {' '.join(via)})" if via else "")
    if step.verb in ("play", "use"):
        where = f" {'on' if step.target else 'to'} {target}" if target else ""
        return f"{step.verb} {step.name}{where}"
    if step.verb == "pause":
        return "see the dice before you finish your turn"
    if step.verb == "stay":
        return f"stay on {plan.me.cell} and end your turn"
    chances = "; ".join(
        labels.odds_label(each)
        if step.target == each.target
        else f"{each.target.title()} at {each.accuracy}%"
        for each in (plan.shot.targets if plan.shot else ())
    )
    action = {
        "shoot": f"shoot {target} with the {plan.view.weapon.name}",
        "aim": f"aim the {plan.view.weapon.name} at {target}",
        "throw": f"throw the {step.name} at {target}",
    }[step.verb]
    return f"{action} ({chances})" if chances else action


def _warnings(plan: Plan) -> list[str]:
    view, field = plan.view, plan.field
    found = [
        f"As things stand, {doubt}. If it stays so, you will be asked." for doubt in plan.doubts
    ]
    if plan.shot and not plan.shot.targets:
        found.append("The burst would reach nobody.")
    if plan.shot and any(each.target == view.seat for each in plan.shot.targets):
        found.append("You are in your own burst. A hit sends you to spawn and ends your turn.")
    if plan.on_chest and not field.chest_full:
        found.append("The chest is empty, and landing on it still ends your turn.")
    if view.me.misses and not view.on_turn:
        found.append(f"You miss {counted(view.me.misses, 'turn')} first.")
    open_shots = (
        other.seat
        for fire in plan.fires()[:2]
        for other in field.opponents(view.seat)
        if not odds.hindrance(field, plan.me.seat, fire, odds.attack_step(fire, other.seat))
    )
    if view.on_turn and (seat := next(open_shots, None)):
        found.append(f"This ends your turn with no attack, though {seat.title()} is in range.")
    return found
