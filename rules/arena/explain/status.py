"""The position in words, and the decision that it waits for."""

from rules.arena.explain.phrases import holding
from rules.arena.model.items import LAUNCHER
from rules.arena.model.loadouts import fallback_loadout, loadout_names
from rules.arena.model.order import HOLD
from rules.arena.model.state import Player, Rocket, State, View
from rules.arena.orders.loadout_reading import SAME, STARTER
from rules.arena.play.closing import VOTE_CLOSE, majority
from rules.game import Prompt, Shortcut
from rules.grid import distance
from rules.words import counted, listed


def prompt(state: State) -> Prompt:
    must = tuple(state.cells())
    if state.turn == 0:
        shortcuts = [Shortcut("Starter kit", STARTER)]
        if any(entry.last_loadout for entry in state.entries.values()):
            shortcuts.append(Shortcut("Same as last round", SAME))
        example = ", ".join(fallback_loadout(state.rules))
        return Prompt(
            key="loadouts",
            title="Loadouts",
            turn=0,
            must=must,
            hint=f"Pick a main weapon, a heavy weapon, armor and a special, like `{example}`.",
            grace=True,
            shortcuts=tuple(shortcuts),
        )
    return Prompt(
        key=f"turn {state.turn}",
        title=f"Turn {state.turn}",
        turn=state.turn,
        must=must,
        hint=f"Up to one step, one attack and one special, like `move ne; shoot {must[1]}`.",
        grace=True,
        shortcuts=(Shortcut("Hold", HOLD),),
    )


def status(view: View) -> list[str]:
    when = f"Turn {view.turn} of {view.rules.turn_limit}" if view.turn else "Loadouts"
    lines = [f"{when}. Map: {view.rules.map_name}." if view.rules.map_name else f"{when}."]
    lines += [_player(view, player) for player in view.players]
    lines += [_rocket(view, rocket) for rocket in view.rockets]
    for grenade in view.grenades:
        due = "**this turn**" if grenade.explodes_on <= view.turn else f"turn {grenade.explodes_on}"
        lines.append(f"Grenade on {grenade.cell}: explodes at the end of {due}.")
    if rings := view.closed_rings(view.turn):
        lines.append(
            f"The arena is closing: ending this turn in the outer {counted(rings, 'ring')} "
            f"costs {view.rules.closing_damage} HP."
        )
    elif view.closes_from:
        lines.append(f"The arena closes in from the end of turn {view.closes_from}.")
    if view.votes:
        voters = listed(seat.title() for seat in view.votes)
        needed = majority(len(view.living()))
        lines.append(f"For closing the arena in: {voters}. It takes {needed}: `{VOTE_CLOSE}`.")
    if view.last_loadout:
        lines.append(f"Your last loadout: {loadout_names(view.last_loadout)}.")
    return lines


def _player(view: View, player: Player) -> str:
    name = f"**{player.seat.title()}**{' (you)' if player.seat == view.seat else ''}"
    if not player.alive:
        return f"{name}: dead."
    line = f"{name}: {player.hp} HP, on {player.cell}."
    if view.stunned(player):
        line += f" Stunned until the end of turn {player.stunned_until}."
    return f"{line} Holds {holding(player, view.turn)}." if view.turn else line


def _rocket(view: View, rocket: Rocket) -> str:
    line = rocket.ahead(view.board, view.occupied())
    limit = distance(rocket.origin, rocket.cell) + view.rules.items[LAUNCHER].speed
    cells = [*line.cells, *([line.struck] if line.struck else [])]
    way = [str(cell) for cell in cells if distance(rocket.origin, cell) <= limit]
    end = "bursting there next" if line.cornered else "about to leave the map"
    return f"Rocket on {rocket.cell}, {f'flying next through {listed(way)}' if way else end}."
