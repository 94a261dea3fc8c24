"""A finished round in a few lines."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.game import Seat
from rules.kit.reports import name, names
from rules.snipr.explain.phrases import heads_text
from rules.snipr.model import events as ev
from rules.snipr.model.events import AnyEvent
from rules.snipr.model.state import State
from rules.words import counted


@dataclass(slots=True)
class _Career:
    kills: list[Seat] = field(default_factory=list)
    shots: int = 0
    jams: int = 0
    coins: Counter[bool] = field(default_factory=Counter)


def summary(events: Sequence[AnyEvent]) -> list[str]:
    """Each player's kills, shots and luck with the coin."""
    seats: list[Seat] = []
    careers: defaultdict[Seat | None, _Career] = defaultdict(_Career)
    for event in events:
        career = careers[event.actor]
        career.coins.update(_coins(event))
        if isinstance(event, ev.OrderRolled):
            seats += event.seats
        elif isinstance(event, ev.Died) and event.who != event.actor:
            career.kills.append(event.who)
        elif isinstance(event, ev.Shot):
            career.shots += 1
            career.jams += not event.heads
    return [_line(seat, careers[seat]) for seat in seats]


def _line(seat: Seat, career: _Career) -> str:
    kills, coins = career.kills, career.coins
    parts = [f"killed {names(kills)}" if kills else "no kills", counted(career.shots, "shot")]
    if career.jams:
        parts[-1] += f" ({career.jams} jammed)"
    if tosses := coins.total():
        luck = f"{heads_text(coins[True])} in {counted(tosses, 'flip')}"
        parts.append(f"{luck}, against {tosses / 2:g} expected")
    return f"{name(seat)}: {'; '.join(parts)}."


def _coins(event: AnyEvent) -> list[bool]:
    """The tosses behind an event, with True for heads."""
    match event:
        case ev.Shot() | ev.Threw():
            return [True] * event.heads + [False]
        case ev.Found():
            return [True] * (1 + event.heads) + [False]
        case ev.Stumbled() | ev.Built():
            return [False]
        case ev.TriedHiding():
            return [event.result != "tails"]
        case ev.Moved() if event.roll:
            return [True]
    return []


def traits(state: State, seat: Seat) -> dict[str, list[str]]:
    player = state.player(seat)
    return {
        "start": [str(player.start)] if player.start else [],
        "turn order": [str(state.players.index(player) + 1)],
    }
