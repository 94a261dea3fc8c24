"""The words on the picture."""

from collections.abc import Sequence

from rules.arena.explain.forecast import Forecast
from rules.arena.model.events import ArenaEvent, Died
from rules.arena.model.items import GRENADES, ITEMS, LASER, LAUNCHER, LEGS, SWORD, TELEPORTER, TESLA
from rules.arena.model.state import Gear, Player, View
from rules.words import counted, listed

DEAD = "DEAD"
MISS = "miss"
BLOCKED = "not from here"
DANGER = "danger"

_SHORT_NAMES = {
    SWORD: "Sword",
    LAUNCHER: "Rockets",
    TESLA: "Tesla",
    LEGS: "Jump",
    LASER: "Laser",
    TELEPORTER: "Teleport",
}
_ONE_OF = {LAUNCHER: "rocket", GRENADES: "grenade"}
_OTHER_CAUSES = {
    "closing": "Caught by the closing arena",
    "resigned": "Resigned",
    "gm": "Removed by the GM",
}


def title(view: View, events: Sequence[ArenaEvent], *, planning: bool) -> str:
    if view.outcome:
        winners = listed(seat.title() for seat in view.outcome.winners)
        return "A draw" if view.outcome.draw or not winners else f"{winners} wins"
    if view.turn == 0:
        return "Starting positions"
    if planning:
        return f"Your plan for turn {view.turn}"
    if view.turn > 1 and any(event.phase for event in events):
        return f"After turn {view.turn - 1}"
    return f"Turn {view.turn}"


def threat(view: View, plan: Forecast) -> str:
    end = plan.path[-1]
    closed = view.board.ring(end) < view.closed_rings(view.turn + 1)
    sources = {"grenade": plan.grenades, "rocket": plan.rockets, "closing": closed}
    kinds = [kind for kind, present in sources.items() if present]
    return f"Danger at {end}: {', '.join(kinds)}" if kinds else ""


def cause_of_death(death: Died) -> str:
    if death.cause not in ITEMS:
        return _OTHER_CAUSES.get(death.cause, "")
    weapon = _ONE_OF.get(death.cause) or _SHORT_NAMES.get(death.cause) or ITEMS[death.cause].name
    if death.killer == death.actor:
        return f"Killed by their own {weapon}"
    return (
        f"Killed by {death.killer.title()}'s {weapon}" if death.killer else f"Killed by a {weapon}"
    )


def starts_at(player: Player) -> str:
    return f"{player.seat.title()} starts at {player.cell}"


def stun(view: View, player: Player) -> str:
    if not view.stunned(player):
        return ""
    return f"STUNNED {counted(player.stunned_until - view.turn + 1, 'turn')}"


def short_name(view: View, gear: Gear) -> str:
    return _SHORT_NAMES.get(gear.id) or view.rules.items[gear.id].name


def empty(slot: str) -> str:
    return f"No {slot}"


def supply(view: View, gear: Gear) -> str:
    """Its ammunition, wear or cooldown, if it has any."""
    if gear.ready_on > view.turn:
        return f"in {gear.ready_on - view.turn}"
    if gear.left is not None:
        return f"×{gear.left}"
    return "ready" if view.rules.items[gear.id].cooldown else ""
