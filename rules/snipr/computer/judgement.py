"""How the `hard` player values a cell. A kill is worth 1, and being killed costs about as much."""

from collections import defaultdict
from dataclasses import replace
from functools import cache, cached_property
from heapq import heappop, heappush
from math import prod

from rules.grid import Cell, distance
from rules.snipr.explain import odds
from rules.snipr.explain.preview import exposure
from rules.snipr.model.board import Zone
from rules.snipr.model.state import Player, View

KILL = 1.0
_STEP = 0.03
_LOOT = 0.03
# The share of the danger left when enemies must guess the cell, and of a chance that must wait.
_GUESSED = 0.2
_NEXT_TURN = 0.4
_UNSEEN_NEXT_TURN = 0.7


class Judge:
    def __init__(self, view: View) -> None:
        self._view = view
        self._me = view.me
        self._enemies = view.enemies(view.me)
        self._spots = {e.seat: [e.cell] if e.cell else view.whereabouts(e) for e in self._enemies}
        self._chances: dict[Cell, float] = defaultdict(float)
        for spots in self._spots.values():
            for spot in spots:
                self._chances[spot] += 1 / len(spots)
        # A draw is no win, so caution fades as the turns run out.
        self._caution = 1 - 0.9 * (view.turn / view.turn_limit) ** 2
        self.impatience = _STEP / 2
        self.worth = cache(self._worth)

    def enemy_chance(self, cell: Cell) -> float:
        return 0.0 if cell == self._me.cell else min(1.0, self._chances.get(cell, 0.0))

    def _worth(self, cell: Cell, *, hidden: bool = False, aim: int = 0) -> float:
        """Of ending the turn on this cell."""
        danger = self._danger(cell) * self._caution * (_GUESSED if hidden else 1)
        promise = self._promise(cell, aim) * (_UNSEEN_NEXT_TURN if hidden else _NEXT_TURN)
        loot = sum(len(body.kit) for body in self._view.bodies if body.cell == cell)
        return (
            (1 - danger) * promise
            - danger
            - 2 * KILL * self._doomed(cell)
            - _STEP * self._steps.get(cell, 0)
            + _LOOT * loot * (not hidden)
        )

    def worth_without(self, barricade: Cell) -> float:
        """Of staying put and tearing it down."""
        left = tuple(cell for cell in self._view.barricades if cell != barricade)
        return Judge(replace(self._view, barricades=left)).worth(self._me.at, aim=self._me.aim)

    def after_kill(self) -> float:
        """The last kill wins at once, even under a grenade."""
        return KILL - 2 * KILL * (len(self._enemies) > 1 and self._doomed(self._me.at))

    def blast_worth(self, zone: Zone) -> float:
        """Whoever is in the zone has a turn to leave it, so a grenade mostly herds them."""
        friends = [p for p in self._view.living if p.team == self._me.team and p.cell]
        caught = sum(map(self.enemy_chance, zone.cells()))
        return 0.4 * caught - 0.05 * sum(zone.covers(friend.at) for friend in friends)

    def _doomed(self, cell: Cell) -> bool:
        return any(grenade.zone.covers(cell) for grenade in self._view.grenades)

    def _danger(self, cell: Cell) -> float:
        return 1 - prod(1 - self._threat(enemy, cell) for enemy in self._enemies)

    def _threat(self, enemy: Player, cell: Cell) -> float:
        spots = self._spots[enemy.seat]
        close = sum(distance(spot, cell) <= 1 for spot in spots)
        if enemy.cell:
            return 1.0 if close else float(exposure(self._view, enemy, cell))
        # A hider picks a cell from which to strike, so a close one is likelier than its share.
        return min(1.0, 2 * close / len(spots)) if close else 0.0

    def _promise(self, cell: Cell, aim: int) -> float:
        """The chance to kill from here next turn, if the enemies in plain view stay put."""
        best = 0.0
        bonus = aim + ("scope" in self._me.installed)
        for target in (enemy.cell for enemy in self._enemies if enemy.cell):
            if distance(cell, target) == 1:
                return KILL
            if "bullet" in self._me.kit:
                best = max(best, float(odds.chance_to_hit(self._view, cell, target, bonus)))
        return best

    @cached_property
    def _steps(self) -> dict[Cell, int]:
        """Turns from each cell to the nearest enemy; a barricade takes one more to tear down."""
        barricades = set(self._view.barricades)
        queue = sorted((0, _middle(spots)) for spots in self._spots.values() if spots)
        steps: dict[Cell, int] = {}
        while queue:
            cost, cell = heappop(queue)
            if cell not in steps:
                steps[cell] = cost
                for neighbour in self._view.board.around(cell):
                    if neighbour not in steps:
                        heappush(queue, (cost + 1 + (cell in barricades), neighbour))
        return steps


def _middle(cells: list[Cell]) -> Cell:
    return Cell(sum(c.x for c in cells) // len(cells), sum(c.y for c in cells) // len(cells))
