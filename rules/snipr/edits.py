"""Reads a GM's edit, judging only by the public view."""

from dataclasses import dataclass, replace

from rules import words
from rules.game import COLOURS, Reading, Refusal, Seat
from rules.grid import Cell, parse_cell
from rules.snipr import places, vocabulary
from rules.snipr.phrases import cell_list, name
from rules.snipr.state import FITTINGS, Item, View

_EXAMPLES = {
    "move": "move red E5",
    "hide": "hide red E5",
    "reveal": "reveal red",
    "set": "set red bullets 5",
    "give": "give red grenade",
    "take": "take red flare",
    "aim": "set red aim 2",
    "install": "install red scope",
    "uninstall": "uninstall red scope",
    "barricade": "barricade D4 D5",
    "clear": "clear D4",
    "grenade": "grenade red E5",
    "defuse": "defuse E5",
    "kill": "kill red",
    "revive": "revive red E5",
    "resign": "resign red",
}
EXAMPLES = tuple(_EXAMPLES.values())
MOST = 99

_VERBS = vocabulary.synonyms(
    {
        "move": "teleport cell",
        "hide": "hidden",
        "reveal": "unhide",
        "give": "",
        "take": "",
        "aim": "",
        "install": "equip",
        "uninstall": "unequip",
        "barricade": "barricades build wall",
        "clear": "",
        "defuse": "",
        "kill": "dead",
        "revive": "resurrect",
        "resign": "resigns",
    }
)
_FILLER = ("set", "put", "place", "to", "at", "on", "in", "from", "for", "the", "a", "an", "zone")
# Whether each edit takes a seat, cells, an item and a number.
_SHAPES = {
    **dict.fromkeys(("move", "hide", "revive", "grenade"), (True, True, False, False)),
    **dict.fromkeys(("reveal", "kill", "resign"), (True, False, False, False)),
    **dict.fromkeys(("barricade", "clear", "defuse"), (False, True, False, False)),
    **dict.fromkeys(("install", "uninstall"), (True, False, True, False)),
    **dict.fromkeys(("set", "give", "take"), (True, False, True, True)),
    "aim": (True, False, False, True),
}
_HELP = f"Edits look like {words.listed((f'`{example}`' for example in EXAMPLES), 'or')}."


@dataclass(frozen=True, slots=True)
class Edit:
    verb: str
    seat: Seat = ""
    cells: tuple[Cell, ...] = ()
    item: Item | None = None
    number: int = 0

    def __str__(self) -> str:
        if self.verb == "aim":
            return f"set {self.seat} aim {self.number}"
        if self.verb == "set":
            return f"set {self.seat} {self.item}s {self.number}"
        return " ".join(map(str, filter(None, (self.verb, self.seat, *self.cells, self.item))))


def parse_edit(text: str) -> Edit:
    verbs, seats, cells, items, numbers = [], [], [], [], []
    if any(sign in words.within_limit(text) for sign in "+-−"):
        raise Refusal("Leave out plus and minus signs: use `give`, `take` or `set`.")
    for word in words.tokens(text):
        if word in _VERBS:
            verbs.append(_VERBS[word])
        elif (seat := word.removesuffix("s")) in COLOURS:
            seats.append(seat)
        elif cell := parse_cell(word):
            cells.append(cell)
        elif word in vocabulary.ITEM_WORDS:
            items.append(vocabulary.ITEM_WORDS[word])
        elif word.isascii() and word.isdigit():
            numbers.append(int(word))
        elif word not in _FILLER:
            raise Refusal(
                f"{words.unknown(word, [*_VERBS, *vocabulary.ITEM_WORDS, *COLOURS])} {_HELP}"
            )
    if items == ["grenade"] and cells and verbs in ([], ["defuse"]):
        verbs, items = verbs or ["grenade"], []
    if verbs == ["clear", "barricade"]:
        verbs = ["clear"]
    verb = verbs[0] if verbs else "move" if cells else "set"
    if verb in ("give", "take") and not numbers:
        numbers = [1]
    several = len(cells) > 1 and verb not in ("barricade", "clear")
    if several or any(len(found) > 1 for found in (verbs, seats, items, numbers)):
        raise Refusal(f"Make one edit at a time. {_HELP}")
    if tuple(map(bool, (seats, cells, items, numbers))) != _SHAPES[verb]:
        raise Refusal(f"Write that edit like `{_EXAMPLES[verb]}`." if verbs else _HELP)
    item = items[0] if items else None
    return Edit(verb, "".join(seats), tuple(dict.fromkeys(cells)), item, sum(numbers))


