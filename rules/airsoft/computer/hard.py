"""The hard computer player."""

from collections.abc import Iterator
from functools import cache
from random import Random

from rules.airsoft.computer.easy import random_kit, run_to, whole_turn
from rules.airsoft.explain import odds
from rules.airsoft.model import gunfire
from rules.airsoft.model.content import Card
from rules.airsoft.model.gunfire import Odds
from rules.airsoft.model.order import PASS, order_text
from rules.airsoft.model.plan import Plan
from rules.airsoft.model.state import Step, View
from rules.airsoft.orders import options
from rules.game import Seat
from rules.grid import Cell

# What things are worth to `hard`, in lives.
SENDING_HOME = 0.3
A_CARD = 0.9
SPENDING_AN_ITEM = 0.4
A_STEP_CLOSER = 0.06
CAUTION = 0.8
"""The most that return fire counts for. It is drawn anew each turn, so that no stand-off lasts."""
FIRING_POSITIONS = 5


def hard(view: View, rng: Random) -> str:
    """Weighs each shot against the return fire at the cell that it can then run to."""
    if view.turn is None:
        return random_kit(view, rng)
    if view.asked:
        return _respond(Plan.start(view))
    return whole_turn(_Tactics(_open_with_cards(Plan.start(view)), rng).best())


def _hand(plan: Plan) -> list[Card]:
    return [plan.view.catalogue.card_named[name] for name in plan.hand]


def _open_with_cards(plan: Plan) -> Plan:
    """Plays what is as good now as later. Defences and weapon boosts wait for their moment."""
    for card in _hand(plan):
        hinders = card.on == "opponent" and not card.damage and card.accuracy >= 0
        helps = card.on == "self" and (card.speed > 0 or 0 < card.heal <= plan.me.damage)
        steps = options.effect_steps(plan, "play", card) if hinders or helps else []
        steps = [step for step in steps if not card.steal or plan.field[step.target or ""].cards]
        if steps and not (card.damage or card.respawn or card.move):
            plan = plan.then(steps[0])
    return plan


def _respond(plan: Plan) -> str:
    view = plan.view
    assert view.turn and view.window
    attacker, attack = view.field[view.turn.seat], view.window.attack
    fire = gunfire.fire_of(view.catalogue, view.window.weapon, attack)

    def loss(after: Plan) -> float:
        field = after.field
        if field[attacker.seat].cell != attacker.cell:
            return -1.0
        if gunfire.hindrance(field, attacker.seat, fire, attack):
            return 0.0
        caught = gunfire.targets(field, attacker.seat, fire, attack)
        return sum(each.expected for each in caught if each.target == view.seat)

    answers = [
        plan.then(step) for card in _hand(plan) for step in options.effect_steps(plan, "play", card)
    ]
    best = min(answers, key=loss, default=plan)
    return order_text(best.order) if loss(best) < loss(plan) - SPENDING_AN_ITEM else PASS


def _worth(each: Odds) -> float:
    return each.expected + SENDING_HOME * each.to_hurt


