"""How good a cell is to end the turn on: cover, range, and what is about to explode."""

from collections.abc import Sequence

from rules.arena.computer.danger import Danger
from rules.arena.computer.rivals import Rival
from rules.arena.computer.survey import survey_of
from rules.arena.explain.odds import Guard
from rules.arena.model.state import Player, View
from rules.grid import Cell, distance

_NEXT_TURN = 0.7
"""The weight of next turn's exchange of fire, beside this turn's."""
_PEEK_OUT, _PEEK_IN = 0.6, 0.4
"""How much of an attack is left when it takes a step to get a line: ours, and theirs."""
_SIDE_GLANCE = 0.3
"""The chance of being the target of someone who has a nearer one."""
_PATIENCE = 30
"""The turn by which caution has run out, so that a round never stalls."""
_FIRST_BLOOD = 10
"""The same while nobody has been hurt, or four of them would hide from each other for weeks."""
_HANGS_BACK = 2
"""Turns for which it keeps away in a crowd. Longer wins more, but a turn is a day of waiting."""
_PULL = 1.0
_ELBOW_ROOM = 8


class Footing:
    def __init__(self, view: View, me: Player, rivals: Sequence[Rival]) -> None:
        assert me.cell
        self._start, self._rivals = me.cell, rivals
        self._survey = survey_of(view.board)
        self._danger = Danger(view, Guard.of(me, view.rules))
        unhurt = all(player.hp >= view.rules.hp for player in view.players)
        patience = min(_FIRST_BLOOD if unhurt else _PATIENCE, view.rules.turn_limit / 2)
        self.caution = max(0, 1 - view.turn / patience)
        self._hangs_back = len(rivals) > 1 and view.turn <= _HANGS_BACK
        # In a crowd, hurting one opponent helps the others as much as us.
        self.zeal = 1 - self.caution * (1 - 1 / len(rivals))

    def contest(self, cell: Cell) -> float:
        """The chance that an opponent wants this cell too."""
        return min(1, sum(rival.ends.get(cell, 0) for rival in self._rivals))

    def is_safe(self, cell: Cell) -> bool:
        return not self._danger.at(cell)

    def score(self, cell: Cell) -> float:
        bounce = self.contest(cell)
        danger = (1 - bounce) * self._danger.at(cell) + bounce * self._danger.at(self._start)
        exchanges = [self._exchange(cell, rival) for rival in self._rivals]
        gain = self.zeal * max(ours for ours, _ in exchanges)
        loss = (0.3 + 0.7 * self.caution) * sum(theirs for _, theirs in exchanges)
        return gain - loss - danger + self._bearing(cell)

    def _exchange(self, cell: Cell, rival: Rival) -> tuple[float, float]:
        """What standing here lets us do to them, and them to us, by the end of next turn."""
        sees, peeks = self._survey.sees, self._survey.peeks
        # They may fire before we move, wherever we go. Only a better shot after it is our doing.
        anyway = sees(rival.cell, self._start) * rival.theirs.best(
            distance(rival.cell, self._start)
        )
        ours = theirs = 0.0
        for chance, us, them in rival.meetings(self._start, cell):
            gap = distance(us, them)
            if sees(us, them):
                ours += chance * _NEXT_TURN * rival.ours_next.best(gap)
                ambush = max(0, rival.theirs.best(gap) - anyway)
                theirs += chance * (ambush / 2 + _NEXT_TURN * rival.theirs_next.best(gap))
                continue
            if peeks(us, them):
                ours += chance * _NEXT_TURN * _PEEK_OUT * rival.ours_next.best(gap)
            if peeks(them, us):
                theirs += chance * _NEXT_TURN * _PEEK_IN * rival.theirs_next.best(gap)
        nearest = self._survey.walk(cell, rival.cell) <= rival.distraction
        return ours, theirs * (1 if nearest else _SIDE_GLANCE)

    def _bearing(self, cell: Cell) -> float:
        """Close in, but in a crowd let the others set off first."""
        walk = min(self._survey.walk(cell, rival.cell) for rival in self._rivals)
        if self._hangs_back:
            return _PULL * min(walk, _ELBOW_ROOM)
        return -_PULL * (2 - self.caution) * walk