def check_edit(view: View, text: str) -> Reading:
    edit = parse_edit(text)
    if view.outcome:
        raise Refusal("The round is over. Undo its last turn to edit it.")
    if not view.turn and edit.verb not in ("resign", "set", "give", "take"):
        raise Refusal("Until everyone has a start, only items and resignations can be edited.")
    for cell in edit.cells:
        places.on_board(view, cell)
    edit = _for_player(view, edit) if edit.seat else _for_cells(view, edit)
    return Reading(str(edit), meaning(edit), secret=edit.verb == "hide")


def _for_player(view: View, edit: Edit) -> Edit:
    player, who = places.seated(view, edit.seat), name(edit.seat)
    if edit.verb == "revive" and player.alive:
        raise Refusal(f"{who} is alive. Use `move {edit.seat} {edit.cells[0]}` to move them.")
    if edit.verb not in ("revive", "grenade") and not player.alive:
        raise Refusal(f"{who} is out. Use `revive {edit.seat}` with a cell first.")
    if edit.verb == "reveal" and not player.hidden:
        raise Refusal(f"{who} is in plain view already.")
    if edit.verb in ("move", "hide", "revive"):
        if (cell := edit.cells[0]) in view.blocked() - {player.cell}:
            raise Refusal(f"{places.obstacle(view, cell)} Pick a free cell.")
        if player.hidden:
            return replace(edit, verb="hide")
    if edit.verb in ("install", "uninstall"):
        if edit.item not in FITTINGS:
            raise Refusal("Only a scope or a silencer is installed.")
        if (edit.item in player.installed) == (edit.verb == "install"):
            has = "already has a" if edit.verb == "install" else "has no"
            raise Refusal(f"{who} {has} {edit.item} installed.")
    if edit.verb in ("give", "take"):
        change = edit.number if edit.verb == "give" else -edit.number
        edit = replace(edit, verb="set", number=player.kit.count(edit.item) + change)
    if not 0 <= edit.number <= MOST:
        raise Refusal(f"That count must stay between 0 and {MOST}.")
    return edit


def _for_cells(view: View, edit: Edit) -> Edit:
    bodies = [body.cell for body in view.bodies]
    for cell in edit.cells:
        if edit.verb == "barricade" and cell in view.blocked():
            raise Refusal(f"{places.obstacle(view, cell)} Pick an empty cell.")
        if edit.verb == "barricade" and cell in bodies:
            raise Refusal(f"{cell} has a body. Use `clear {cell}` first.")
        if edit.verb == "clear" and cell not in (*view.barricades, *bodies):
            raise Refusal(f"{cell} has no barricade or body to clear.")
        if edit.verb == "defuse" and not any(g.zone.covers(cell) for g in view.grenades):
            raise Refusal(f"No grenade is ticking in zone {view.board.zone_of(cell)}.")
    return edit


def meaning(edit: Edit) -> str:
    who, cells = name(edit.seat), cell_list(edit.cells)
    return {
        "move": f"Move {who} to {cells}.",
        "hide": f"Hide {who} on {cells}.",
        "reveal": f"Reveal {who}.",
        "set": f"Leave {who} with {words.counted(edit.number, str(edit.item))}.",
        "aim": f"Leave {who} with {words.counted(edit.number, 'aim point')}.",
        "install": f"Install a {edit.item} for {who}.",
        "uninstall": f"Take {who}'s installed {edit.item} away.",
        "barricade": f"Barricade {cells}.",
        "clear": f"Clear {cells} of barricades and bodies.",
        "grenade": f"Put a grenade in the zone of {cells}, to explode as {who} next ends a turn.",
        "defuse": f"Defuse every grenade in the zone of {cells}.",
        "kill": f"Kill {who}, leaving a body.",
        "revive": f"Revive {who} on {cells}, with whatever is left on their body.",
        "resign": f"{who} resigns and leaves the board.",
    }[edit.verb]
