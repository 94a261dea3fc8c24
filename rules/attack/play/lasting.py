"""Effects that last, and the clock that ends them (C17)."""

from dataclasses import replace

from rules.attack.model.effects import Effect
from rules.attack.model.state import TICKS_IN_A_LAP, Lasting, Table
from rules.attack.play.referee import Referee


def until(table: Table, effect: Effect) -> int | None:
    if effect.turns is None:
        return None
    return table.clock + (effect.turns * TICKS_IN_A_LAP or 1)


def keep(referee: Referee, new: Lasting) -> None:
    """Adds a lasting effect, merged with its like so that the list cannot grow turn by turn."""
    lasting = list(referee.table.lasting)
    for old in lasting:
        if old.target == new.target and replace(old, amount=new.amount) == new:
            lasting.remove(old)
            goal = new.action.startswith("goal")
            amount = min(old.amount, new.amount) if goal else old.amount + new.amount
            new = replace(new, amount=amount)
            break
    referee.set(lasting=(*lasting, new))


def forget(referee: Referee, name: str, *actions: str) -> None:
    """A state that ends early takes its timer along, or that would undo the next one too."""
    lasting = referee.table.lasting
    left = (each for each in lasting if each.target != name or each.action not in actions)
    referee.set(lasting=tuple(left))


def last_turn(table: Table, until: int) -> int:
    """The number of the last turn before a tick of the clock, if nobody leaves."""
    ticks = (
        lap * TICKS_IN_A_LAP + position
        for lap in range(table.turn.lap, until // TICKS_IN_A_LAP + 1)
        for position, player in enumerate(table.players)
        if not player.out
    )
    return table.turn.number + sum(table.clock < tick < until for tick in ticks)
