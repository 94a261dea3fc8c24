"""`easy` walks at the nearest player and uses its hardest-hitting weapon. It never dodges."""

from random import Random

from rules.arena.computer.loadouts import simple_kit
from rules.arena.computer.survey import survey_of
from rules.arena.computer.worth import in_range, weapons
from rules.arena.explain.odds import Guard, odds, volley
from rules.arena.model.order import Action, Order, Step
from rules.arena.model.state import Player, View
from rules.grid import Cell, direction_to, distance

_SIDESTEP = 0.1
"""The chance of a step at random, so that two chasers cannot bounce off each other for ever."""


def easy(view: View, rng: Random) -> str:
    if not view.turn:
        return simple_kit(view.rules, rng)
    assert view.seat
    survey, cells = survey_of(view.board), view.cells()
    here = cells.pop(view.seat)
    quarry = min(cells, key=lambda seat: (survey.walk(here, cells[seat]), rng.random()))
    goal = cells[quarry]

    attack = _attack(view, here, view.player(quarry), after=False)
    steps = survey.steps(here) if rng.random() < _SIDESTEP else survey.towards(here, goal)
    steps = [cell for cell in steps if cell not in cells.values()]
    if not steps or (attack and _braced(view, attack)):
        return str(Order(attack=attack))
    end = rng.choice(steps)
    attack = attack or _attack(view, end, view.player(quarry), after=True)
    direction = direction_to(here, end)
    assert direction
    return str(Order((Step(direction),), attack))


def _braced(view: View, attack: Action) -> bool:
    assert view.seat
    item = view.rules.item(attack.verb, view.player(view.seat))
    return item is not None and item.braced


def _attack(view: View, origin: Cell, target: Player, *, after: bool) -> Action | None:
    assert view.seat and target.cell
    if not survey_of(view.board).sees(origin, target.cell):
        return None
    gap, guard = distance(origin, target.cell), Guard.of(target, view.rules)
    damage = {
        item.verb: odds(volley(item, gap), guard).mean
        for item in weapons(view, view.player(view.seat), view.turn)
        # It keeps a rocket until the rocket would arrive at once.
        if in_range(item, gap) and gap <= (item.speed or gap) and not (after and item.braced)
    }
    if not damage:
        return None
    return Action(max(damage, key=damage.__getitem__), target.seat, after=after)
