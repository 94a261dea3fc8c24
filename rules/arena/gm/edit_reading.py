"""Sorting the words of a GM's edit by what they name, in whatever order they were typed."""

from dataclasses import dataclass, field

from rules.arena.model.board import DOOR, FLOOR, WALL, WATER
from rules.arena.model.items import GRENADES, LAUNCHER, Slot
from rules.arena.orders.vocabulary import (
    FILLER,
    ITEM_WORDS,
    SEAT_WORDS,
    SLOT_WORDS,
    number,
    phrases,
    refuse_if_signed,
    synonyms,
)
from rules.game import Refusal, Seat
from rules.grid import Cell, parse_cell
from rules.words import direction, tokens, unknown, within_limit

SHAPES = {
    "hp": "hp red 60",
    "cell": "cell red c4",
    "item": "item red main shotgun",
    "ammo": "ammo red grenades 2",
    "cooldown": "cooldown red 0",
    "stun": "stun red 2",
    "terrain": "terrain c4 wall",
    "grenade": "grenade c4 2",
    "rocket": "rocket c4 e",
    "remove": "remove grenade c4",
    "revive": "revive red c4 50",
    "resign": "resign red",
}
_ADVICE = "Edits look like " + ", ".join(f"`{shape}`" for shape in SHAPES.values()) + "."

_KINDS = synonyms(
    {
        "hp": "hp health hitpoints",
        "cell": "cell move position teleport",
        "item": "item items give equip",
        "ammo": "ammo ammunition uses shots hits charges",
        "cooldown": "cooldown",
        "stun": "stun stunned",
        "terrain": "terrain",
        "remove": "remove delete clear",
        "revive": "revive resurrect",
        "resign": "resign resigns",
        "kill": "kill",
        "unstun": "unstun",
    }
)
_TERRAIN = {"floor": FLOOR, "wall": WALL, "water": WATER, "door": DOOR}
_NOTHING = ("none", "nothing", "empty", "off")
_FILLER = FILLER | {"set", "add", "put", "place", "make", "with", "has", "turn", "turns", "fuse"}
_FILLER |= {"heading", "towards", "toward", "through", "flying", "from", "gm"}
_KNOWN = {*_KINDS, *ITEM_WORDS, *SLOT_WORDS, "northeast", "northwest", "southeast", "southwest"}


@dataclass(slots=True)
class Said:
    """What an edit names. Applying it takes each thing, and anything left over is refused."""

    kind: str = ""
    seats: list[Seat] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    items: list[str | None] = field(default_factory=list)
    terrains: list[str] = field(default_factory=list)
    directions: list[str] = field(default_factory=list)

    def misshapen(self) -> Refusal:
        return Refusal(f"Write that as `{SHAPES[self.kind]}`, one edit at a time.")

    def refuse_leftovers(self) -> None:
        lists = (self.seats, self.cells, self.numbers, self.slots, self.items, self.terrains)
        if any(lists) or self.directions:
            raise self.misshapen()


def read_edit(text: str) -> Said:
    within_limit(text)
    refuse_if_signed(text)
    said, kinds = Said(), []
    for word in phrases(tokens(text), _KNOWN):
        if word in _KINDS:
            kinds.append(_KINDS[word])
        elif word in SEAT_WORDS:
            said.seats.append(SEAT_WORDS[word])
        elif word in SLOT_WORDS:
            said.slots.append(SLOT_WORDS[word])
        elif word in _TERRAIN:
            said.terrains.append(_TERRAIN[word])
        elif word in ITEM_WORDS or word in _NOTHING:
            said.items.append(ITEM_WORDS.get(word))
        elif cell := parse_cell(word):
            said.cells.append(cell)
        elif (count := number(word)) is not None:
            said.numbers.append(count)
        elif way := direction([word]):
            said.directions.append(way)
        elif word not in _FILLER:
            raise unknown(word, [*_KINDS, *_TERRAIN, *ITEM_WORDS, *SEAT_WORDS], _ADVICE)
        if word == "m24" and not _is_about_items(said, kinds):
            said.items.pop()
            said.cells.append(Cell(12, 23))
    said.kind = _kind(said, kinds)
    return said


def _is_about_items(said: Said, kinds: list[str]) -> bool:
    """M24 is a gun, and on a large map a cell too."""
    return bool(said.seats or kinds) and set(kinds) <= {"item", "ammo"}


def _kind(said: Said, kinds: list[str]) -> str:
    named = set(kinds) - ({"hp", "cell"} if "revive" in kinds else set())
    if said.terrains:
        named.discard("cell")
    if named == {"remove"} and len(said.terrains) == 1 and said.terrains != [FLOOR]:
        said.terrains = [FLOOR]
        return "terrain"
    if named == {"remove"} and said.seats and said.slots and not said.items:
        said.items = [None]
        return "item"
    if len(named) > 1:
        raise Refusal(f"Make one edit at a time. {_ADVICE}")
    if named <= {"kill", "unstun"} and named:
        said.numbers.append(0)
        return "hp" if "kill" in named else "stun"
    if named:
        return named.pop()
    if said.terrains:
        return "terrain"
    if said.seats and (said.items or said.slots):
        return "ammo" if said.numbers else "item"
    if said.seats and said.cells:
        return "cell"
    if said.items in ([GRENADES], [LAUNCHER]):
        return "grenade" if said.items.pop() == GRENADES else "rocket"
    raise Refusal(f"Say what to change. {_ADVICE}")
