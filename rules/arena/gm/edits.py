"""A GM's edits. Each check refuses an impossible position, and says what the edit does."""

from dataclasses import replace
from functools import partial

from rules.arena.explain.phrases import a, one
from rules.arena.model.events import Edited
from rules.arena.model.items import Does, Item, Slot
from rules.arena.model.settings import MOST_HP
from rules.arena.model.state import Grenade, State, View, view_of
from rules.arena.orders.vocabulary import GROUND, ITEM, SLOT, SLOT_WORDS, item_words, terrain_words
from rules.arena.play import edits as play
from rules.arena.play.closing import count_votes
from rules.arena.play.referee import Referee, Resolved
from rules.dice import Dice
from rules.game import Reading, Refusal, Resolution, Seat
from rules.grid import Cell, direction_to, parse_cell
from rules.kit.edits import Edit, Edits, Shorthand
from rules.kit.everyday import EIGHT_WAYS
from rules.kit.forms import KEYWORD, Values
from rules.kit.lexicon import FILLER, LINK, Words
from rules.kit.reports import name, names
from rules.words import counted, listed

_NONE = "none"


class _TooEarly(Refusal):
    pass


def _vet(view: View, verb: str, taken: Values) -> None:
    if view.outcome:
        raise Refusal("This round is over. Undo its last turn to reopen it.")
    if not view.turn and (verb in ("cooldown", "stun") or taken.keys() & {ITEM, SLOT}):
        raise _TooEarly("That edit has to wait until the loadouts are in.")
    if (cell := taken.get("cell")) and cell not in view.board:
        raise Refusal(f"{cell} is off the map. Cells run from A1 to {view.board.last}.")
    if seat := taken.get("seat"):
        if seat not in (seated := [player.seat for player in view.players]):
            raise Refusal(f"{name(seat)} is not in this round. Name {names(seated, 'or')}.")
        if view.player(seat).alive and verb == "revive":
            raise Refusal(f"{name(seat)} is alive. To heal them, use `hp {seat} {view.rules.hp}`.")
        if not view.player(seat).alive and verb != "revive":
            raise Refusal(f"{name(seat)} is dead. Use `revive` with a cell first.")


def _hp(view: View, seat: Seat, hp: int) -> str:
    return f"{name(seat)} goes from {view.player(seat).hp} to {hp} HP."


def _move(view: View, seat: Seat, cell: Cell) -> str:
    if not view.board.walkable(cell):
        raise Refusal(f"{cell} is {view.board.at(cell)}. Pick a cell that can be walked on.")
    for other, stands in view.cells().items():
        if stands == cell and other != seat:
            raise Refusal(f"{name(other)} is on {cell}. Pick an empty cell.")
    return f"{name(seat)} is moved from {view.player(seat).cell} to {cell}."


def _revive(view: View, seat: Seat, cell: Cell, hp: int | None = None) -> Reading:
    _move(view, seat, cell)
    hp, kit = hp or view.rules.hp, " and their loadout as new" if view.turn else ""
    return Reading(
        f"revive {seat} {cell} {hp}", f"{name(seat)} is revived on {cell} with {hp} HP{kit}."
    )


def _give(view: View, seat: Seat, item: str = _NONE, slot: Slot | None = None) -> Reading:
    row = view.rules.items.get(item)
    if row is None and (item != _NONE or slot is None):
        raise Refusal(f"Name a slot and an item, as in `item {seat} armor {_NONE}`.")
    slot = slot or (row.slot if row else None)
    if row and slot != row.slot and (slot, row.slot) != ("armor", "special"):
        raise Refusal(f"{row.name} goes in the {row.slot} slot, not {slot}.")
    holds = f"now holds {row.name}" if row else "is emptied"
    return Reading(f"item {seat} {slot} {item}", f"{name(seat)}'s {slot} slot {holds}.")


def _held(view: View, seat: Seat, slot: Slot | None, item: str | None) -> tuple[Slot, Item]:
    player = view.player(seat)
    slot = player.slot_of(item, view.turn) if item else slot
    if slot and (gear := player.gear(slot)):
        return slot, view.rules.items[gear.id]
    lacks = view.rules.items[item].name if item in view.rules.items else "such item"
    raise Refusal(f"{name(seat)} has no {lacks}. Give it with `item`.")


def _take(view: View, seat: Seat, item: str) -> str:
    return f"item {seat} {_held(view, seat, None, item)[0]} {_NONE}"


