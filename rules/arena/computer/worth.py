"""What attacks and items are worth, in HP. It follows the figures in force, altered or not."""

from functools import lru_cache

from rules.arena.explain.odds import Guard, Volley, blast, mean_damage, mean_wear, odds, volley
from rules.arena.model.items import GRENADES, LASER, LAUNCHER, TELEPORTER, Item
from rules.arena.model.order import VERB_OF, Verb
from rules.arena.model.state import Gear, Player, Position, Rules

KILL = 40
"""On top of the damage: the dead stop shooting."""
_USUAL_HIT = 4
"""Armor seldom saves more than this from a bullet, whatever its figure."""
_WEAR = 0.7
"""Wearing armor down only pays if the fight outlasts it."""
_TURN_OF_FIRE = 9
"""What a turn of shooting is usually worth, and so a turn of stun."""
_RESERVE = 0.3
"""The part of its worth that a scarce shot keeps by not being fired."""
_LONG_ROCKET = 0.2
"""The chance that a target is still in line for each further turn of a rocket's flight."""

_FIGHT_TURNS = 8
_TIME_AT_RANGE = {1: 0.25, 2: 0.2, 3: 0.15, 4: 0.12, 5: 0.1, 7: 0.1, 10: 0.08}


@lru_cache(maxsize=16384)
def harm(attack: Volley | None, guard: Guard) -> float:
    """Of one volley, or of certain death."""
    if attack is None:
        return guard.hp + KILL
    mean = mean_damage(attack, guard)
    # A kill is the costly figure, and too unlikely to matter far below the mean.
    kill = odds(attack, guard).kill if 2.5 * mean > guard.hp else 0
    wear = _WEAR * mean_wear(attack, guard) * min(guard.reduction, _USUAL_HIT)
    return min(mean, guard.hp) + wear * (1 - kill) + KILL * kill


def in_range(item: Item, gap: int) -> bool:
    return gap >= item.min_range and item.bullets_at(gap) > 0


def lands(item: Item, gap: int) -> float:
    """The chance that a target does not simply walk out of the way."""
    return _LONG_ROCKET ** ((gap - 1) // item.speed) if item.speed else 1


def reserve(item: Item) -> float:
    """What using up one of its shots costs."""
    if not item.uses:
        return 0
    return _RESERVE * (volley(item, 1).mean_hit() + item.stun * _TURN_OF_FIRE / 2)


def weapons(position: Position, player: Player, turn: int) -> list[tuple[Verb, Item]]:
    """The main and heavy weapons that the player can use on that turn."""
    if turn <= player.stunned_until:
        return []
    return [
        (VERB_OF.get(gear.id, "shoot"), position.rules.items[gear.id])
        for gear in (player.main, player.heavy)
        if gear and gear.usable(turn)
    ]


class Matchup:
    """What one player's weapons are worth against another on a turn, by range."""

    def __init__(self, position: Position, attacker: Player, victim: Player, turn: int) -> None:
        self.weapons = weapons(position, attacker, turn)
        self._own, self._guard = (Guard.of(each, position.rules) for each in (attacker, victim))
        self._position, self._victim, self._turn = position, victim, turn
        self._known: dict[int, tuple[float, ...]] = {}

    def each(self, gap: int) -> tuple[float, ...]:
        """In the order of `weapons`. Below 0 where a shot would be wasted."""
        if gap not in self._known:
            self._known[gap] = tuple(self._worth(item, gap) for _, item in self.weapons)
        return self._known[gap]

    def best(self, gap: int) -> float:
        return max((0, *self.each(gap)))

    def stun(self, item: Item, gap: int) -> float:
        """The fire that a stun from this item would spare us, as the victim closes in."""
        stunned_until = max(self._turn, self._victim.stunned_until)
        if (turns := self._turn + item.stun - stunned_until) <= 0:
            return 0
        gap = max(1, gap - 1)
        fire = [
            lands(weapon, gap) * harm(volley(weapon, gap), self._own)
            for _, weapon in weapons(self._position, self._victim, stunned_until + 1)
            if in_range(weapon, gap)
        ]
        # Their strongest shots are scarce, and a stun only puts those off.
        return turns * min(max(fire, default=0), 2 * _TURN_OF_FIRE) * 0.8

    def _worth(self, item: Item, gap: int) -> float:
        if not in_range(item, gap):
            return 0
        worth = lands(item, gap) * harm(volley(item, gap), self._guard) - reserve(item)
        if item.id == LAUNCHER and gap == 1:
            worth -= harm(blast(item.splash), self._own)
        return worth + self.stun(item, gap)


def gear_worth(gear: Gear | None, rules: Rules, against: Guard) -> float:
    """Of holding this through a fight with such an opponent."""
    if gear is None:
        return 0
    item = rules.items[gear.id]
    if item.slot == "armor":
        hits = min(40 if gear.left is None else gear.left, 40)
        return hits * (0.4 * min(item.reduction, _USUAL_HIT) + 0.45 * min(item.reduction, 20))
    uses = _FIGHT_TURNS if gear.left is None else min(gear.left, _FIGHT_TURNS)
    if item.slot == "special":
        return _special_worth(item, uses, against)
    by_range = [
        (time, lands(item, gap) * harm(volley(item, gap), against) + item.stun * _TURN_OF_FIRE)
        for gap, time in _TIME_AT_RANGE.items()
        if in_range(item, gap)
    ]
    if item.slot == "main":
        # Whoever holds a long gun works to keep their distance.
        kept = 2 if item.min_range > 1 else 1
        return uses * kept * sum(time * worth for time, worth in by_range)
    # A heavy weapon takes the main weapon's turn, so it is kept for its best moments.
    total, left = 0.0, float(uses)
    for time, worth in sorted(by_range, key=lambda pair: -pair[1]):
        turns = min(left, time * _FIGHT_TURNS)
        total += turns * max(0, worth - _TURN_OF_FIRE)
        left -= turns
    return total


def _special_worth(item: Item, uses: int, against: Guard) -> float:
    reach = min(item.range or 6, 6)
    if item.id == LASER:
        return uses * harm(volley(item, 1), against) * min(1, reach / 2)
    if item.id == GRENADES:
        return uses * harm(blast(item.damage), against) * 0.3
    if item.id == TELEPORTER:
        return uses * 4 * reach
    return uses * 2.5 * reach / (1 + item.cooldown)
