"""What the parts of an order come to for one player, and whether they are legal (A9 to A11)."""

from collections.abc import Sequence
from typing import cast

from rules.arena.explain.faults import Fault
from rules.arena.explain.phrases import holding
from rules.arena.model.board import FLOOR
from rules.arena.model.items import ITEMS, LEGS, Slot
from rules.arena.model.order import ATTACKS, VERB_OF, Action, Jump, Move, Order, Step, Verb
from rules.arena.orders.reading import Part
from rules.arena.orders.tokens import LEAVES_OUT
from rules.arena.play.legality import Situation
from rules.game import Refusal
from rules.grid import DIRECTION_NAMES, DIRECTIONS, Cell, direction_to, distance
from rules.words import listed

_SHAPES = {
    "move": "give a direction or a neighbouring cell, as in `move ne`",
    "jump": "give a cell, as in `jump f6`, or a direction and a distance, as in `jump east 3`",
    **dict.fromkeys(LEAVES_OUT, "that takes nothing more. Send just what you want to do"),
    "shoot": "name a player, as in `shoot {enemy}`",
    "slash": "name a player, as in `slash {enemy}`",
    "tesla": "name a player, as in `tesla {enemy}`",
    "rocket": "name a player or a cell, as in `rocket {enemy}` or `rocket f6`",
    "grenade": "name an empty cell, as in `grenade f6`",
    "laser": "name a player, or the cell of a wall or door, as in `laser {enemy}` or `laser f6`",
    "swap": "name one slot (main, heavy, armor or special) and a player, as in `swap main {enemy}`",
}


def plan(now: Situation, parts: Sequence[Part]) -> Order:
    """The order that these parts spell. It may still be illegal."""
    verbs = [_verb(now, part) for part in parts]
    _refuse_excess(parts, verbs)
    moves: list[Move] = []
    cell = now.origin
    for part, verb in zip(parts, verbs, strict=True):
        if verb in ("move", "jump"):
            _refuse_if_elsewhere(part, cell)
            moves.append(_move(now, part, verb, cell))
            cell = moves[-1].end(cell)
        elif verb in LEAVES_OUT and (
            part.target or part.direction or part.distance or part.cell not in (None, cell)
        ):
            raise _misshapen(now, part, verb)

    attack = special = None
    moved = False
    for part, verb in zip(parts, verbs, strict=True):
        if verb in ("move", "jump"):
            moved = True
        elif verb not in LEAVES_OUT:
            after = moved if part.after is None else part.after
            _refuse_if_elsewhere(part, cell if after else now.origin)
            action = _action(now, part, cast(Verb, verb), after)
            if not part.named and not part.slots:
                _refuse_if_either_weapon(now.then(now.board, cell) if after else now, part)
            attack, special = (action, special) if verb in ATTACKS else (attack, action)
    return Order(tuple(moves), attack, special)


def judge(now: Situation, order: Order) -> tuple[Situation, list[str]]:
    """Refuse an illegal order. Else give the situation after its movement, and any warnings."""
    board, steps = now.board, order.steps
    for action in order.actions(after=False):
        if fault := now.action_fault(action, steps=steps):
            raise _illegal(now, action, fault)
        if action.verb == "laser" and action.cell:
            board = board.with_terrain(action.cell, FLOOR)
    later = now if board is now.board else now.then(board, now.origin)
    for move in order.moves:
        if fault := later.move_fault(move):
            raise _illegal(later, move, fault)
        later = later.then(board, move.end(later.origin))
    warnings = []
    for action in order.actions(after=True):
        if fault := later.action_fault(action, steps=steps):
            if not fault.soft:
                raise _illegal(later, action, fault)
            warnings.append(f"`{action}` happens only if things change: {fault.reason}.")
    return later, warnings


def _illegal(now: Situation, part: Action | Move, fault: Fault) -> Refusal:
    origin = now.origin
    ways = [f"`{way}`" for way in DIRECTIONS if now.board.can_step(origin, origin.step(way))]
    advice = fault.advice(
        holding=holding(now.player, now.turn),
        enemies=listed((f"`{seat}`" for seat in now.enemies()), "or"),
        ways=listed(ways, "or") or "nowhere",
    )
    return Refusal(f"`{part}` won't work: {fault.reason}. {advice}")


def _misshapen(now: Situation, part: Part, verb: str) -> Refusal:
    there = [seat for seat in now.enemies() if now.cells[seat] == part.cell]
    return part.refusal(_SHAPES[verb].format(enemy=(there or now.enemies())[0]) + ".")


