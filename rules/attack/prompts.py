"""The open decision, as the host's prompt."""

from dataclasses import replace

from rules.attack.decisions import Kind, open_decision
from rules.attack.state import State, Table
from rules.game import Prompt, Shortcut
from rules.words import counted, listed, literal

_PASS = Shortcut("Pass", "pass")
_VOTES = (Shortcut("Yes", "yes"), Shortcut("No", "no"), Shortcut("Abstain", "abstain"))
_SHORTCUTS: dict[Kind, tuple[Shortcut, ...]] = {
    "lay": (Shortcut("Lay them for me", "lay auto"),),
    "loot": (Shortcut("Lay it for me", "loot auto"),),
    "place": (Shortcut("Place me anywhere", "place auto"),),
    "ballot": (Shortcut("Approve", "yes"), Shortcut("Object", "no"), _VOTES[2]),
    "vote": _VOTES,
    "propose": (Shortcut("No proposal", "pass"),),
    "window": (_PASS,),
}
_TITLES: dict[Kind, str] = {
    "lay": "Laying the board",
    "loot": "Laying the loot",
    "place": "Starting places",
    "ballot": "New cards",
    "propose": "Turn {number}: a proposal",
    "vote": "Turn {number}: a vote",
    "choose": "Turn {number}: a choice",
    "window": "Turn {number}: any response?",
    "turn": "Turn {number}: {seat}",
}
_HINTS: dict[Kind, str] = {
    "lay": "Lay your {locations} in one order, as in `lay pond east of 1`, or say `lay auto`.",
    "loot": "Lay {owed} loot on the barest locations, as in `loot 1 2`, or say `loot auto`.",
    "place": "Put your starting character on any location, as in `place at 1`.",
    "ballot": "Say `yes` or `no` to {offers}. One objection keeps a card out.",
    "propose": "Say what {card} does here, as in `propose you draw 2 cards`, or `pass`.",
    "vote": "Is that what {card} does? Say `yes` or `no`; silence abstains.",
    "choose": "{card} needs a target: say `choose` and a name.",
    "window": "Play an event or equipment in answer, or `pass`. Silence passes.",
    "turn": "Give your turn in one order or several, as in `move east; use pot; end`.",
}
_YOUR_GO = ("lay", "loot", "place", "turn")


def _key(table: Table, kind: Kind, first: str) -> str:
    if kind == "turn":
        return f"turn {table.turn.number}.{table.turn.orders}"
    if kind == "place":
        return kind
    return f"{kind} {first if kind in _YOUR_GO else table.serial}"


def prompt(state: State) -> Prompt:
    table = state.table
    kind, must = open_decision(table)
    owed = table.player(must[0]).owed
    firing = table.hearing.firing if table.hearing else next(iter(table.firings), None)
    asking = Prompt(
        key=_key(table, kind, must[0]),
        title=_TITLES[kind].format(number=table.turn.number, seat=table.turn.seat.title()),
        turn=table.turn.number,
        must=must,
        may=tuple(seat for seat in table.seats if seat not in must),
        hint=_HINTS[kind].format(
            owed=owed,
            locations=counted(owed, "location"),
            offers=listed(map(literal, table.ballot)),
            card=literal(firing.card) if firing else "",
        ),
        grace=kind == "place",
        takes_early_orders=kind in ("lay", "turn"),
        shortcuts=_SHORTCUTS.get(kind, ()),
    )
    if kind in _YOUR_GO:
        return asking
    return replace(asking, silence_is_absence=False, seconds=table.settings.response_seconds)
