"""The chances of a battle (C10), once the cards that it sets off have had their say."""

from dataclasses import dataclass

from rules.attack.model import figures
from rules.attack.model.state import Character, Step, Table
from rules.attack.play.characters import triggered
from rules.attack.play.forecast import foreseen

_FACES = range(1, 7)


@dataclass(frozen=True, slots=True)
class Odds:
    attacker: Character
    defender: Character
    """Both as they will be when the dice are rolled."""
    wins: float
    losses: float


def odds(table: Table, attack: Step) -> Odds:
    attacker, defender = table.character(attack.card), table.character(attack.target)
    for firing in (
        *triggered(table, "attacks", attacker, defender.name),
        *triggered(table, "defends", defender, attacker.name),
    ):
        table = foreseen(table, firing)
    attacker, defender = table.character(attack.card), table.character(attack.target)
    lead = figures.power(table, attacker) - figures.defence(table, defender)
    wins = sum(mine + lead > theirs for mine in _FACES[1:] for theirs in _FACES)
    return Odds(attacker, defender, wins / 36, (30 - wins) / 36)