def _verb(now: Situation, part: Part) -> str:
    """Which action a part means, given what the player holds."""
    if part.subject not in (None, now.player.seat):
        raise part.refusal(
            f"you give orders for {now.player.seat.title()} only. "
            "A target goes after the action, as in `shoot green`."
        )
    verb = part.verbs[0]
    if verb == "swap":
        return verb
    named = list(part.items)
    for slot in part.slots:
        gear = now.player.gear(slot)
        if gear is None or ITEMS[gear.id].slot == "armor":
            raise part.refusal(f"you have nothing to use in the {slot} slot.")
        named.append(gear.id)
        verb = "jump" if gear.id == LEGS else VERB_OF.get(gear.id, "shoot")
    if verb not in part.verbs or len(set(named)) > 1:
        raise part.refusal(f"that is not one action. You hold {holding(now.player, now.turn)}.")
    if verb == "shoot" and named and not now.player.held(named[0], now.turn):
        item = ITEMS[named[0]].name
        raise part.refusal(f"you have no {item}. You hold {holding(now.player, now.turn)}.")
    if not (part.named or named) and "jump" in part.verbs:
        raise part.refusal(f"say what to use. You hold {holding(now.player, now.turn)}.")
    return verb


def _refuse_excess(parts: Sequence[Part], verbs: Sequence[str]) -> None:
    seen: dict[str, Part] = {}
    for part, verb in zip(parts, verbs, strict=True):
        if verb in LEAVES_OUT:
            continue
        kind = "attack" if verb in ATTACKS else "step" if verb == "move" else "special"
        if kind in seen:
            note = " A jump is a special." if kind == "special" and "jump" in verbs else ""
            raise Refusal(
                f"You get one {kind} a turn, and that has {seen[kind].said} and {part.said}."
                f"{note} Keep one."
            )
        seen[kind] = part
        if verb in ("move", "jump"):
            seen["movement"] = part
    for part, verb in zip(parts, verbs, strict=True):
        if clash := seen.get(LEAVES_OUT.get(verb, "")):
            raise Refusal(
                f"{part.said} means no {LEAVES_OUT[verb]}, but that has {clash.said}. Keep one."
            )


def _refuse_if_elsewhere(part: Part, cell: Cell) -> None:
    if part.origin not in (None, cell):
        raise part.refusal(f"you would be on {cell} then, not {part.origin}.")


def _move(now: Situation, part: Part, verb: str, start: Cell) -> Move:
    if part.target:
        raise _misshapen(now, part, verb)
    if verb == "jump":
        if part.cell and part.distance is None and not part.direction:
            return Jump(part.cell)
        if part.direction and (far := part.distance or (part.cell and distance(start, part.cell))):
            dx, dy = DIRECTIONS[part.direction]
            cell = Cell(start.x + dx * far, start.y + dy * far)
            if part.cell not in (None, cell):
                raise part.refusal(f"that way does not lead to {part.cell}. Give just the cell.")
            if not (0 <= cell.x < now.board.width and 0 <= cell.y < now.board.height):
                raise part.refusal(f"from {start}, that is off the map. Try a shorter jump.")
            return Jump(cell)
    elif part.distance not in (None, 1):
        raise part.refusal("a step goes one cell, as in `move ne`.")
    elif part.direction:
        if part.cell not in (None, start.step(part.direction)):
            name = DIRECTION_NAMES[part.direction]
            raise part.refusal(f"{part.cell} is not one step {name} of {start}. Give just one.")
        return Step(part.direction)
    elif part.cell:
        if way := direction_to(start, part.cell):
            return Step(way)
        if part.cell == start:
            raise part.refusal(f"you would be on {start} already. To stay, `hold`.")
        apart = distance(start, part.cell)
        raise part.refusal(
            f"a step goes one cell, and {part.cell} is {apart} from {start}. "
            "Give a neighbouring cell or a direction, as in `move ne`."
        )
    raise _misshapen(now, part, verb)


def _action(now: Situation, part: Part, verb: Verb, after: bool) -> Action:
    at_player = part.target and verb != "grenade"
    at_cell = part.cell and not part.target and verb in ("rocket", "grenade", "laser")
    if not (at_player or at_cell) or part.direction or part.distance not in (None, 1):
        raise _misshapen(now, part, verb)
    if part.target and part.cell not in (None, now.cells.get(part.target)):
        raise part.refusal(
            f"{part.target.title()} is not on {part.cell}. You get one target for each action."
        )
    slot = _traded_slot(now, part) if verb == "swap" else None
    return Action(verb, part.target, part.cell if at_cell else None, after, slot)


def _traded_slot(now: Situation, part: Part) -> Slot:
    slots = set(part.slots)
    for item in part.items:
        slot = ITEMS[item].slot
        if slot == "special":
            # A special can sit in either of two slots, so only one's own names a slot.
            if not (held_in := now.player.slot_of(item, now.turn)):
                raise _misshapen(now, part, "swap")
            slot = held_in
        slots.add(slot)
    if len(slots) != 1:
        raise _misshapen(now, part, "swap")
    return slots.pop()


def _refuse_if_either_weapon(then: Situation, part: Part) -> None:
    """A bare "attack" means the main weapon only where the heavy one could not be meant."""
    if heavy := then.player.heavy:
        other = Action(VERB_OF[heavy.id], part.target)
        if then.action_fault(other) is None:
            raise part.refusal(f"with which weapon? Send `shoot {part.target}` or `{other}`.")
