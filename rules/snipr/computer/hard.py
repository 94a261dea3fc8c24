"""A player who weighs each action."""

from collections.abc import Iterator
from random import Random

from rules.grid import DIRECTIONS, Cell
from rules.snipr.computer.fallback import fallback
from rules.snipr.computer.judgement import KILL, Judge
from rules.snipr.explain import odds
from rules.snipr.model.order import Order, Verb
from rules.snipr.model.routes import Routes
from rules.snipr.model.state import DIE, FITTINGS, View
from rules.snipr.orders.checking import is_legal
from rules.snipr.play.actions import breaks_cover, spends_aim
from rules.snipr.play.heads import line_of_fire

_BULLET = 0.2
"""What firing costs: enough to prefer stalking to an even duel at long range."""
_WHIM = 0.01


def hard(view: View, rng: Random) -> str:
    """Weighs each action's chance to kill against the danger of where it leaves the player."""
    if view.asked == "start":
        taken = [enemy.at for enemy in view.enemies(view.me) if enemy.cell]
        starts = rng.sample(view.open_starts(), len(view.open_starts()))
        safest = min(starts, key=lambda c: sum(odds.chance_to_hit(view, t, c, 0) for t in taken))
        return f"start {safest}"
    if view.asked != "action":
        return fallback(view, rng)
    judge = Judge(view)
    options = [*_moves(view, judge), *_attacks(view, judge), *_chores(view, judge)]
    return str(max(options, key=lambda option: option[0] + rng.random() * _WHIM)[1])


def _staying(view: View, judge: Judge, verb: Verb) -> float:
    me = view.me
    hidden = me.hidden and not breaks_cover(me, verb)
    aim = 0 if spends_aim(verb) else me.aim + (verb == "aim")
    return judge.worth(me.at, hidden=hidden, aim=aim)


def _moves(view: View, judge: Judge) -> Iterator[tuple[float, Order]]:
    here = view.me.at
    free = view.free_around(here)
    failed = judge.worth(here)
    for cell in free:
        yield judge.worth(cell), Order("walk", (cell,))
        yield (failed + judge.worth(cell, hidden=True)) / 2, Order("hide", (cell,))
    if free:
        # A route rather than a goal, so that every roll ends on a cell that was weighed.
        routes = Routes(view, here, DIE)
        route: tuple[Cell, ...] = ()
        while steps := routes.next_steps(route):
            route = (*route, max(steps, key=judge.worth))
        ends = [judge.worth(route[:roll][-1]) for roll in range(1, DIE + 1)]
        yield (failed + sum(ends) / DIE) / 2, Order("run", route)


def _attacks(view: View, judge: Judge) -> Iterator[tuple[float, Order]]:
    me = view.me

    def gamble(kills: float, verb: Verb) -> float:
        return kills * judge.after_kill() + (1 - kills) * _staying(view, judge, verb)

    for cell in view.board.around(me.at):
        if kills := judge.enemy_chance(cell):
            yield gamble(kills, "stab"), Order("stab", (cell,))
    for way in DIRECTIONS:
        if "bullet" in me.kit:
            kills, clear = 0.0, 1.0
            for cell, zones in line_of_fire(view, me.at, way).items():
                there = judge.enemy_chance(cell)
                kills += clear * there * float(odds.chance_to_reach(zones, me.range_bonus))
                clear *= 1 - there
            if kills:
                yield gamble(kills, "shoot") - _BULLET, Order("shoot", direction=way)
        if "grenade" in me.kit and view.board.zones_towards(me.at, way):
            landings = odds.landings(view, me, way).items()
            gain = sum(float(share) * judge.blast_worth(zone) for zone, share in landings)
            yield _staying(view, judge, "throw") + gain, Order("throw", direction=way)


def _chores(view: View, judge: Judge) -> Iterator[tuple[float, Order]]:
    me = view.me
    yield _staying(view, judge, "pass") - judge.impatience, Order("pass")
    if "bullet" in me.kit:
        yield _staying(view, judge, "aim") - judge.impatience, Order("aim")
    in_the_open = _staying(view, judge, "scavenge")
    for fitting in FITTINGS:
        if fitting in me.kit and fitting not in me.installed and "bullet" in me.kit:
            yield in_the_open + KILL / 12, Order("install", item=fitting)
    if "flare" in me.kit and any(enemy.hidden for enemy in view.enemies(me)):
        yield in_the_open + KILL / 8, Order("flare")
    if "bullet" not in me.kit and is_legal(view, "scavenge"):
        yield in_the_open + _BULLET / 4 - judge.impatience, Order("scavenge", anywhere=True)
    for cell in view.board.around(me.at):
        if cell in view.barricades:
            yield judge.worth_without(cell), Order("tear down", (cell,))
