"""A GM's edits. Checking one is applying it to a copy, so the two can never disagree."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import TypeVar

from rules.arena.explain.faults import terrain_at
from rules.arena.gm.edit_reading import SHAPES, Said, read_edit
from rules.arena.model.board import FLOOR, OUTSIDE, TERRAIN_NAMES, WATER
from rules.arena.model.events import ArenaEvent, Edited
from rules.arena.model.items import GRENADES, ITEMS, LAUNCHER, LEGS, Slot
from rules.arena.model.loadouts import equipped, fallback_loadout
from rules.arena.model.settings import MOST_HP
from rules.arena.model.state import Gear, Grenade, Player, Position, Rocket, State, View
from rules.arena.orders.vocabulary import within
from rules.arena.play.closing import count_votes
from rules.arena.play.referee import Referee
from rules.dice import Dice
from rules.game import Reading, Refusal, Resolution
from rules.grid import Cell, direction_to
from rules.words import counted, listed

T = TypeVar("T")

EXAMPLES = tuple(SHAPES.values())


def check_edit(view: View, text: str) -> Reading:
    public = {each.name: getattr(view, each.name) for each in fields(Position)}
    return _apply(Referee(State(**public, entries={}), Dice(b"")), text)


def edit(state: State, text: str, dice: Dice) -> Resolution[State, ArenaEvent]:
    referee = Referee(state, dice)
    try:
        reading = _apply(referee, text)
    except Refusal as refusal:
        return Resolution(state, [Edited(meaning=f"The edit no longer fits. {refusal}")])
    if not reading.text.startswith("resign"):
        referee.events.append(Edited(meaning=reading.meaning))
    referee.end_phase()
    count_votes(referee)
    return referee.resolution()


def _apply(referee: Referee, text: str) -> Reading:
    said = read_edit(text)
    if referee.outcome:
        raise Refusal("This round is over. Undo its last turn to reopen it.")
    if referee.turn == 0 and said.kind not in ("hp", "cell", "terrain", "revive", "resign"):
        raise Refusal("That edit has to wait until the loadouts are in.")
    canonical, meaning = _EDITS[said.kind](referee, said)
    said.refuse_leftovers()
    return Reading(f"{said.kind} {canonical}".lower(), meaning)


def _take(said: Said, things: list[T]) -> T:
    if not things:
        raise said.misshapen()
    return things.pop(0)


def _number(said: Said, what: str, least: int, most: int) -> int:
    return within(what, _take(said, said.numbers), least, most)


def _player(referee: Referee, said: Said, *, alive: bool = True) -> Player:
    seat = _take(said, said.seats)
    if seat not in referee.players:
        seated = listed((each.title() for each in referee.players), "or")
        raise Refusal(f"{seat.title()} is not in this round. Name {seated}.")
    if alive and seat not in referee.cells:
        raise Refusal(f"{seat.title()} is dead. `revive {seat} c4` would bring them back.")
    if not alive and seat in referee.cells:
        raise Refusal(f"{seat.title()} is alive. To heal them, use `hp {seat} {referee.rules.hp}`.")
    return referee.players[seat]


def _cell(referee: Referee, said: Said) -> Cell:
    cell = _take(said, said.cells)
    if referee.board.at(cell) == OUTSIDE:
        last = Cell(referee.board.width - 1, referee.board.height - 1)
        raise Refusal(f"{cell} is off the map. Cells run from A1 to {last}.")
    return cell


def _footing(referee: Referee, said: Said, player: Player) -> Cell:
    cell = _cell(referee, said)
    if not referee.board.walkable(cell):
        raise Refusal(f"{cell} is {terrain_at(referee.board, cell)}. Pick floor or a door.")
    if (occupant := referee.occupants().get(cell, player.seat)) != player.seat:
        raise Refusal(f"{occupant.title()} is on {cell}. Pick an empty cell.")
    return cell


def _hp(referee: Referee, said: Said) -> tuple[str, str]:
    player, hp = _player(referee, said), _number(said, "HP", 0, MOST_HP)
    referee.players[player.seat] = player.wounded(hp, player.armor)
    if not hp:
        referee.kill(player.seat, "gm")
    return f"{player.seat} {hp}", f"{player.seat.title()} goes from {player.hp} to {hp} HP."


def _move(referee: Referee, said: Said) -> tuple[str, str]:
    player = _player(referee, said)
    cell = _footing(referee, said, player)
    referee.place(player.seat, cell)
    return f"{player.seat} {cell}", f"{player.seat.title()} is moved from {player.cell} to {cell}."


def _item(referee: Referee, said: Said) -> tuple[str, str]:
    player = _player(referee, said)
    if not said.items and sorted(said.slots) == ["armor", "heavy"]:
        said.slots, said.items = ["armor"], ["heavy"]
    named = _take(said, said.items)
    item = referee.rules.items[named] if named else None
    slot = item.slot if item and not said.slots else _take(said, said.slots)
    if item and slot != item.slot and (slot, item.slot) != ("armor", "special"):
        raise Refusal(f"{item.name} goes in the {item.slot} slot, not {slot}.")
    referee.players[player.seat] = player.holding(slot, Gear.new(item) if item else None)
    holds = f"now holds {item.name}" if item else "is emptied"
    canonical = f"{player.seat} {slot} {item.id if item else 'none'}"
    return canonical, f"{player.seat.title()}'s {slot} slot {holds}."


def _held(referee: Referee, said: Said, player: Player) -> tuple[Slot, Gear]:
    if said.items:
        item = said.items.pop(0)
        if item is None:
            raise said.misshapen()
        slot = player.slot_of(item, referee.turn)
        if slot is None:
            raise Refusal(f"{player.seat.title()} has no {ITEMS[item].name}. Give it with `item`.")
    else:
        slot = _take(said, said.slots)
    if (gear := player.gear(slot)) is None:
        raise Refusal(f"{player.seat.title()}'s {slot} slot is empty. Fill it with `item`.")
    return slot, gear


def _ammo(referee: Referee, said: Said) -> tuple[str, str]:
    player = _player(referee, said)
    slot, gear = _held(referee, said, player)
    item = ITEMS[gear.id]
    if gear.left is None:
        raise Refusal(f"There is no ammunition to set for the {item.name}. Name another item.")
    left = _number(said, "Ammunition", 0, 99)
    broken = item.slot == "armor" and not left
    referee.players[player.seat] = player.holding(
        slot, None if broken else replace(gear, left=left)
    )
    amount = counted(left, "hit" if item.slot == "armor" else "use")
    return f"{player.seat} {slot} {left}", f"{player.seat.title()}'s {item.name}: {amount} left."


def _cooldown(referee: Referee, said: Said) -> tuple[str, str]:
    player = _player(referee, said)
    said.items = said.items or [LEGS]
    slot, gear = _held(referee, said, player)
    if gear.id != LEGS:
        raise Refusal(f"Only {ITEMS[LEGS].name} cool down. Write `{SHAPES['cooldown']}`.")
    turns = _number(said, "A cooldown", 0, 20)
    ready_on = referee.turn + turns
    referee.players[player.seat] = player.holding(slot, replace(gear, ready_on=ready_on))
    return f"{player.seat} {turns}", f"{player.seat.title()} can jump from turn {ready_on}."


def _stun(referee: Referee, said: Said) -> tuple[str, str]:
    player = _player(referee, said)
    if said.items == [None]:
        said.items, said.numbers = [], [0, *said.numbers]
    turns = _number(said, "A stun", 0, 9)
    until = referee.turn + turns - 1 if turns else 0
    referee.players[player.seat] = replace(player, stunned_until=until)
    state = f"stunned until the end of turn {until}" if turns else "not stunned"
    return f"{player.seat} {turns}", f"{player.seat.title()} is {state}."


def _terrain(referee: Referee, said: Said) -> tuple[str, str]:
    cell, terrain = _cell(referee, said), _take(said, said.terrains)
    referee.board = referee.board.with_terrain(cell, terrain)
    if (occupant := referee.occupants().get(cell)) and not referee.board.walkable(cell):
        raise Refusal(f"{occupant.title()} is on {cell}. Move them first.")
    if terrain != FLOOR and any(grenade.cell == cell for grenade in referee.grenades):
        raise Refusal(f"A grenade lies on {cell}. Remove it first.")
    if terrain not in (FLOOR, WATER) and any(rocket.cell == cell for rocket in referee.rockets):
        raise Refusal(f"A rocket is on {cell}. Remove it first.")
    return f"{cell} {TERRAIN_NAMES[terrain]}", f"{cell} is now {terrain_at(referee.board, cell)}."


def _grenade(referee: Referee, said: Said) -> tuple[str, str]:
    cell = _cell(referee, said)
    if referee.board.at(cell) != FLOOR:
        raise Refusal(f"{cell} is {terrain_at(referee.board, cell)}. A grenade lies on floor.")
    said.numbers = said.numbers or [referee.rules.items[GRENADES].fuse]
    turns = _number(said, "A fuse", 1, 10)
    due = referee.turn + turns - 1
    referee.grenades.append(Grenade(None, cell, due))
    return f"{cell} {turns}", f"A grenade is put on {cell}, to explode at the end of turn {due}."


def _rocket(referee: Referee, said: Said) -> tuple[str, str]:
    cell = _cell(referee, said)
    if referee.board.at(cell) not in (FLOOR, WATER):
        raise Refusal(f"{cell} is {terrain_at(referee.board, cell)}. Pick floor or water.")
    aim = cell.step(said.directions.pop(0)) if said.directions else _cell(referee, said)
    if aim == cell or referee.board.at(aim) == OUTSIDE:
        raise Refusal("Aim the rocket at another cell of the map, as in `rocket c4 f6`.")
    referee.rockets.append(Rocket(None, cell, aim, cell, referee.turn - 1))
    way = direction_to(cell, aim) or aim
    return f"{cell} {way}", f"A rocket is put on {cell}, to fly through {aim} this turn."


def _remove(referee: Referee, said: Said) -> tuple[str, str]:
    item, cell = _take(said, said.items), _cell(referee, said)
    if item not in (GRENADES, LAUNCHER):
        raise said.misshapen()
    name, things = (
        ("grenade", referee.grenades) if item == GRENADES else ("rocket", referee.rockets)
    )
    cells = [thing.cell for thing in things]
    if cell not in cells:
        there = f"Try {listed(map(str, cells[:9]), 'or')}." if cells else "There is none in play."
        raise Refusal(f"No {name} is on {cell}. {there}")
    del things[cells.index(cell)]
    return f"{name} {cell}", f"A {name} on {cell} is removed."


def _revive(referee: Referee, said: Said) -> tuple[str, str]:
    player = _player(referee, said, alive=False)
    cell = _footing(referee, said, player)
    said.numbers = said.numbers or [referee.rules.hp]
    hp = _number(said, "HP", 1, MOST_HP)
    player, entry = Player(player.seat, cell, hp), referee.entries.get(player.seat)
    meaning = f"{player.seat.title()} is revived on {cell} with {hp} HP"
    if referee.turn:
        loadout = fallback_loadout(referee.rules, entry.loadout if entry else None)
        player = equipped(player, loadout, referee.rules)
        meaning += " and their loadout as new"
    referee.players[player.seat] = player
    referee.place(player.seat, cell)
    return f"{player.seat} {cell} {hp}", f"{meaning}."


def _resign(referee: Referee, said: Said) -> tuple[str, str]:
    player = _player(referee, said)
    referee.kill(player.seat, "resigned")
    return player.seat, f"{player.seat.title()} resigns."


_EDITS: dict[str, Callable[[Referee, Said], tuple[str, str]]] = {
    "hp": _hp,
    "cell": _move,
    "item": _item,
    "ammo": _ammo,
    "cooldown": _cooldown,
    "stun": _stun,
    "terrain": _terrain,
    "grenade": _grenade,
    "rocket": _rocket,
    "remove": _remove,
    "revive": _revive,
    "resign": _resign,
}
