"""One battle (C10 to C12)."""

from typing import Literal

from rules.attack import characters, figures
from rules.attack.events import Battle, Fighter
from rules.attack.run import Run
from rules.attack.state import Character


def _result(attacker: Fighter, defender: Fighter) -> Literal["failed", "won", "lost"]:
    if attacker.roll == 1:
        return "failed"
    return "won" if attacker.total > defender.total else "lost"


def fight(run: Run, attacker: Character, defender: Character) -> None:
    table, roll = run.table, run.dice.roll
    attack = Fighter(attacker.name, attacker.controller, roll(6), figures.power(table, attacker))
    defence = Fighter(defender.name, defender.controller, roll(6), figures.defence(table, defender))
    result = _result(attack, defence)
    run.events.append(
        Battle(
            actor=run.actor,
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
    run.set_character(winner.name, battles=winner.battles + 1, kills=winner.kills + loser.injured)
    characters.set_off(run, "wins", winner, loser.name)
    characters.set_off(run, "loses", loser, winner.name)
    if loser.injured:
        characters.kill(run, loser, winner.name, "died in battle")
    else:
        characters.down(run, loser, 1 + figures.bonus(table, winner, "knockout"), "")
    if (attack.roll == 6 or defence.roll == 1) and not defender.injured:
        characters.injure(run, defender, "", "injured by 6" if attack.roll == 6 else "injured by 1")
