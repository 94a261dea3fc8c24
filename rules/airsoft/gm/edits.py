"""A GM's edits. They are judged on the public view, so that no refusal tells a secret."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from rules.airsoft.model.events import AnyEvent, Edited
from rules.airsoft.model.kits import kit_text
from rules.airsoft.model.labels import lives
from rules.airsoft.model.state import State, View
from rules.airsoft.orders.names import NAME, in_full
from rules.airsoft.orders.shop import goods_named, read_kit
from rules.airsoft.play import edits as play
from rules.airsoft.play.referee import Referee
from rules.airsoft.play.turns import settle
from rules.dice import Dice
from rules.game import Reading, Refusal, Resolution, Seat
from rules.grid import Cell
from rules.kit.edits import Edit, Edits, Shorthand
from rules.kit.forms import KEYWORD, Values
from rules.kit.lexicon import LINK, Token, Words
from rules.kit.reports import name, names
from rules.kit.scanning import split
from rules.words import counted

# "set red damage 2" and "heal red to 5" give a total, where these edits take a change.
_A_TOTAL = ("set", "make", "is", "has", "to number", "at number")


def _vet(view: View, verb: str, taken: Values) -> None:
    if view.outcome:
        raise Refusal("The round is over. Undo its last step to change it.")
    if view.turn is None and verb != "resign":
        raise Refusal("The shop is still open. Until it closes, the only edit is `resign`.")
    living = [figure.seat for figure in view.field.living]
    if taken.get("seat") not in (None, *living):
        raise Refusal(f"Name one player on the board: {names(living, 'or')}.")
    if (cell := taken.get("cell")) and cell not in view.field.terrain.exits:
        raise Refusal(f"{cell} is an obstacle or off the board. Pick an open cell.")


def _move(view: View, seat: Seat, cell: Cell) -> None:
    if other := view.field.taken(seat).get(cell):
        raise Refusal(f"{name(other)} is on {cell}. Move them first.")


def _skip(view: View, seat: Seat) -> None:
    if view.turn and view.turn.seat != seat:
        raise Refusal(f"It is {name(view.turn.seat)}'s turn. Try `miss {seat} 1`.")


def _goods(verb: str, view: View, seat: Seat, goods: Sequence[Token]) -> Reading:
    typed = " ".join(word for token in goods for word in (*token.lead, token.word))
    return _with_goods(verb, view, seat, typed)


def _with_goods(verb: str, view: View, seat: Seat, typed: str) -> Reading:
    catalogue = view.catalogue
    if verb == "kit":
        named = kit_text(read_kit(catalogue, typed))
    elif (named := goods_named(catalogue, typed)) not in catalogue.item_named:
        if named not in catalogue.card_named:
            raise Refusal(f"{named} is no item or card. Change a class or weapon with `kit`.")
        if catalogue.card_named[named].harmful:
            raise Refusal(f"{named} acts when drawn, so nobody holds it. Use `damage`.")
    edit, taken = EDITS.read(text := f"{verb} {seat} {named}")
    return Reading(text, edit.meaning(taken), secret=True)


def _long_names(view: View) -> Words:
    """So that no keyword is found inside one, as in Take Cover. `_goods` reads the rest."""
    spelled = (spelling for spelling, _ in in_full(view.catalogue.entries))
    return {NAME: {NAME: [spelling for spelling in spelled if len(split(spelling)) > 1]}}


def _landmark(verb: str, place: str) -> Shorthand:
    def means(view: View, seat: Seat) -> str:
        cell = view.field.terrain.chest if place == "chest" else view.field[seat].spawn
        return f"{verb} {seat} {cell}"

    return Shorthand(f"{verb} {{seat}} {place}", means)


EDITS: Edits[View] = Edits(
    Edit(
        "[move] {seat} {cell}",
        "move red B4",
        play.move,
        "{seat} is moved to {cell}.",
        _move,
        never=("from",),
    ),
    Edit(
        "damage {seat} {number:1-99}",
        "damage red 2",
        play.damage,
        lambda seat, number: f"{name(seat)} loses {lives(number)}, where they stand.",
        also=("damage {seat} {number:1-99} lives",),
        never=_A_TOTAL,
    ),
    Edit(
        "heal {seat} {number:1-99}",
        "heal red 1",
        play.heal,
        lambda seat, number: f"{name(seat)} regains up to {lives(number)}.",
        also=("heal {seat} {number:1-99} lives",),
        never=_A_TOTAL,
    ),
    Edit(
        "miss {seat} {number:0-99}",
        "miss red 1",
        play.miss,
        lambda seat, number: f"{name(seat)} now has {counted(number, 'turn')} to miss.",
        also=("miss {seat} {number:0-99} turns",),
    ),
    Edit(
        "skip {seat}",
        "skip red",
        Referee.end_turn_of,
        "{seat}'s turn ends where it stands.",
        _skip,
        also=("skip {seat} turns",),
    ),
    Edit("chest full", "chest full", partial(play.chest, full=True), "The chest is now full."),
    Edit("chest empty", "chest empty", partial(play.chest, full=False), "The chest is now empty."),
    Edit(
        "wire {seat} {cell}",
        "wire red B4",
        play.wire,
        "{seat} gets a wire on {cell}.",
        secret=True,
        never=("from",),
    ),
    Edit(
        "unwire {seat} {cell}",
        "unwire red B4",
        play.unwire,
        "{seat} loses any wire on {cell}.",
        secret=True,
    ),
    Edit(
        "give {seat} {goods:words}",
        "give red Grenade",
        play.give,
        "{seat} gets {goods}.",
        partial(_goods, "give"),
        secret=True,
        never=("from",),
    ),
    Edit(
        "take {seat} {goods:words}",
        "take red Dive",
        play.take,
        "{seat} loses one {goods}, if they have it.",
        partial(_goods, "take"),
        secret=True,
        never=("to seat", "for seat"),
    ),
    Edit(
        "kit {seat} {goods:words}",
        "kit red Light, Pistol, Grenade",
        play.kit,
        "{seat}'s kit is now {goods}.",
        partial(_goods, "kit"),
        secret=True,
    ),
    Edit("resign {seat}", "resign red", play.resign, "{seat} resigns."),
    *(_landmark(v, place) for v in ("move", "wire", "unwire") for place in ("chest", "spawn")),
    words=[
        {
            LINK: "by",
            KEYWORD: {
                "move": "teleport",
                "damage": "hurt",
                "miss": "misses",
                "wire": "tripwire",
                "full": "fill refill",
                "lives": "life",
                "turns": "turn",
            },
        }
    ],
    vet=_vet,
    names=_long_names,
)


def check_edit(view: View, text: str) -> Reading:
    # In its usual form an edit may name anything, even a card called Give.
    with suppress(ValueError):
        if "goods" in (taken := EDITS.read(text)[1]):
            _vet(view, verb := text.split()[0], taken)
            return _with_goods(verb, view, taken["seat"], taken["goods"])
    return EDITS.check(view, text)


def apply_edit(state: State, text: str, dice: Dice) -> Resolution[State, AnyEvent]:
    edit, taken = EDITS.read(text)
    referee = Referee(state, dice)
    if edit.apply is not play.resign:  # That tells of itself.
        audience = (taken["seat"],) if edit.secret else None
        referee.announce(Edited(meaning=edit.meaning(taken), audience=audience))
    edit.apply(referee, **taken)
    settle(referee)
    return referee.resolution()
