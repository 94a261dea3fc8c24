"""A guess at what each opponent will do, from the position alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.arena.computer.survey import survey_of
from rules.arena.computer.worth import Matchup
from rules.arena.model.state import Player, View
from rules.grid import Cell

_STAYS, _CLOSES_IN, _WANDERS = 0.2, 0.5, 0.3


@dataclass(frozen=True, slots=True)
class Rival:
    player: Player
    cell: Cell
    quarry: Cell
    """Where the player nearest to them stands."""
    distraction: float
    """Their walk to the nearest third player: infinite in a duel."""
    ends: dict[Cell, float]
    """The chance that they end this turn on each cell."""
    ours: Matchup
    ours_next: Matchup
    theirs: Matchup
    theirs_next: Matchup

    def meetings(self, start: Cell, goal: Cell) -> Iterator[tuple[float, Cell, Cell]]:
        """Each chance, with where we and they then stand, if we move from `start` to `goal`."""
        for end, chance in self.ends.items():
            yield (chance, start, self.cell) if end == goal else (chance, goal, end)


def rivals(view: View, me: Player) -> list[Rival]:
    return [_rival(view, me, player) for player in view.living() if player.seat != me.seat]


def _rival(view: View, me: Player, player: Player) -> Rival:
    survey, others = survey_of(view.board), view.cells()
    cell = others.pop(player.seat)
    walks = {seat: survey.walk(at, cell) for seat, at in others.items()}
    quarry = others[min(walks, key=walks.__getitem__)]
    del walks[me.seat]
    return Rival(
        player=player,
        cell=cell,
        quarry=quarry,
        distraction=min(walks.values(), default=float("inf")),
        ends=_ends(view, cell, quarry),
        ours=Matchup(view, me, player, view.turn),
        ours_next=Matchup(view, me, player, view.turn + 1),
        theirs=Matchup(view, player, me, view.turn),
        theirs_next=Matchup(view, player, me, view.turn + 1),
    )


def _ends(view: View, cell: Cell, quarry: Cell) -> dict[Cell, float]:
    survey, occupied = survey_of(view.board), view.occupied()
    anywhere = [step for step in survey.steps(cell) if step not in occupied]
    closer = [step for step in survey.towards(cell, quarry) if step not in occupied]
    ends = dict.fromkeys((cell, *anywhere), 0.0)
    for chance, options in ((_STAYS, []), (_CLOSES_IN, closer), (_WANDERS, anywhere)):
        for end in options or [cell]:
            ends[end] += chance / (len(options) or 1)
    return ends
