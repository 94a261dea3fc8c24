"""A turn rehearsed on one player's view: what is legal next, and where it leaves them.

It rolls nothing and knows nobody else's secrets, so no route or refusal can betray a wire (B13).
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from rules.airsoft.model import gunfire, labels
from rules.airsoft.model.board import Route
from rules.airsoft.model.gunfire import Fire, Odds
from rules.airsoft.model.order import ATTACKS, STAY, order_of
from rules.airsoft.model.state import Field, Figure, Step, View, without
from rules.game import Refusal
from rules.grid import Cell, direction_to
from rules.words import counted, listed


class Illegal(Refusal):
    """An order that was understood, and so needs no examples."""


@dataclass(frozen=True, slots=True)
class Shot:
    """A planned attack."""

    fire: Fire
    origin: Cell
    at: Cell
    targets: tuple[Odds, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    view: View
    field: Field
    hand: tuple[str, ...]
    spent: int = 0
    used: bool = False
    walked: tuple[Cell, ...] = ()
    steps: tuple[Step, ...] = ()
    wire: Step | None = None
    """Kept apart from the steps, so that a run looks the same with it as without it."""
    shot: Shot | None = None
    stays: bool = False
    ended: str = ""
    """Why nothing more can follow."""
    doubts: tuple[str, ...] = ()
    """What is illegal now, in an order for later."""

    @staticmethod
    def start(view: View) -> "Plan":
        """The rest of the viewer's turn, or all of their next."""
        if view.turn and view.on_turn:
            turn = view.turn
            return Plan(view, view.field, view.mine.hand, turn.spent, turn.used, turn.walked)
        return Plan(view, view.field, view.mine.hand)

    @staticmethod
    def of(view: View, canonical: str) -> "Plan":
        return Plan.start(view).after(order_of(view.catalogue, canonical)).finished()

    @property
    def me(self) -> Figure:
        return self.field[self.view.me.seat]

    @property
    def points(self) -> int:
        speed = self.view.player_class.speed + self.me.boosts.speed
        return 0 if self.ended else max(speed - self.spent, 0)

    @property
    def order(self) -> tuple[Step, ...]:
        return (*self.steps, self.wire) if self.wire else self.steps

    @property
    def only_cards(self) -> bool:
        return bool(self.steps) and all(step.verb == "play" for step in self.order)

    @property
    def on_chest(self) -> bool:
        """Whether the plan lands on it, as opposed to starting there."""
        return bool(self.walked) and self.me.cell == self.field.terrain.chest

    @property
    def has_wire(self) -> bool:
        return any(item.kind == "tripwire" for item in self.view.items)

    def reach(self) -> dict[Cell, Route]:
        return self.field.routes(self.me.seat, self.points)

    def fires(self) -> list[Fire]:
        """The ways to attack that are still open."""
        if self.used or self.ended:
            return []
        thrown = (gunfire.item_fire(item) for item in self.view.items if item.attacks)
        return [*gunfire.weapon_fires(self.view.weapon), *thrown]

    def wire_cells(self) -> list[Cell]:
        """Any cell walked this turn, but not one that ended it."""
        return list(dict.fromkeys(self.walked[:-1] if self.ended else self.walked))

    def after(self, steps: Iterable[Step]) -> "Plan":
        return reduce(Plan.then, steps, self)

    def finished(self) -> "Plan":
        """The plan as a whole order, or a Refusal."""
        if self.wire and self.wire.cells[0] not in self.wire_cells():
            cells = listed(map(str, self.wire_cells()), "or")
            fix = f"Pick {cells}." if cells else "Add a run that passes it."
            raise Illegal(f"A wire goes on a cell that you walk before your turn ends. {fix}")
        # Cards alone leave the turn open, so there `stay` means something.
        if self.stays and (self.only_cards or not self.order):
            return replace(self, steps=(*self.steps, STAY))
        return self

    def then(self, step: Step) -> "Plan":
        """The plan with one more step, or a Refusal."""
        if step.verb == "wire":
            return self._use()._wire(step)
        if step.verb == "stay":
            return replace(self, stays=True)
        if self.ended:
            raise Illegal(
                f"{self.ended}, so nothing can follow it. Put the rest first, or drop it."
            )
        opponents = self.field.taken(self.me.seat).values()
        if step.target and step.target not in opponents:
            raise Illegal(
                f"{step.target.title()} is not an opponent on the board. "
                f"Name {listed(map(str.title, opponents), 'or')}."
            )
        if step.verb == "run":
            return self._run(step)
        if step.verb == "pause":
            return self._pause(step)
        if step.verb == "play":
            if step.name not in self.hand:
                held = labels.tally(self.hand) or "none"
                raise Illegal(f"You have no {step.name} card to play. Your cards: {held}.")
            return replace(self, hand=without(self.hand, step.name))._effect(step)
        if step.name and step.name not in self.view.mine.items:
            raise self._lacking(step.name)
        return self._use()._attack(step) if step.verb in ATTACKS else self._use()._effect(step)

    def _use(self) -> "Plan":
        if self.used:
            raise Illegal("You get one use of a weapon or an item each turn, and that is a second.")
        return replace(self, used=True)

    def _lacking(self, item: str) -> Illegal:
        held = labels.tally(self.view.mine.items) or "none"
        return Illegal(f"You have no {item}. Your items: {held}.")

    def require_open(self, cell: Cell) -> None:
        terrain = self.field.terrain
        if not terrain.contains(cell):
            raise Illegal(f"That goes off the board, which runs from A1 to {terrain.spawns[1]}.")
        if cell in terrain.obstacles:
            raise Illegal(f"{cell} is an obstacle. Pick an open cell.")

    def _route(self, goal: Cell, most: int, limit: str) -> Route:
        self.require_open(goal)
        me = self.me
        if goal == me.cell:
            raise Illegal(f"You are on {goal} by then. Name another cell, or send `stay`.")
        if other := self.field.taken(me.seat).get(goal):
            raise Illegal(f"{other.title()} is on {goal}. Nobody runs onto or through a player.")
        if route := self.field.routes(me.seat, most).get(goal):
            return route
        if route := self.field.routes(me.seat, len(self.field.terrain.floor)).get(goal):
            raise Illegal(
                f"{goal} is {counted(len(route), 'step')} from {me.cell}, and {limit}. "
                + (f"You could get as far as {route[most - 1]}." if most else "Drop that run.")
            )
        raise Illegal(f"There is no way from {me.cell} to {goal} past the players and the chest.")

    def _walk(self, route: Route) -> "Plan":
        landed = route[-1] == self.field.terrain.chest
        return replace(
            self,
            field=self.field.changed(self.me.seat, cell=route[-1]),
            walked=(*(self.walked or (self.me.cell,)), *route),
            ended="Landing on the chest ends your turn" if landed else self.ended,
        )

    def _run(self, step: Step) -> "Plan":
        if len(step.cells) > 1:
            return self.after(Step("run", cells=(cell,)) for cell in step.cells)
        route = self._route(step.cells[0], self.points, f"you have {self.points} left")
        steps, run = self.steps, replace(step, route=route)
        if steps and (last := steps[-1]).verb == "run":
            corners = last.cells[:-1] if self._goes_straight_on(last, route) else last.cells
            run = Step("run", cells=corners + step.cells, route=last.route + route)
            steps = steps[:-1]
        return replace(self._walk(route), spent=self.spent + len(route), steps=(*steps, run))

    def _goes_straight_on(self, last: Step, route: Route) -> bool:
        """Whether the last waypoint lies on one straight line from the one before to the next."""
        line = (*self.walked[-len(last.route) - 1 :], *route)
        if len(last.cells) > 1:
            line = line[max(at for at in range(len(last.route)) if line[at] == last.cells[-2]) :]
        return len(set(map(direction_to, line, line[1:]))) == 1

    def _pause(self, step: Step) -> "Plan":
        if not self.steps or self.steps[-1].verb not in ATTACKS:
            raise Illegal("`pause` goes straight after an attack, and nowhere else.")
        return replace(self, steps=(*self.steps, step), ended="`pause` ends this order")

    def _wire(self, step: Step) -> "Plan":
        if not self.has_wire:
            raise self._lacking("tripwire")
        return replace(self, wire=Step("wire", cells=step.cells))

    def _hindered(self, reason: str, advice: str) -> "Plan":
        """Others will move before an order left ahead of time is played, so it may yet work."""
        if self.view.on_turn or self.view.asked:
            raise Illegal(f"{labels.sentence(reason)} {advice}")
        return replace(self, doubts=(*self.doubts, reason))

    def _attack(self, step: Step) -> "Plan":
        weapon, me = self.view.weapon, self.me
        if step.verb == "aim" and not weapon.aimed:
            raise Illegal(f"The {weapon.name} has no sights. Use `shoot`.")
        for cell in step.cells:
            self.require_open(cell)
        fire = gunfire.fire_of(self.view.catalogue, weapon.name, step)
        plan = replace(self, steps=(*self.steps, step))
        if reason := gunfire.hindrance(self.field, me.seat, fire, step):
            return plan._hindered(reason, self._better_place(fire, step))
        found = tuple(gunfire.targets(self.field, me.seat, fire, step))
        return replace(plan, shot=Shot(fire, me.cell, gunfire.aim_point(self.field, step), found))

    def _better_place(self, fire: Fire, step: Step) -> str:
        seat = self.me.seat
        for cell in self.reach():
            moved = self.field.changed(seat, cell=cell)
            if cell != self.field.terrain.chest and not gunfire.hindrance(moved, seat, fire, step):
                return f"It would work from {cell}, which you can reach."
        return "No other cell in reach helps, so drop the attack or pick another."

    def effect_hindrance(self, step: Step) -> str | None:
        """Why a card or a piece of gear would be wasted, if it would."""
        effect, seat = self.view.catalogue.effect(step.name), self.me.seat
        if effect.active() == ["heal"] and not self.field[step.target or seat].damage:
            return "there is no damage to heal"
        return gunfire.out_of_reach(self.field, seat, step, effect.range) if effect.range else None

    def _effect(self, step: Step) -> "Plan":
        effect, seat = self.view.catalogue.effect(step.name), self.me.seat
        subject, reason = step.target or seat, self.effect_hindrance(step)
        plan = self._hindered(reason, f"Keep {step.name} for later.") if reason else self
        plan = replace(plan, field=plan.field.affected(subject, effect))
        if effect.move:
            limit = f"{effect.name} moves you {effect.move}"
            step = replace(step, route=plan._route(step.cells[0], effect.move, limit))
            plan = plan._walk(step.route)
        if effect.damage or effect.respawn:
            ended = f"{step.name} sends you back to spawn" if subject == seat else plan.ended
            plan = replace(plan, field=plan.field.sent_home(subject), ended=ended)
        return replace(plan, steps=(*plan.steps, step))
