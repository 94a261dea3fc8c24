"""One battle (C10 to C12)."""

from typing import Literal

from rules.attack.model import figures
from rules.attack.model.events import Battle, Fighter
from rules.attack.model.state import Character
from rules.attack.play import characters
from rules.attack.play.referee import Referee


def _result(attacker: Fighter, defender: Fighter) -> Literal["failed", "won", "lost"]:
    if attacker.roll == 1:
        return "failed"
    return "won" if attacker.total > defender.total else "lost"


def fight(referee: Referee, attacker: Character, defender: Character) -> None:
    table, roll = referee.table, referee.dice.roll
    attack = Fighter(attacker.name, attacker.controller, roll(6), figures.power(table, attacker))
    defence = Fighter(defender.name, defender.controller, roll(6), figures.defence(table, defender))
    result = _result(attack, defence)
    referee.announce(
        Battle(
            actor=referee.actor,
            attacker=attack,
            defender=defence,
            place=attacker.place,
            result=result,
            defender_down=bool(defender.down),
        )
    )
    if result == "failed":
        return
    winner, loser = (attacker, defender) if result == "won" else (defender, attacker)
    referee.set_character(
        winner.name, battles=winner.battles + 1, kills=winner.kills + loser.injured
    )
    characters.set_off(referee, "wins", winner, loser.name)
    characters.set_off(referee, "loses", loser, winner.name)
    if loser.injured:
        characters.kill(referee, loser, winner.name, "died in battle")
    else:
        characters.down(referee, loser, 1 + figures.bonus(table, winner, "knockout"), "")
    if attack.roll == 6 or defence.roll == 1:
        what = "injured by 6" if attack.roll == 6 else "injured by 1"
        characters.injure(referee, defender, "", what)
