"""Clauses as typed to the steps of a plan: which item, which target, which cells."""

from collections.abc import Iterable

from rules.airsoft.plan import Plan
from rules.airsoft.state import Step, Verb, View
from rules.airsoft.syntax import EXAMPLE, Clause, moves, read_clauses
from rules.game import Refusal, Seat
from rules.grid import Cell
from rules.words import listed

STAY = Step("stay")


def read_plan(view: View, text: str) -> Plan:
    clauses = read_clauses(view, text)
    if not clauses:
        raise Refusal(f"I found no order in that. {EXAMPLE}")
    return rehearse(view, clauses)


def rehearse(view: View, clauses: Iterable[Clause]) -> Plan:
    plan, stays = Plan.start(view), False
    for clause in clauses:
        verb = _verb(view, clause)
        if verb == "run":
            plan = _run(plan, clause)
        elif verb in ("stay", "pause"):
            _require_bare(verb, clause)
            stays |= verb == "stay"
            plan = plan if verb == "stay" else plan.then(Step("pause"))
        else:
            plan = plan.then(_step(plan, verb, clause))
    if plan.wire and plan.wire.cells[0] not in plan.wire_cells():
        cells = listed(map(str, plan.wire_cells()), "or")
        fix = f"Pick {cells}." if cells else "Add a run, like `run C3; wire C2`."
        raise Refusal(f"A wire goes on a cell that you walk before your turn ends. {fix}")
    # Cards alone leave the turn open, so there `stay` means something.
    return plan.then(STAY) if stays and (plan.only_cards or not plan.order) else plan


def _verb(view: View, clause: Clause) -> Verb:
    """A named card or item settles what is done with it, whichever verb came with it."""
    catalogue, name = view.catalogue, clause.name
    if name in catalogue.class_named:
        raise Refusal(f"The shop has closed, so your class is settled. {EXAMPLE}")
    if name in catalogue.weapon_named:
        if name != view.weapon.name:
            raise Refusal(f"Your weapon is the {view.weapon.name}, not the {name}.")
        return "aim" if clause.verb == "aim" else "shoot"
    if item := catalogue.item_named.get(name):
        verb: Verb = "throw" if item.attacks else "wire" if item.kind == "tripwire" else "use"
    else:
        verb = "play" if name else clause.verb or "stay"
    if name and clause.verb in ("shoot", "wire") and verb not in ("throw", clause.verb):
        raise Refusal(f"Make {name} a part of its own, like `{verb} {name}; {clause.verb} …`.")
    return verb


def _require_bare(verb: Verb, clause: Clause) -> None:
    if not clause.bare:
        raise Refusal(f"`{verb}` takes no cell or player. {EXAMPLE}")


def _run(plan: Plan, clause: Clause) -> Plan:
    if clause.targets or not clause.places:
        raise Refusal("Say where to run: a cell, like `run C3`, or steps, like `run 2 east`.")
    for move in moves(clause.places):
        cell = move if isinstance(move, Cell) else plan.me.cell.step(move)
        plan = plan.then(Step("run", cells=(cell,)))
    return plan


def _step(plan: Plan, verb: Verb, clause: Clause) -> Step:
    if verb == "wire":
        if clause.targets:
            raise Refusal("A wire goes on a cell that you walk, like `run C3; wire C2`.")
        return Step("wire", cells=(_cell(plan, clause) if clause.places else plan.me.cell,))
    if verb in ("shoot", "aim"):
        return Step(verb, target=_target(plan, clause, verb))
    name = clause.name
    if not name:
        held = plan.hand if verb == "play" else plan.view.mine.items
        raise Refusal(
            f"Say what to {verb}. You have {listed(dict.fromkeys(held)) or 'nothing for that'}."
        )
    effect, item = plan.view.catalogue.effect(name), plan.view.catalogue.item_named.get(name)
    start = f"{verb} {name}"
    if item and item.kind == "grenade" and not clause.targets:
        if not clause.places:
            raise Refusal(f"Say where it lands: a cell or a player, like `{start} E5`.")
        return Step(verb, name, cells=(_cell(plan, clause),))
    if verb == "throw" or effect.on == "opponent":
        return Step(verb, name, _target(plan, clause, start))
    if any(seat != plan.me.seat for seat in clause.targets) or (clause.places and not effect.move):
        raise Refusal(f"{name} acts on you, so it takes no target. Send `{start}`.")
    if effect.move and not clause.places:
        raise Refusal(f"Say where {name} takes you: a cell, or a direction like `{start} north`.")
    return Step(verb, name, cells=(_cell(plan, clause),) if effect.move else ())


def _cell(plan: Plan, clause: Clause) -> Cell:
    found = moves(clause.places)
    if len(found) > 1 and any(isinstance(move, Cell) for move in found):
        raise Refusal("That names more than one cell. To move as well, add `; run` and the cell.")
    cell = plan.me.cell
    for move in found:
        cell = move if isinstance(move, Cell) else cell.step(move)
    plan.require_open(cell)
    return cell


def _target(plan: Plan, clause: Clause, start: str) -> Seat:
    """The one opponent who is named, or stands on the named cell, or is the only one left."""
    standing = plan.field.taken(plan.me.seat)
    named = list(clause.targets)
    options = listed((f"`{start} {seat}`" for seat in standing.values()), "or")
    if any(isinstance(place, int) for place in clause.places):
        raise Refusal(f"You attack once a turn, so leave out the number: {options}.")
    if clause.places:
        cell = clause.places[0]
        if len(clause.places) > 1 or not isinstance(cell, Cell) or cell not in standing:
            raise Refusal(f"No opponent is there. Name one: {options}. To move too, add `; run`.")
        named.append(standing[cell])
    chosen = set(named or standing.values())
    if len(chosen) != 1:
        raise Refusal(f"Name one target: {options}.")
    if (seat := chosen.pop()) not in standing.values():
        raise Refusal(f"{seat.title()} is not an opponent on the board. Try {options}.")
    return seat
