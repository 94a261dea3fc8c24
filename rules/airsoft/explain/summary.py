"""A finished round in a few lines."""

from collections import Counter
from collections.abc import Sequence

from rules.airsoft.explain import phrases
from rules.airsoft.explain.report import describe
from rules.airsoft.model import events as ev
from rules.airsoft.model.events import AnyEvent
from rules.airsoft.model.state import State
from rules.game import Seat
from rules.words import counted


def summary(events: Sequence[AnyEvent]) -> list[str]:
    """The round is over, so the kits are shown."""
    fired: Counter[Seat | None] = Counter()
    hits: Counter[Seat | None] = Counter()
    dealt: Counter[Seat | None] = Counter()
    equipped: list[ev.Equipped] = []
    endings: list[AnyEvent] = []
    for event in events:
        if isinstance(event, ev.Attacked):
            for volley in (each for each in event.volleys if each.odds.target != event.actor):
                fired[event.actor] += len(volley.rolls)
                hits[event.actor] += volley.hits
                dealt[event.actor] += volley.lost
        elif isinstance(event, ev.Applied) and event.subject != event.actor:
            dealt[event.actor] += event.damage
        elif isinstance(event, ev.Equipped):
            equipped.append(event)
        elif isinstance(event, ev.Eliminated | ev.Ended):
            endings.append(event)
    players = [
        f"{seat.title()} ({phrases.kit_label(event.kit)}) hit with {hits[seat]} of "
        f"{counted(fired[seat], 'BB')} and dealt {dealt[seat]} damage."
        for event in equipped
        if (seat := event.actor)
    ]
    return [*players, *describe(endings).brief]


def traits(state: State, seat: Seat) -> dict[str, list[str]]:
    start = {"start": [str(state.field[seat].spawn)]}
    if seat not in state.secrets:
        return start
    kit = state.secrets[seat].kit
    return {"class": [kit.player_class], "weapon": [kit.weapon], **start}
