"""A GM's edits. They are judged on the public view, so that no refusal points to a hider."""

from rules.dice import Dice
from rules.game import Reading, Refusal, Resolution, Seat
from rules.grid import Cell
from rules.kit.edits import Edit, Edits, Shorthand
from rules.kit.forms import KEYWORD, Values
from rules.kit.lexicon import FILLER
from rules.kit.reports import name
from rules.snipr.model.events import AnyEvent, Edited
from rules.snipr.model.state import FITTINGS, Item, State, View
from rules.snipr.orders import places
from rules.snipr.orders.vocabulary import ITEM_WORDS
from rules.snipr.play import edits as play
from rules.snipr.play.referee import Referee
from rules.snipr.play.turns import end_turn
from rules.words import counted

MOST = 99
_A_RANGE = ("to",)


def _vet(view: View, verb: str, taken: Values) -> None:
    if view.outcome:
        raise Refusal("The round is over. Undo its last turn to edit it.")
    if (
        not view.turn
        and verb != "resign"
        and not (verb in ("set", "give", "take") and "item" in taken)
    ):
        raise Refusal("Until everyone has a start, only items and resignations can be edited.")
    for cell in [taken["cell"]] if "cell" in taken else taken.get("cells", ()):
        places.on_board(view, cell)
    if seat := taken.get("seat"):
        alive = places.seated(view, seat).alive
        if alive and verb == "revive":
            raise Refusal(f"{name(seat)} is alive. Use `move {seat} {taken['cell']}` to move them.")
        if not alive and verb not in ("revive", "grenade"):
            raise Refusal(f"{name(seat)} is out. Use `revive` with a cell first.")


def _footing(view: View, seat: Seat, cell: Cell) -> None:
    if cell in view.blocked() - {view.player(seat).cell}:
        raise Refusal(f"{places.obstacle(view, cell)} Pick a free cell.")


def _move(view: View, seat: Seat, cell: Cell) -> Reading | None:
    _footing(view, seat, cell)
    return EDITS.check(view, f"hide {seat} {cell}") if view.player(seat).hidden else None


def _reveal(view: View, seat: Seat) -> None:
    if not view.player(seat).hidden:
        raise Refusal(f"{name(seat)} is in plain view already.")


def _give(view: View, seat: Seat, item: Item, number: int = 1) -> str:
    count = view.player(seat).kit.count(item) + number
    if not 0 <= count <= MOST:
        raise Refusal(f"That count must stay between 0 and {MOST}.")
    return f"set {seat} {item} {count}"


def _fitting(view: View, seat: Seat, item: Item, *, installed: bool = False) -> None:
    if item not in FITTINGS:
        raise Refusal("Only a scope or a silencer is installed.")
    if (item in view.player(seat).installed) != installed:
        raise Refusal(
            f"{name(seat)} {'has no' if installed else 'already has a'} {item} installed."
        )


def _barricade(view: View, cells: tuple[Cell, ...]) -> None:
    for cell in cells:
        if cell in view.blocked():
            raise Refusal(f"{places.obstacle(view, cell)} Pick an empty cell.")
        if any(body.cell == cell for body in view.bodies):
            raise Refusal(f"{cell} has a body. Use `clear {cell}` first.")


def _clear(view: View, cells: tuple[Cell, ...]) -> None:
    for cell in cells:
        if cell not in (*view.barricades, *(body.cell for body in view.bodies)):
            raise Refusal(f"{cell} has no barricade or body to clear.")


def _defuse(view: View, cell: Cell) -> None:
    if not any(grenade.zone.covers(cell) for grenade in view.grenades):
        raise Refusal(f"No grenade is ticking in zone {view.board.zone_of(cell)}.")


EDITS: Edits[View] = Edits(
    Edit(
        "[move] {seat} {cell}",
        "move red E5",
        play.move,
        "Move {seat} to {cell}.",
        _move,
        never=("from",),
    ),
    Edit(
        "hide {seat} {cell}",
        "hide red E5",
        play.hide,
        "Hide {seat} on {cell}.",
        _footing,
        secret=True,
    ),
    Edit("reveal {seat}", "reveal red", play.reveal, check=_reveal, says="Reveal {seat}."),
    Edit(
        "[set] {seat} {item}s {number:0-99}",
        "set red bullets 5",
        play.count,
        lambda seat, item, number: f"Leave {name(seat)} with {counted(number, item)}.",
    ),
    Shorthand("give {seat} {item} {number?}", _give, "give red grenade"),
    Shorthand(
        "take {seat} {item} {number?}",
        lambda view, seat, item, number=1: _give(view, seat, item, -number),
        "take red flare",
    ),
    Edit(
        "[set] {seat} aim {number:0-99}",
        "set red aim 2",
        play.aim,
        lambda seat, number: f"Leave {name(seat)} with {counted(number, 'aim point')}.",
    ),
    Edit(
        "install {seat} {item}",
        "install red scope",
        play.install,
        "Install a {item} for {seat}.",
        _fitting,
    ),
    Edit(
        "uninstall {seat} {item}",
        "uninstall red scope",
        play.uninstall,
        "Take {seat}'s installed {item} away.",
        lambda view, seat, item: _fitting(view, seat, item, installed=True),
    ),
    Edit(
        "barricade {cells:cell+}",
        "barricade D4 D5",
        play.barricade,
        "Barricade {cells}.",
        _barricade,
        never=_A_RANGE,
    ),
    Edit(
        "clear {cells:cell+}",
        "clear D4",
        play.clear,
        "Clear {cells} of barricades and bodies.",
        _clear,
        also=("clear barricade {cells:cell+}",),
        never=_A_RANGE,
    ),
    Edit(
        "grenade {seat} {cell}",
        "grenade red E5",
        play.grenade,
        "Put a grenade in the zone of {cell}, to explode as {seat} next ends a turn.",
    ),
    Edit(
        "defuse {cell}",
        "defuse E5",
        play.defuse,
        "Defuse every grenade in the zone of {cell}.",
        _defuse,
        also=("defuse grenade {cell}",),
    ),
    Edit("kill {seat}", "kill red", play.kill, "Kill {seat}, leaving a body."),
    Edit(
        "revive {seat} {cell}",
        "revive red E5",
        play.revive,
        "Revive {seat} on {cell}, with whatever is left on their body.",
        _footing,
    ),
    Edit("resign {seat}", "resign red", play.resign, "{seat} resigns and leaves the board."),
    words=[
        {
            FILLER: "zone set",
            "item": ITEM_WORDS,
            KEYWORD: {
                "move": "teleport cell",
                "hide": "hidden",
                "reveal": "unhide",
                "kill": "dead",
                "install": "equip",
                "uninstall": "unequip",
                "revive": "resurrect",
                "barricade": "barricades build wall",
            },
        }
    ],
    vet=_vet,
)


def apply_edit(state: State, text: str, dice: Dice) -> Resolution[State, AnyEvent]:
    edit, taken = EDITS.read(text)
    referee = Referee(state, dice)
    if edit.secret:
        referee.announce(Edited(change=f"Put {name(taken['seat'])} somewhere secret."))
    elif edit.apply not in (play.resign, play.kill, play.reveal):  # These tell of themselves.
        referee.announce(Edited(change=edit.meaning(taken)))
    edit.apply(referee, **taken)
    if not any(referee.state.player(seat).alive for seat in referee.state.deciding):
        end_turn(referee)
    return referee.resolution()