def _ammo(
    view: View, seat: Seat, left: int, slot: Slot | None = None, item: str | None = None
) -> Reading:
    slot, held = _held(view, seat, slot, item)
    if not held.uses:
        raise Refusal(f"There is no ammunition to set for the {held.name}. Name another item.")
    amount = counted(left, "hit" if held.does == "armor" else "use")
    return Reading(f"ammo {seat} {slot} {left}", f"{name(seat)}'s {held.name}: {amount} left.")


def _cooldown(
    view: View, seat: Seat, turns: int, slot: Slot | None = None, item: str | None = None
) -> Reading:
    usual = play.cooling_slot(view.rules, view.player(seat), view.turn)
    slot, held = _held(view, seat, slot or usual, item)
    if slot != usual and not held.cooldown:
        raise Refusal(f"There is no cooldown to set for the {held.name}. Name another item.")
    return Reading(
        f"cooldown {seat} {turns}" if slot == usual else f"cooldown {seat} {slot} {turns}",
        f"{name(seat)} can use the {held.name} from turn {view.turn + turns}.",
    )


def _stun(view: View, seat: Seat, turns: int) -> str:
    state = f"stunned until the end of turn {view.turn + turns - 1}" if turns else "not stunned"
    return f"{name(seat)} is {state}."


def _terrain(view: View, cell: Cell, terrain: str) -> str:
    kind = view.board.named(terrain)
    for seat, stands in view.cells().items():
        if stands == cell and not kind.walk:
            raise Refusal(f"{name(seat)} is on {cell}. Move them first.")
    for thing in view.explosives():
        fits = kind.open if isinstance(thing, Grenade) else not kind.blocks
        if thing.cell == cell and not fits:
            raise Refusal(f"There is {a(one(view.rules.items[thing.item]))} on {cell}. Remove it.")
    return f"{cell} is now {kind}."


def _clear(view: View, cell: Cell, terrain: str) -> str:
    if view.board.at(cell).name != terrain or view.board.at(cell).open:
        raise Refusal(f"{cell} is {view.board.at(cell)}, so there is no {terrain} to remove.")
    return f"terrain {cell} floor"


def _left_on_map(view: View, word: str, *kinds: Does) -> Item:
    if word == _NONE or (item := play.named(view.rules, word)).does not in kinds:
        raise Refusal("Write that like `grenade c4 2`, `rocket c4 e` or `remove grenade c4`.")
    return item


def _grenade(view: View, item: str, cell: Cell, turns: int | None = None) -> Reading:
    row = _left_on_map(view, item, "grenade")
    if not view.board.at(cell).open:
        raise Refusal(f"{cell} is {view.board.at(cell)}. Put it on floor.")
    turns = turns or max(1, row.fuse)
    due = view.turn + turns - 1
    return Reading(
        f"{_word(row)} {cell} {turns}",
        f"The GM puts {a(one(row))} on {cell}, to explode at the end of turn {due}.",
    )


def _rocket(
    view: View, item: str, cell: Cell, aim: Cell | None = None, direction: str = ""
) -> Reading:
    row, aim = _left_on_map(view, item, "rocket"), aim or cell.step(direction)
    if view.board.at(cell).blocks:
        raise Refusal(f"{cell} is {view.board.at(cell)}. Pick floor or water.")
    if aim == cell or aim not in view.board:
        raise Refusal("Aim it at another cell of the map.")
    return Reading(
        f"{_word(row)} {cell} {direction_to(cell, aim) or aim}",
        f"The GM puts {a(one(row))} on {cell}, to fly through {aim} this turn.",
    )


def _remove(view: View, item: str, cell: Cell) -> Reading:
    row = _left_on_map(view, item, "grenade", "rocket")
    cells = [thing.cell for thing in view.explosives() if thing.item == row.id]
    if cell not in cells:
        there = f"Try {listed(map(str, cells[:9]), 'or')}." if cells else "There is none in play."
        raise Refusal(f"No {one(row)} is on {cell}. {there}")
    return Reading(f"remove {_word(row)} {cell}", f"The GM removes {a(one(row))} from {cell}.")


def _word(item: Item) -> str:
    """The inverse of `play.named`."""
    return item.id if item.slot == "main" else item.verb


