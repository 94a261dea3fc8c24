"""The chances of a battle (C10), once the cards that it sets off have had their say."""

from dataclasses import dataclass

from rules.attack import figures
from rules.attack.characters import triggered
from rules.attack.forecast import foreseen
from rules.attack.state import Character, Step, Table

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
