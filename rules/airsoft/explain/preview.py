"""What an order may bring, from what its player may know."""

from rules.airsoft.explain import phrases
from rules.airsoft.explain.odds import incoming, odds_lines, threat
from rules.airsoft.model.kits import kit_of
from rules.airsoft.model.order import AUTOPASS_OFF, AUTOPASS_ON, PASS
from rules.airsoft.model.plan import Plan
from rules.airsoft.model.state import View
from rules.game import Refusal


def planned(view: View, order: str | None) -> Plan | None:
    """The viewer's plan after a canonical order, or before any; None if they have no move."""
    if not view.playing or view.turn is None:
        return None
    if not order or order in (PASS, AUTOPASS_ON, AUTOPASS_OFF):
        return Plan.start(view)
    try:
        return Plan.of(view, order)
    except (Refusal, ValueError):
        # An order left ahead of time, which the position has overtaken.
        return Plan.start(view)


def preview(view: View, order: str) -> list[str]:
    if view.turn is None:
        return _kit(view, order)
    if (plan := planned(view, order)) is None:
        return []
    if view.asked:
        return incoming(plan)
    targets = plan.shot.targets if plan.shot else ()
    lines = [line for each in targets for line in odds_lines(plan, each)]
    dangers = [threat(plan, other) for other in plan.field.opponents(view.seat)]
    safe = f"Cards and items aside, nobody can get a shot at {plan.me.cell} before your next turn."
    return lines + ([line for line in dangers if line] or [safe])


def _kit(view: View, order: str) -> list[str]:
    catalogue = view.catalogue
    kit = kit_of(catalogue, order)
    return [
        f"{kit.weapon}: {phrases.weapon_label(catalogue.weapon_named[kit.weapon])}.",
        *(f"{n}: {phrases.item_label(catalogue.item_named[n])}." for n in dict.fromkeys(kit.items)),
    ]
