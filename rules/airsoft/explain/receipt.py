"""How an order was understood, in words."""

from rules.airsoft.explain import phrases
from rules.airsoft.model import gunfire, labels
from rules.airsoft.model.content import Catalogue
from rules.airsoft.model.kits import kit_text
from rules.airsoft.model.order import AUTOPASS_OFF, AUTOPASS_ON, PASS, STAY, order_text
from rules.airsoft.model.plan import Plan
from rules.airsoft.model.state import Kit, Step
from rules.game import Reading
from rules.words import counted

_ANSWERS = {
    PASS: "Play no card, and let the dice roll.",
    AUTOPASS_ON: "Attacks on you roll without asking for a card, until you get a new one or "
    "send `autopass off`.",
    AUTOPASS_OFF: "While you hold a card, you are asked before any attack on you is rolled.",
}


def answer_receipt(answer: str) -> Reading:
    return Reading(answer, _ANSWERS[answer], at_once=answer != PASS)


def kit_receipt(catalogue: Catalogue, kit: Kit) -> Reading:
    entry, goods = catalogue.class_named[kit.player_class], (kit.weapon, *kit.items)
    left = entry.points - catalogue.price(goods)
    meaning = (
        f"{entry.name} (speed {entry.speed}, {labels.lives(entry.lives)}) with "
        f"{labels.tally(goods)}: {entry.points - left} of {entry.points} points."
    )
    spare = left and any(item.cost <= left for item in catalogue.items)
    warning = f"{counted(left, 'point')} unspent. The shop does not open again."
    return Reading(kit_text(kit), meaning, (warning,) if spare else ())


def receipt(plan: Plan) -> Reading:
    view, text, story = plan.view, order_text(plan.order), _story(plan)
    if view.asked:
        return Reading(text, f"Before the dice: {story}.")
    if plan.only_cards:
        goes_on = " Your turn goes on." if view.on_turn and not plan.ended else ""
        return Reading(text, f"Right now: {story}.{goes_on}", at_once=True)
    meaning = f"{'This' if view.on_turn else 'Next'} turn: {story}."
    if plan.on_chest and plan.field.chest_full:
        meaning += " You draw a card, which stays secret unless it hurts you."
    return Reading(text, meaning, tuple(_warnings(plan)))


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
        phrases.odds_label(each)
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
        if not gunfire.hindrance(field, plan.me.seat, fire, gunfire.attack_step(fire, other.seat))
    )
    if view.on_turn and (seat := next(open_shots, None)):
        found.append(f"This ends your turn with no attack, though {seat.title()} is in range.")
    return found
