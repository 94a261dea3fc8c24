"""Events in words."""

from collections.abc import Iterator, Sequence

from rules.airsoft.explain import phrases
from rules.airsoft.explain.rulebook import RULES
from rules.airsoft.model import events as ev
from rules.airsoft.model import gunfire, labels
from rules.airsoft.model.events import AnyEvent
from rules.game import Report
from rules.kit.reports import Told, name, names, report
from rules.words import counted, listed

_NOTES: dict[ev.Happening, tuple[str, str]] = {
    "ready": ("Everyone has a kit. {who} goes first.", "B2"),
    "stayed": ("{who} stays put.", ""),
    "paused": ("{who}'s turn goes on.", "B4"),
    "blocked": ("The rest of your run is no longer possible as planned. Send a new one.", "B3"),
    "missed_turn": ("{who} misses a turn.", ""),
    "passed": ("{who} plays no card.", "B12"),
    "drew": ("{who} draws a card from the chest.", "B11"),
    "chest_empty": ("{who} finds the chest empty.", "B11"),
    "deck_empty": ("{who} opens the chest, but there is no card left to draw.", "B11"),
    "reshuffled": ("The used cards are shuffled into a new deck.", "B11"),
    "autopass_on": ("You pass in advance: attacks on you roll without asking.", "B12"),
    "autopass_off": ("You will be asked for a card when you are attacked.", "B12"),
    "resigned": ("{who} resigns and leaves the board.", ""),
}
_WIRES = {
    "set": "Your wire is set on {cell}. Nobody else knows.",
    "not_set": "You did not get to set your wire on {cell}, and still have it.",
    "tripped": "**{who} trips a wire** on {cell}: they stop there, and miss their next turn.",
    "sprung": "Your wire on {cell} is spent.",
    "cut": "Your wire on {cell} is gone.",
}
_ATTACKS = {
    "hip": "shoot{s} the {name} at {target}",
    "aimed": "aim{s} the {name} at {target}",
    "thrown": "throw{s} the {name} at {target}",
    "grenade": "throw{s} the {name} to {at}",
}
_RULES: dict[type, tuple[str, ...]] = {
    ev.Ran: ("B3",),
    ev.Declared: ("B12",),
    ev.Attacked: ("B6", "B7"),
    ev.Fizzled: ("B12",),
    ev.Applied: ("B12",),
    ev.SentHome: ("B9",),
    ev.Eliminated: ("B1",),
    ev.Wire: ("B13",),
    ev.Ended: ("B1",),
}


def describe(events: Sequence[AnyEvent]) -> Report:
    return report((told for event in events for told in _tell(event)), RULES)


def _tell(event: AnyEvent) -> Iterator[Told]:
    ran = isinstance(event, ev.Ran)
    yield from (Told(line, _rules(event), only="brief" if ran else None) for line in _lines(event))
    yield from (Told(line, only="full") for line in _working(event))


def _rules(event: AnyEvent) -> tuple[str, ...]:
    match event:
        case ev.Noted():
            return (_NOTES[event.what][1],)
        case ev.Applied(source="chest"):
            return ("B11",)
        case ev.Applied(source="item"):
            return ("B4",)
        case ev.Attacked(style="aimed"):
            return ("B6", "B7", "B8")
        case ev.Attacked(style="thrown" | "grenade"):
            return ("B6", "B7", "B10")
    return _RULES.get(type(event), ())


