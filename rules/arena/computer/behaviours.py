"""What each kind of item is worth to a computer, in HP: to hold, and to use this turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.arena.computer.rivals import Rival
from rules.arena.computer.survey import survey_of
from rules.arena.computer.worth import TURN_OF_FIRE, USUAL_HIT, harm, in_range, lands, reserve
from rules.arena.explain.exposure import grenade_rings
from rules.arena.explain.odds import Guard, blast, volley
from rules.arena.model.items import SHOOT, SLOTS, Does, Item
from rules.arena.model.order import Action
from rules.arena.model.state import Gear, Player, Rules, View
from rules.grid import Cell, distance

_FIGHT_TURNS = 8
_TIME_AT_RANGE = {1: 0.25, 2: 0.2, 3: 0.15, 4: 0.12, 5: 0.1, 7: 0.1, 10: 0.08}
_SHORT_CUT = 5
"""The fewest steps that are worth a cut."""
_STILL_THERE = 0.3
"""The chance that someone is where we expect them when a grenade goes off."""
_SWAP_COST = 12

Option = tuple[float, Action]


class Moment(NamedTuple):
    """A turn that is planned but for one more action, which comes before movement."""

    view: View
    me: Player
    rivals: Sequence[Rival]
    end: Cell
    attack: Action | None


class Behaviour(NamedTuple):
    worth: Callable[[Item, int | None, Guard], float]
    """Of holding it, with so many uses left, through a fight with such an opponent."""
    options: Callable[[Moment, Item], Iterable[Option]] = lambda *_: ()
    """Its worthwhile uses, legal or not. `hard` plans weapons and jumps for itself."""


def gear_worth(gear: Gear | None, rules: Rules, against: Guard) -> float:
    if gear is None:
        return 0
    item = rules.items[gear.id]
    return BEHAVIOURS[item.does].worth(item, gear.left, against)


def _uses(left: int | None, most: int = _FIGHT_TURNS) -> int:
    return most if left is None else min(left, most)


def _reach(item: Item) -> int:
    return min(item.range or 6, 6)


def _armor_worth(item: Item, left: int | None, against: Guard) -> float:
    return _uses(left, 40) * (0.4 * min(item.reduction, USUAL_HIT) + 0.45 * min(item.reduction, 20))


def _weapon_worth(item: Item, left: int | None, against: Guard) -> float:
    uses = _uses(left)
    if item.slot == "special":
        return uses * harm(volley(item, 1), against) * min(1, _reach(item) / 2)
    by_range = [
        (time, lands(item, gap) * harm(volley(item, gap), against) + item.stun * TURN_OF_FIRE)
        for gap, time in _TIME_AT_RANGE.items()
        if in_range(item, gap)
    ]
    if item.slot == "main":
        # Whoever holds a long gun works to keep their distance.
        kept = 2 if item.min_range > 1 else 1
        return uses * kept * sum(time * worth for time, worth in by_range)
    # A heavy weapon takes the main weapon's turn, so it is kept for its best moments.
    total, spare = 0.0, float(uses)
    for time, worth in sorted(by_range, key=lambda pair: -pair[1]):
        turns = min(spare, time * _FIGHT_TURNS)
        total += turns * max(0, worth - TURN_OF_FIRE)
        spare -= turns
    return total


def _shots(moment: Moment, item: Item) -> Iterator[Option]:
    assert moment.me.cell
    for rival in moment.rivals:
        worth = rival.ours.worth(item, distance(moment.me.cell, rival.cell))
        yield worth, Action(item.verb, rival.player.seat)


def _cuts(moment: Moment, item: Item) -> Iterator[Option]:
    yield from _shots(moment, item)
    view, me, rivals, *_ = moment
    assert me.cell
    survey, here = survey_of(view.board), me.cell
    goal = min((rival.cell for rival in rivals), key=lambda cell: survey.walk(here, cell))
    for wall in view.board.obstacle(here, goal):
        beyond = [cell for cell in wall.neighbours() if view.board.walkable(cell)]
        through = min((survey.walk(cell, goal) for cell in beyond), default=None)
        if through is not None:
            saved = survey.walk(here, goal) - through - distance(here, wall) - 1
            yield min(saved - _SHORT_CUT, _SHORT_CUT), Action(item.verb, cell=wall)


def _throws(moment: Moment, grenades: Item) -> Iterator[Option]:
    view, _, rivals, end, _ = moment
    rings = grenade_rings(grenades)
    expected = [
        (_heading(view, rival, grenades.fuse + 1), Guard.of(rival.player, view.rules))
        for rival in rivals
    ]
    spots = {spot for cell, _ in expected for spot in (cell, *cell.neighbours())}
    for spot in sorted(spots):
        if not view.board.at(spot).open or distance(spot, end) < len(rings) - min(grenades.fuse, 1):
            continue
        if any(distance(spot, grenade.cell) <= 1 for grenade in view.grenades):
            continue
        worth = sum(
            harm(rings[gap], guard) * (0.3 if gap == 0 else 1)
            for cell, guard in expected
            if (gap := distance(spot, cell)) < len(rings)
        )
        yield _STILL_THERE * worth - reserve(grenades) / 2, Action(grenades.verb, cell=spot)


def _heading(view: View, rival: Rival, turns: int) -> Cell:
    """Where they will be if they keep walking at their quarry, who meets them half way."""
    survey, cell = survey_of(view.board), rival.cell
    for _ in range(min(turns, survey.walk(cell, rival.quarry) // 2)):
        cell = min(
            survey.towards(cell, rival.quarry),
            key=lambda step: abs(step.x - rival.quarry.x) + abs(step.y - rival.quarry.y),
            default=cell,
        )
    return cell


def _swaps(moment: Moment, item: Item) -> Iterator[Option]:
    view, me, rivals, _, attack = moment
    assert me.cell
    fired = attack and ("main" if attack.verb == SHOOT else "heavy")
    spent = (fired, me.slot_of(item.id, view.turn))
    for rival in rivals:
        if not in_range(item, distance(me.cell, rival.cell)):
            continue
        guard = Guard.of(rival.player, view.rules)._replace(hp=view.rules.hp)
        for slot in SLOTS:
            if attack and attack.after and slot == fired:
                continue
            ours = me.gear(slot)
            if ours and ours.left and slot in spent:
                ours = replace(ours, left=ours.left - 1)
            theirs = rival.player.gear(slot)
            gain = gear_worth(theirs, view.rules, guard) - gear_worth(ours, view.rules, guard)
            # What we gain, they lose.
            worth = gain * (1 + 1 / len(rivals)) - _SWAP_COST
            yield worth, Action(item.verb, rival.player.seat, slot=slot)


BEHAVIOURS: dict[Does, Behaviour] = {
    "shot": Behaviour(_weapon_worth, _shots),
    "rocket": Behaviour(_weapon_worth, _shots),
    "grenade": Behaviour(
        lambda item, left, against: _uses(left) * harm(blast(item.damage), against) * 0.3, _throws
    ),
    "jump": Behaviour(lambda item, left, _: _uses(left) * 2.5 * _reach(item) / (1 + item.cooldown)),
    "swap": Behaviour(lambda item, left, _: _uses(left) * 4 * _reach(item), _swaps),
    "cut": Behaviour(_weapon_worth, _cuts),
    "armor": Behaviour(_armor_worth),
}
