"""The easy computer player, and the simple choices that `hard` shares."""

from random import Random

from rules.airsoft.model import gunfire
from rules.airsoft.model.kits import deal_kits, kit_text
from rules.airsoft.model.order import PASS, STAY, order_text
from rules.airsoft.model.plan import Plan
from rules.airsoft.model.state import Step, View
from rules.airsoft.orders import options
from rules.grid import Cell


def easy(view: View, rng: Random) -> str:
    """Walks towards the nearest opponent and shoots if it can. It ignores items and cards."""
    if view.turn is None:
        return random_kit(view, rng)
    if view.asked:
        return PASS
    plan = Plan.start(view)
    terrain, here = plan.field.terrain, plan.me.cell
    prey = min(plan.field.opponents(view.seat), key=lambda other: terrain.steps(here)[other.cell])
    cell = min(plan.reach(), key=lambda cell: terrain.steps(prey.cell)[cell] + 2 * rng.random())
    plan = run_to(plan, cell)
    if shot := next(options.shots_from(plan, cell, plan.fires()[:1]), None):
        plan = plan.then(gunfire.attack_step(shot[0], shot[1].target))
    return whole_turn(plan)


def random_kit(view: View, rng: Random) -> str:
    return kit_text(deal_kits(view.catalogue, 1, lambda options: rng.choice(options))[0])


def run_to(plan: Plan, cell: Cell) -> Plan:
    return plan if cell == plan.me.cell else plan.then(Step("run", cells=(cell,)))


def whole_turn(plan: Plan) -> str:
    return order_text(plan.then(STAY).finished().order)