def _lines(event: AnyEvent) -> list[str]:
    who = name(event.actor)
    match event:
        case ev.Began():
            starts = (f"{name(s)} on {c}" for s, c in zip(event.order, event.spawns, strict=True))
            return [f"The board is {event.board}. The dice set the order: {listed(starts)}."]
        case ev.Equipped():
            return [f"Your kit: {phrases.kit_label(event.kit)}."]
        case ev.Ran():
            cells = counted(len(event.route), "cell")
            return [f"{who} runs {cells} from {event.start} to {event.route[-1]}."]
        case ev.Declared():
            return [_declaration(event)]
        case ev.Attacked():
            return _attack(event)
        case ev.Fizzled():
            return [f"{who}'s {event.name} comes to nothing: {event.reason}."]
        case ev.Applied():
            how = {"card": "plays", "item": "uses the", "chest": "has drawn"}[event.source]
            what = event.name or "a harmful card"
            return [f"{who} {how} **{what}**: {name(event.subject)} {event.effect}."]
        case ev.SentHome():
            where = "the free cell nearest their spawn" if event.spawn_taken else "their spawn"
            chest = " The chest is full again." if event.refilled else ""
            damage = f"with {event.damage} damage in all"
            return [f"{name(event.seat)} goes back to {where}, {event.cell}, {damage}.{chest}"]
        case ev.Eliminated():
            cause = f"{who}'s {event.cause}" if event.cause else "the GM's edit"
            return [
                f"**{name(event.seat)} is out** on {event.cell}: {cause} took their last life, "
                f"with {event.damage} damage in all."
            ]
        case ev.Gained():
            if event.victim:
                return [f"{who} takes **{event.card}** from {name(event.victim)}: {event.effect}."]
            return [f"Your card is **{event.card}**: {event.effect}."]
        case ev.Spied():
            cards = labels.tally(event.hand) or "none"
            return [f"{name(event.seat)} has {phrases.kit_label(event.kit)}. Cards: {cards}."]
        case ev.Wire():
            return [_WIRES[event.what].format(who=who, cell=event.cell)]
        case ev.Noted():
            return [_NOTES[event.what][0].format(who=who)]
        case ev.Edited():
            return [event.meaning]
        case ev.Ended():
            return [_ending(event)]


def _declaration(event: ev.Declared) -> str:
    asked = names(event.asked)
    action = _ATTACKS[event.style].format(s="", name=event.name, target=asked, at=event.at)
    chances = "; ".join(
        f"{name(each.target)}: " * (event.style == "grenade") + phrases.odds_label(each)
        for each in event.odds
    )
    return f"{name(event.actor)} is about to {action} ({chances}). {asked} may play a card first."


def _attack(event: ev.Attacked) -> list[str]:
    targets = listed(name(volley.odds.target) for volley in event.volleys)
    action = _ATTACKS[event.style].format(s="s", name=event.name, target=targets, at=event.at)
    head = f"{name(event.actor)} {action}"
    if event.style != "grenade":
        return [f"{head}: {_volley(event.volleys[0])}."]
    lines = [f"It bursts on {name(each.odds.target)}: {_volley(each)}." for each in event.volleys]
    return [f"{head}." if lines else f"{head}, where it reaches nobody.", *lines]


def _volley(volley: ev.Volley) -> str:
    need = volley.odds.accuracy // 10
    needs = {1: "needs a 1", 10: "cannot miss"}.get(need, f"needs {need} or less")
    rolls = f"{needs}, rolls {' '.join(map(str, volley.rolls))}"
    if not volley.hits:
        return f"{rolls}, no hit"
    soaked = volley.hits * volley.odds.damage - volley.lost
    shield = f" (a shield stops {soaked})" if soaked else ""
    return f"{rolls}, {counted(volley.hits, 'hit')}, **{labels.lives(volley.lost)} lost**{shield}"


def _working(event: AnyEvent) -> Iterator[str]:
    if isinstance(event, ev.Ran):
        yield f"{name(event.actor)} runs {' → '.join(map(str, (event.start, *event.route)))}."
    elif isinstance(event, ev.Attacked):
        origin = event.at if event.style == "grenade" else event.origin
        for each in (volley.odds for volley in event.volleys):
            yield (
                f"From {origin} to {name(each.target)} on {each.cell}: {gunfire.working(each)}, so "
                f"a d10 hits on {each.accuracy // 10} or less, for {each.damage} damage a hit."
            )


def _ending(event: ev.Ended) -> str:
    outcome, winners = event.outcome, names(event.outcome.winners)
    if outcome.turn_limit:
        dealt = ", ".join(f"{name(seat)} {damage}" for seat, damage in event.dealt)
        return f"Time is up. Damage dealt: {dealt}. {winners} {'draw' if outcome.draw else 'wins'}."
    return (
        f"{winners} go out together, and draw."
        if outcome.draw
        else f"{winners} is the last one in."
    )
