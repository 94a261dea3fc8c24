"""The open decision, as the host's prompt."""

from dataclasses import replace

from rules.attack.explain.phrases import say_safely, spell
from rules.attack.model.decisions import Kind, open_decision
from rules.attack.model.state import State, Table
from rules.attack.model.targets import aims
from rules.attack.orders.proposals import say_outcome
from rules.attack.play.concerns import asked_about, bears_on_a_win
from rules.game import Prompt, Seat, Shortcut
from rules.words import counted, listed, literal, quote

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
    "propose": "Turn {number} proposal",
    "vote": "Turn {number} vote",
    "choose": "Turn {number} choice",
    "window": "Turn {number} responses",
    "turn": "Turn {number}",
}
_HINTS: dict[Kind, str] = {
    "lay": "Lay your {locations} in one order, as in {laying}, or say `lay auto`.",
    "loot": "Lay {owed} loot on the barest locations, as in `loot 1 2`, or say `loot auto`.",
    "place": "Put your starting character on any location, as in `place at 1`.",
    "ballot": "Say `yes` or `no` to {offers}. One objection keeps a card out.",
    "propose": "Say what {card} does here, as in `propose you draw 2 cards`, or `pass`."
    " A GM can settle it with `/gm set` `rule` and an outcome.",
    "vote": "Proposed for {card}: {proposal}. Say `yes` or `no`; silence abstains.",
    "choose": "{card} needs your choice, as in {choice}.",
    "window": "{stack} Answer with an event or equipment, or `pass`. Silence passes.",
    "turn": "Give your turn in one order or several, as in `move east; use pot; end`.",
}
_YOUR_GO = ("lay", "loot", "place", "turn")
_MOST_NAMED = 4


def _key(table: Table, kind: Kind, first: str) -> str:
    if kind == "turn":
        return f"turn {table.turn.number}.{table.turn.orders}"
    if kind == "place":
        return kind
    return f"{kind} {first if kind in _YOUR_GO else table.serial}"


def _laying(table: Table) -> str:
    if table.settings.face_down:
        return "`lay east of 1`" if table.tiles else "`lay; lay east of 1`"
    return "`lay pond east of 1`" if table.tiles else "`lay pond; lay rink east of 1`"


def _stack(table: Table) -> str:
    """Names the plays that the window is for, as a long stack would bury them."""
    asked = {player.seat: int(player.seat in table.window) for player in table.players}
    items = [item for item in table.stack if asked_about(table, [item], asked)] or table.stack
    named = [f"{say_safely(each.step)} ({each.seat.title()})" for each in items[::-1][:_MOST_NAMED]]
    others = len(table.stack) - len(named)
    more = f", and {others} more" if others else ""
    deciding = any(item.step.verb == "pot" and bears_on_a_win(table, item) for item in items)
    return f"On the stack: {'; '.join(named)}{more}." + " **That pot wins the game.**" * deciding


def _hint(table: Table, kind: Kind, first: Seat) -> str:
    owed, hearing = table.player(first).owed, table.hearing
    firing = hearing.firing if hearing else next(iter(table.firings), None)
    return _HINTS[kind].format(
        owed=owed,
        locations=counted(owed, "location"),
        laying=_laying(table),
        offers=listed(map(literal, table.ballot)),
        card=literal(firing.card) if firing else "",
        proposal=say_outcome(hearing.proposal or ()) if hearing else "",
        choice=quote(spell(aims(table, table.firings[0])[0])) if kind == "choose" else "",
        stack=_stack(table) if kind == "window" else "",
    )


def prompt(state: State) -> Prompt:
    table = state.table
    kind, must = open_decision(table)
    asking = Prompt(
        key=_key(table, kind, must[0]),
        title=_TITLES[kind].format(number=table.turn.number),
        turn=table.turn.number,
        must=must,
        may=tuple(seat for seat in table.seats if seat not in must),
        hint=_hint(table, kind, must[0]),
        grace=kind == "place",
        takes_early_orders=kind in ("lay", "turn"),
        shortcuts=_SHORTCUTS.get(kind, ()),
    )
    if kind in _YOUR_GO:
        return asking
    return replace(asking, silence_is_absence=False, seconds=table.settings.response_seconds)
