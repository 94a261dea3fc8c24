"""An order by taps. A choice's text is the order so far; an unfinished last part opens a list."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.arena.explain.faults import Cause
from rules.arena.model.board import DOOR, FLOOR, TERRAIN_NAMES, WALL
from rules.arena.model.items import ITEMS, LEGS, SLOTS, Slot
from rules.arena.model.order import ATTACKS, HOLD, SPECIALS, Action, Jump, Order, Step, Verb
from rules.arena.model.state import Player, View
from rules.arena.orders.checking import acting_seat
from rules.arena.orders.loadout_menus import loadout_menu
from rules.arena.orders.planning import judge, plan
from rules.arena.orders.reading import read_parts
from rules.arena.play.closing import VOTE_CLOSE, VOTE_OPEN, is_open_to_votes, majority
from rules.arena.play.legality import Situation
from rules.game import Choice, Menu, Refusal, Seat
from rules.grid import DIRECTION_NAMES, DIRECTIONS, Cell, distance

AMBUSH, VOTE, JUMP, ROCKET_AT_CELL = "ambush", "vote", "jump", "rocket at"

_QUESTIONS = {
    "shoot": "Shoot whom?",
    "slash": "Slash whom?",
    "tesla": "Fire the Tesla Gun at whom?",
    "rocket": "Fire a rocket at whom?",
    ROCKET_AT_CELL: "Fire a rocket through which cell?",
    "grenade": "Throw a grenade where?",
    "laser": "Fire the laser at what?",
    "swap": "Swap what, and with whom?",
    JUMP: "Jump where?",
}
_AMBUSH_DETAIL = "Stay put, and act once the others have moved"
_VOTE_DETAIL = "End a stand-off by closing the arena in"
_CAVEATS = {
    Cause.BLOCKED: "if in sight",
    Cause.TOO_FAR: "if in range",
    Cause.TOO_NEAR: "if far enough",
}


def choices(view: View, text: str) -> Menu:
    try:
        seat = acting_seat(view)
    except Refusal as refusal:
        return Menu(str(refusal), ())
    if view.turn == 0:
        return loadout_menu(view, text)
    if text == VOTE:
        needed = majority(len(view.living()))
        question = f"With {needed} votes the arena closes in, ring by ring. Votes are public."
        return Menu(question, _votes(view, seat))

    done, _, last = text.rpartition("; ")
    opened = last.removeprefix(AMBUSH).strip()
    if opened and opened not in _QUESTIONS:
        done, last, opened = text, "", ""
    now = Situation.of(view, seat)
    order = plan(now, read_parts(done)) if done else Order()
    later, _ = judge(now, order)
    ambush = last.startswith(AMBUSH)
    after = ambush or bool(order.moves)
    draft = _Draft(view, f"{done}; " if done else "", order, later if after else now, ambush)
    if opened:
        return Menu(_QUESTIONS[opened], draft.aims(opened))
    if ambush:
        return Menu("Stay here, and once everyone has moved…", tuple(draft.actions()))
    return _main_menu(draft, later)


def _main_menu(draft: "_Draft", later: Situation) -> Menu:
    """At most eight choices beside the pad: three shots, a heavy, two specials and two more."""
    order, seat = draft.order, later.player.seat
    options = []
    can_move = not order.actions(after=True)
    if can_move and not order.steps and not _is_braced(later, order):
        options += [
            Choice(way.upper(), f"{draft.prefix}{Step(way)}", pad=way)
            for way in DIRECTIONS
            if later.board.can_step(later.origin, later.origin.step(way))
        ]
    if not draft.prefix:
        options.append(Choice("Hold", HOLD, final=True, pad="centre"))
    options += draft.actions()
    if can_move and draft.special_free and any(draft.jumps()):
        options.append(Choice("Jump…", draft.prefix + JUMP))
    if not order.moves and any(_Draft(draft.view, "", order, later, True).actions()):
        options.append(Choice("Ambush…", draft.prefix + AMBUSH, detail=_AMBUSH_DETAIL))
    if not draft.prefix:
        if _votes(draft.view, seat):
            options.append(Choice("Vote…", VOTE, detail=_VOTE_DETAIL))
        return Menu("Step, or act before anyone moves.", tuple(options))
    if not options:
        question = "That is all that you can do. Send it?"
    elif order.moves:
        question = f"You plan to reach {later.origin}. Act from there, or send."
    else:
        question = "Add to it, or send."
    return Menu(question, tuple(options), complete=True)


def _is_braced(now: Situation, order: Order) -> bool:
    item = now.item(order.attack.verb) if order.attack else None
    return item is not None and item.braced


def _votes(view: View, seat: Seat) -> tuple[Choice, ...]:
    if not is_open_to_votes(view.turn, view.closes_from):
        return ()
    if seat in view.votes:
        return (Choice("Take back my vote", VOTE_OPEN, final=True),)
    return (Choice("Vote to close the arena in", VOTE_CLOSE, final=True),)


@dataclass(frozen=True, slots=True)
class _Draft:
    """An order so far, and the moment at which its next action would be made."""

    view: View
    prefix: str
    order: Order
    then: Situation
    ambush: bool

    @property
    def special_free(self) -> bool:
        return not (self.order.special or any(isinstance(move, Jump) for move in self.order.moves))

    def actions(self) -> Iterator[Choice]:
        """Each shot as a button of its own, and a list for every other item."""
        verbs = (*(() if self.order.attack else ATTACKS), *(SPECIALS if self.special_free else ()))
        for verb in verbs:
            if self.then.item_fault(self.then.item(verb), steps=self.order.steps):
                continue
            at_players = list(self._at_players(verb))
            if verb == "shoot" or (verb in ("slash", "tesla") and len(at_players) == 1):
                yield from (Choice(choice.label, choice.text) for choice in at_players)
            elif at_players or any(self._cells(verb)):
                yield Choice(f"{verb.title()}…", self._opening(verb))

    def aims(self, opened: str) -> tuple[Choice, ...]:
        if opened == JUMP:
            return self._at_cells(JUMP, self.jumps())
        verb = next(verb for verb in (*ATTACKS, *SPECIALS) if opened.startswith(verb))
        at_players = () if opened == ROCKET_AT_CELL else tuple(self._at_players(verb))
        if verb == "rocket" and at_players:
            return (*at_players, Choice("At a cell…", self._opening(ROCKET_AT_CELL)))
        return (*at_players, *self._at_cells(verb, self._cells(verb)))

    def jumps(self) -> Iterator[Cell]:
        then, legs = self.then, self.then.rules.items[LEGS]
        if then.item_fault(legs) is None:
            near = then.board.around(then.origin, legs.range)
            yield from (cell for cell in near if then.move_fault(Jump(cell)) is None)

    def _opening(self, words: str) -> str:
        return f"{self.prefix}{AMBUSH} {words}" if self.ambush else self.prefix + words

    def _text(self, part: object) -> str:
        return f"{self.prefix}{part} after" if self.ambush else f"{self.prefix}{part}"

    def _at_players(self, verb: Verb) -> Iterator[Choice]:
        """Those in reach first, and then the nearest."""
        then, after = self.then, self.ambush or bool(self.order.moves)
        if verb == "grenade":
            return
        found = []
        for seat in then.enemies():
            fault = then.action_fault(Action(verb, seat), steps=self.order.steps)
            if fault is None or (after and fault.soft):
                caveat = f" ({_CAVEATS[fault.cause]})" if fault else ""
                found.append((bool(fault), distance(then.origin, then.cells[seat]), seat, caveat))
        for _, apart, seat, caveat in sorted(found):
            enemy, name = self.view.player(seat), seat.title()
            if verb != "swap":
                detail = f"{enemy.hp} HP, on {enemy.cell}, at range {apart}"
                text = self._text(Action(verb, seat))
                yield Choice(f"{verb.title()} {name}{caveat}", text, detail=detail)
                continue
            for slot in SLOTS:
                detail = f"Give {_in_slot(then.player, slot)}, get {_in_slot(enemy, slot)}"
                text = self._text(Action(verb, seat, slot=slot))
                yield Choice(f"Swap {slot} with {name}{caveat}", text, detail=detail)

    def _cells(self, verb: Verb) -> Iterator[Cell]:
        then, item = self.then, self.then.item(verb)
        if item is None or verb not in ("rocket", "grenade", "laser"):
            return
        board = then.board
        for cell in board.around(then.origin, item.range or max(board.width, board.height)):
            if verb == "laser" and board.at(cell) not in (WALL, DOOR):
                continue
            if then.action_fault(Action(verb, cell=cell)) is None:
                yield cell

    def _at_cells(self, verb: str, cells: Iterator[Cell]) -> tuple[Choice, ...]:
        """Those nearest to an enemy first."""
        origin, board = self.then.origin, self.then.board
        enemies = [(seat.title(), self.then.cells[seat]) for seat in self.then.enemies()]
        ranked = sorted(
            (*min((distance(cell, at), name) for name, at in enemies), distance(origin, cell), cell)
            for cell in cells
        )
        options = []
        for apart, name, away, cell in ranked:
            facts = [f"{apart} from {name}" if apart else f"{name} is there"]
            facts.append(f"{away} {_bearing(origin, cell)} of you")
            if verb == "grenade" and away <= 2:
                facts.append("you would be in its blast")
            terrain = "" if board.at(cell) == FLOOR else f" ({TERRAIN_NAMES[board.at(cell)]})"
            label, text = f"{verb.title()} {cell}{terrain}", self._text(f"{verb} {cell}".lower())
            options.append(Choice(label, text, detail=", ".join(facts)))
        return tuple(options)


def _in_slot(player: Player, slot: Slot) -> str:
    gear = player.gear(slot)
    return ITEMS[gear.id].name if gear else "nothing"


def _bearing(start: Cell, end: Cell) -> str:
    dx, dy = end.x - start.x, end.y - start.y
    north_south = "" if 2 * abs(dy) < abs(dx) else "s" if dy > 0 else "n"
    east_west = "" if 2 * abs(dx) < abs(dy) else "e" if dx > 0 else "w"
    return DIRECTION_NAMES[north_south + east_west]
