"""The position in words."""

from rules.kit.reports import name, names
from rules.snipr.explain.phrases import belongings, cell_list, fuse, kit_list, whereabouts
from rules.snipr.model.state import Position, View
from rules.words import listed


def heading(position: Position) -> str:
    """What is being decided, or how the round ended."""
    if outcome := position.outcome:
        verb = "draw" if outcome.draw else "win" if len(outcome.winners) > 1 else "wins"
        return f"{names(outcome.winners)} {verb}"
    who = name(position.active.seat)
    decision = {
        "start": f"{who} picks a start",
        "action": f"{who} to play",
        "route": f"{who} rolled {position.roll} to run",
        "hide": f"{who} picks a hiding place",
        "build": f"{who} rolled {position.roll} to build",
        "decoy": f"{who}'s flare is up",
    }[position.stage]
    return f"Turn {position.turn}: {decision}" if position.turn else decision


def status(view: View) -> list[str]:
    limit = "" if view.outcome else f" The limit is turn {view.turn_limit}."
    lines = [f"{heading(view)}.{limit}"]
    for player in view.players:
        notes = [f"team {player.team}"] * view.has_teams + ["you"] * (player.seat == view.seat)
        who = name(player.seat) + (f" ({', '.join(notes)})" if notes else "")
        carried = f"; {', '.join(belongings(player))}" if player.alive else ""
        lines.append(f"{who}: {whereabouts(player)}{carried}.")
    for grenade in view.grenades:
        lines.append(f"A grenade in zone {grenade.zone} explodes {fuse(view, grenade)}.")
    for body in view.bodies:
        loot = listed(kit_list(body.kit)) or "nothing"
        lines.append(f"{name(body.seat)}'s body is on {body.cell}, with {loot}.")
    if count := len(view.barricades):
        shown = cell_list(sorted(view.barricades)) if count <= 24 else f"{count}, as on the map"
        lines.append(f"Barricades: {shown}.")
    return lines
