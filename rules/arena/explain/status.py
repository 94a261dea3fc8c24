"""The position in words."""

from rules.arena.explain.phrases import holding, loadout_names, one
from rules.arena.model.order import VOTE_CLOSE
from rules.arena.model.state import Grenade, Player, Rocket, View
from rules.arena.play.closing import majority
from rules.kit.reports import capital, names
from rules.words import counted, listed


def status(view: View) -> list[str]:
    when = f"Turn {view.turn} of {view.rules.turn_limit}" if view.turn else "Loadouts"
    lines = [f"{when}. Map: {view.rules.map_name}." if view.rules.map_name else f"{when}."]
    lines += [_player(view, player) for player in view.players]
    lines += [_rocket(view, rocket) for rocket in view.rockets]
    for grenade in view.grenades:
        due = "**this turn**" if grenade.explodes_on <= view.turn else f"turn {grenade.explodes_on}"
        lines.append(f"{_called(view, grenade)} on {grenade.cell}: explodes at the end of {due}.")
    if rings := view.closed_rings(view.turn):
        lines.append(
            f"The arena is closing: ending this turn in the outer {counted(rings, 'ring')} "
            f"costs {view.rules.closing_damage} HP."
        )
    elif view.closes_from:
        lines.append(f"The arena closes in from the end of turn {view.closes_from}.")
    if view.votes:
        voters, needed = names(view.votes), majority(len(view.living()))
        lines.append(f"For closing the arena in: {voters}. It takes {needed}: `{VOTE_CLOSE}`.")
    if view.last_loadout:
        kept = loadout_names(view.rules.items[item] for item in view.last_loadout)
        lines.append(f"Your last loadout: {kept}.")
    return lines


def _player(view: View, player: Player) -> str:
    name = f"**{player.seat.title()}**{' (you)' if player.seat == view.seat else ''}"
    if not player.alive:
        return f"{name}: dead."
    line = f"{name}: {player.hp} HP, on {player.cell}."
    if view.stunned(player):
        line += f" Stunned until the end of turn {player.stunned_until}."
    return f"{line} Holds {holding(view.rules, player, view.turn)}." if view.turn else line


def _rocket(view: View, rocket: Rocket) -> str:
    if way := view.next_stretch(rocket):
        going = f"flying next through {listed(map(str, way))}"
    elif rocket.ahead(view.board, view.occupied()).cornered:
        going = "bursting there next"
    else:
        going = "about to leave the map"
    return f"{_called(view, rocket)} on {rocket.cell}, {going}."


def _called(view: View, thing: Rocket | Grenade) -> str:
    return capital(one(view.rules.items[thing.item]))
