"""A finished round in a few lines."""

from collections import Counter
from collections.abc import Sequence

from rules.game import Seat
from rules.snipr import events as ev
from rules.snipr.events import AnyEvent
from rules.snipr.phrases import heads_text, name, names
from rules.words import counted


def summary(events: Sequence[AnyEvent]) -> list[str]:
    """Each player's kills, shots and luck with the coin."""
    seats = [seat for event in events if isinstance(event, ev.OrderRolled) for seat in event.seats]
    return [_career(seat, events) for seat in seats]


def _career(seat: Seat, events: Sequence[AnyEvent]) -> str:
    own = [event for event in events if event.actor == seat]
    kills = [event.who for event in own if isinstance(event, ev.Died) and event.who != seat]
    shots = [event for event in own if isinstance(event, ev.Shot)]
    coins = Counter(coin for event in own for coin in _coins(event))
    parts = [f"killed {names(kills)}" if kills else "no kills", counted(len(shots), "shot")]
    if jams := sum(not shot.heads for shot in shots):
        parts[-1] += f" ({jams} jammed)"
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