_HP = f"{{hp:0-{MOST_HP}}}"
_REVIVED = f"{{hp:1-{MOST_HP}}}"
_ADDING = ("add", "give")
_EDITS: tuple[Edit | Shorthand, ...] = (
    Edit(f"hp {{seat}} {_HP}", "hp red 60", play.hp, check=_hp, never=_ADDING),
    Shorthand("kill {seat}", "hp {seat} 0"),
    Edit("[cell] {seat} {cell}", "cell red c4", Referee.place, check=_move, never=("from cell",)),
    Edit(
        "[item] {seat} {slot} {item}",
        "item red main shotgun",
        play.give,
        check=_give,
        also=(
            "[item] {seat} {item}",
            "[item] {seat} armor {item:slot}",  # "armor heavy" is the name of two slots.
            "remove {seat} {slot}",
        ),
    ),
    Shorthand("remove {seat} {item}", _take),
    Edit(
        "[ammo] {seat} {slot} {left:0-99}",
        "ammo red special 2",
        play.ammo,
        check=_ammo,
        also=("[ammo] {seat} {item} {left:0-99}",),
        never=_ADDING,
    ),
    Edit(
        "cooldown {seat} {turns:0-20}",
        "cooldown red 0",
        play.cooldown,
        check=_cooldown,
        also=("cooldown {seat} {item} {turns:0-20}",),
        never=_ADDING,
    ),
    Edit("cooldown {seat} {slot} {turns:0-20}", "", play.cooldown, check=_cooldown),
    Edit("stun {seat} {turns:0-9}", "stun red 2", play.stun, check=_stun, never=("add",)),
    *(Shorthand(f"{form} {{seat}}", "stun {seat} 0") for form in ("unstun", "stun none")),
    Shorthand("remove stun {seat}", "stun {seat} 0"),
    Edit(
        "[terrain] {cell} {terrain}",
        "terrain c4 wall",
        play.terrain,
        check=_terrain,
        also=("cell {cell} {terrain}",),
    ),
    Shorthand("remove {terrain} {cell}", _clear),
    Edit(
        f"revive {{seat}} {{cell}} {_REVIVED}",
        "revive red c4 50",
        play.revive,
        check=_revive,
        also=(f"revive [cell] [hp] {{seat}} {{cell}} {_REVIVED}", "revive [cell] {seat} {cell}"),
    ),
    Edit("resign {seat}", "resign red", play.resign, "{seat} resigns."),
    Edit("remove {item} {cell}", "remove grenade c4", play.remove, check=_remove),
    # An item's word could be anything, so these are read last.
    Edit(
        "{item} {cell} {turns:1-10}",
        "grenade c4 2",
        play.grenade,
        check=_grenade,
        also=("{item} {cell}",),
    ),
    Edit("{item} {cell} {direction}", "rocket c4 e", play.rocket, check=_rocket),
    Edit(
        "{item} {cell} {aim:cell}", "rocket c4 f6", play.rocket, check=_rocket, never=("from cell",)
    ),
)
_WORDS: Words = {
    FILLER: "add give gets turn turns fuse slot player",
    LINK: "heading flying toward towards through",
    KEYWORD: {
        "hp": "health hit-points",
        "cell": "move position teleport",
        "item": "items equip",
        "ammo": "ammunition uses shots hits charges",
        "stun": "stunned",
        "remove": "delete clear",
        "revive": "resurrect",
    },
    ITEM: {_NONE: "none nothing empty off"},
}


def _names(view: View, *, cells_first: bool = False) -> Words:
    items = item_words(view.rules.items.values())
    for words in items.values() if cells_first else ():
        words[:] = [word for word in words if not parse_cell(word.replace("-", ""))]
    return {ITEM: items, SLOT: SLOT_WORDS, GROUND: terrain_words(view.board.terrain)}


EDITS, _CELLS_FIRST = (
    Edits[View](*_EDITS, words=[EIGHT_WAYS, _WORDS], vet=_vet, names=names)
    for names in (_names, partial(_names, cells_first=True))
)


def check_edit(view: View, text: str) -> Reading:
    try:
        reading = EDITS.check(view, text)
    except _TooEarly:
        raise
    except Refusal as refusal:
        # M24 is a gun, and on a large map a cell too.
        try:
            reading = _CELLS_FIRST.check(view, text)
        except Refusal:
            raise refusal from None
    return replace(reading, text=reading.text.lower())


def apply_edit(state: State, text: str, dice: Dice) -> Resolved:
    edit, taken = EDITS.read(text)
    public, referee = view_of(state, None), Referee(state, dice)
    try:
        _vet(public, text.split()[0], taken)
        checked = edit.check(public, **taken) if edit.check else None
    except Refusal as refusal:
        return Resolution(state, [Edited(meaning=f"The edit no longer fits. {refusal}")])
    if checked:  # A resignation tells of itself.
        referee.announce(Edited(meaning=checked if isinstance(checked, str) else checked.meaning))
    edit.apply(referee, **taken)
    referee.end_phase()
    count_votes(referee)
    return referee.resolution()