class _Tactics:
    def __init__(self, plan: Plan, rng: Random) -> None:
        self.plan, self.rng = plan, rng
        self.view, self.field, self.me = plan.view, plan.field, plan.me
        self.terrain = plan.field.terrain
        self.others = plan.field.opponents(self.me.seat)
        self.reach = plan.reach()
        self.caution = CAUTION * rng.random()
        self.firing = [
            (other, odds.firing_cells(self.view, self.field, other))
            for other in self.others
            if not other.misses
        ]
        nearest = min(self.others, key=lambda other: self.terrain.steps(self.me.cell)[other.cell])
        goal = self.terrain.chest if self.field.chest_full else nearest.cell
        self.to_goal = self.terrain.steps(goal)
        self.danger = cache(self._danger)
        self.harm_from = cache(self._harm_from)

    def best(self) -> Plan:
        rest = max(self.reach, key=lambda cell: self._standing(cell) + self.rng.random() * 0.05)
        score = self._standing(rest)
        attack = max(self._attacks(), key=lambda found: found[0], default=None)
        gain, gear = max(self._gear(rest), key=lambda found: found[0], default=(0.0, None))
        if attack and attack[0] > score + max(gain, 0):
            _, cell, step, retreat = attack
            return run_to(self._boosted(run_to(self.plan, cell)).then(step), retreat)
        if gear and gain > 0:
            plan = self.plan.then(gear)
            return run_to(plan, max(plan.reach(), key=self._standing))
        return self._wired(run_to(self.plan, rest))

    def _standing(self, cell: Cell, exposure: float = 1.0) -> float:
        """The worth of ending the turn on a cell."""
        draws = cell == self.terrain.chest != self.me.cell and self.field.chest_full
        return (
            A_CARD * draws
            - A_STEP_CLOSER * self.to_goal[cell]
            - self.caution * exposure * self.danger(cell)
        )

    def _danger(self, cell: Cell) -> float:
        gaps = ((other, odds.closest_gap(self.field, cell, cells)) for other, cells in self.firing)
        return sum(self.harm_from(other.seat, gap) for other, gap in gaps if gap is not None)

    def _harm_from(self, seat: Seat, gap: int) -> float:
        other = self.field[seat]
        weapons = odds.possible_weapons(self.view, other)
        total = sum(odds.best_shot(each, other, self.me, gap).expected for each in weapons)
        return total / len(weapons)

    def _attacks(self) -> Iterator[tuple[float, Cell, Step, Cell]]:
        """The best few attacks as (worth, firing cell, attack, cell to retreat to)."""
        fires, found = self.plan.fires(), []
        for cell, route in self.reach.items():
            if route and cell == self.terrain.chest:
                continue
            for worth, hurts, step in self._shots(cell, fires):
                cost = SPENDING_AN_ITEM * bool(step.name) + 0.01 * len(route)
                found.append((worth - cost, hurts, cell, step))
        found.sort(key=lambda shot: -shot[0])
        taken = self.field.taken(self.me.seat)
        for worth, hurts, cell, step in found[:FIRING_POSITIONS]:
            ends = self.terrain.routes(cell, taken, self.plan.points - len(self.reach[cell]))
            # An opponent who is hit shoots back from their spawn, if at all.
            exposure = 1 - hurts / len(self.others)
            score, retreat = max((self._standing(end, exposure), end) for end in ends)
            yield worth + score, cell, step, retreat

    def _shots(self, cell: Cell, fires: list[gunfire.Fire]) -> Iterator[tuple[float, float, Step]]:
        for fire, each in options.shots_from(self.plan, cell, fires):
            yield _worth(each), each.to_hurt, gunfire.attack_step(fire, each.target)
        for fire in (fire for fire in fires if fire.style == "grenade"):
            for other in self.others:
                gap = self.terrain.sight(other.cell).get(cell)
                if gap is not None and gap < (fire.range or 0):
                    theirs = gunfire.odds_on(self.me, fire, other, 0)
                    mine = gunfire.odds_on(self.me, fire, self.me, gap)
                    step = gunfire.attack_step(fire, other.seat)
                    yield _worth(theirs) - 1.5 * _worth(mine), theirs.to_hurt, step

    def _boosted(self, plan: Plan) -> Plan:
        for card in _hand(plan):
            for_shots = set(card.active()) <= {"accuracy", "bbs"} and card.on == "self"
            if for_shots and min(card.accuracy, card.bbs) >= 0:
                plan = plan.then(Step("play", card.name))
        return plan

    def _gear(self, rest: Cell) -> Iterator[tuple[float, Step]]:
        """What each piece of gear would add to a turn with no attack."""
        for name in () if self.plan.used else self.view.mine.items:
            item = self.view.catalogue.item_named[name]
            if item.kind != "gear" or item.on != "self" or item.damage or item.respawn or item.move:
                continue
            danger = self.danger(rest)
            saved = min(item.shield, danger) + danger * min(item.cover / 60, 1)
            healed = item.heal if item.heal <= self.me.damage else 0
            gain = 0.8 * healed + 0.6 * saved - (0 if item.reusable else SPENDING_AN_ITEM)
            if item.speed > 0 and self.field.chest_full and not self.reach.get(self.terrain.chest):
                faster = self.field.routes(self.me.seat, self.plan.points + item.speed)
                gain += A_CARD * bool(faster.get(self.terrain.chest))
            if gain > 0 and item.speed >= 0:
                yield gain, Step("use", name)

    def _wired(self, plan: Plan) -> Plan:
        """Sets a wire near the chest, where routes meet."""
        to_chest = self.terrain.steps(self.terrain.chest)
        cells = [cell for cell in plan.wire_cells() if to_chest[cell] <= 2]
        cells = [cell for cell in cells if cell not in self.view.mine.wires]
        if plan.used or not plan.has_wire or not cells:
            return plan
        return plan.then(Step("wire", cells=(min(cells, key=to_chest.__getitem__),)))
