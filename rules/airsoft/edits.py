"""A GM's edits. They are judged on the public view, so one that cannot apply does nothing."""

from dataclasses import dataclass, replace

from rules.airsoft import labels
from rules.airsoft.effects import add_card
from rules.airsoft.events import AirsoftEvent, Edited
from rules.airsoft.referee import Referee
from rules.airsoft.shop import kit_text, read_kit
from rules.airsoft.state import State, View, view, without
from rules.airsoft.turns import settle
from rules.airsoft.vocabulary import BREAK, NUMBERS, PLACE_WORDS, lexicon, stream
from rules.dice import Dice
from rules.game import Reading, Refusal, Resolution, Seat
from rules.grid import Cell, parse_cell
from rules.words import counted, listed, quote

_USAGE = {
    "move": "move red C4",
    "damage": "damage red 2",
    "heal": "heal red 1",
    "miss": "miss red 1",
    "skip": "skip red",
    "chest": "chest full",
    "give": "give red Grenade",
    "take": "take red Dive",
    "wire": "wire red C4",
    "unwire": "unwire red C4",
    "kit": "kit red Light, Pistol, Grenade",
    "resign": "resign red",
}
EXAMPLES = tuple(_USAGE.values())
_SYNONYMS = {"hurt": "damage", "teleport": "move", "resigns": "resign", "tripwire": "wire"}
_SECRET = ("give", "take", "wire", "unwire", "kit")
_FILLERS = {BREAK, *PLACE_WORDS, "the", "a", "an", "from", "by", "for", "is", "please", "edit"}
_UNITS = {"life", "lives", "turn", "turns"}


@dataclass(frozen=True, slots=True)
class Edit:
    verb: str
    seat: Seat = ""
    argument: str = ""

    @property
    def text(self) -> str:
        return " ".join(word for word in (self.verb, self.seat, self.argument) if word)

    @property
    def cell(self) -> Cell:
        cell = parse_cell(self.argument)
        assert cell is not None
        return cell

    @property
    def meaning(self) -> str:
        who, what = self.seat.title(), self.argument
        number = NUMBERS.get(what, 0)
        return {
            "move": f"{who} is moved to {what}.",
            "damage": f"{who} loses {labels.lives(number)}, where they stand.",
            "heal": f"{who} regains up to {labels.lives(number)}.",
            "miss": f"{who} now has {counted(number, 'turn')} to miss.",
            "skip": f"{who}'s turn ends where it stands.",
            "chest": f"The chest is now {what}.",
            "give": f"{who} gets {what}.",
            "take": f"{who} loses one {what}, if they have it.",
            "wire": f"{who} gets a wire on {what}.",
            "unwire": f"{who} loses any wire on {what}.",
            "kit": f"{who}'s kit is now {what}.",
            "resign": f"{who} resigns.",
        }[self.verb]


def check_edit(public: View, text: str) -> Reading:
    edit = _read(public, text)
    return Reading(edit.text, edit.meaning, secret=edit.verb in _SECRET)


def _read(public: View, text: str) -> Edit:
    if public.outcome:
        raise Refusal("The round is over. Undo its last step to change it.")
    words = stream(text)
    verbs = (at for at, word in enumerate(words) if _SYNONYMS.get(word, word) in _USAGE)
    if (at := next(verbs, None)) is None:
        raise Refusal(
            f"I can't read {quote(text)}. Try {listed((f'`{e}`' for e in EXAMPLES), 'or')}."
        )
    word = words.pop(at)
    verb = _SYNONYMS.get(word, word)
    wrong = Refusal(
        f"I can't read {quote(text)}. That edit goes like `{_USAGE[verb]}`, one at a time."
    )
    if public.turn is None and verb != "resign":
        raise Refusal("The shop is still open. Until it closes, the only edit is `resign`.")
    if verb == "chest":
        if (plain := _plain(words)) not in (["full"], ["empty"]):
            raise wrong
        return Edit(verb, argument=plain[0])
    living = [figure.seat for figure in public.field.living]
    named = [word for word in words if word in living]
    if len(named) != 1:
        raise Refusal(f"Name one player on the board, {listed(living, 'or')}: `{_USAGE[verb]}`.")
    words.remove(named[0])
    argument = _argument(public, verb, named[0], words)
    if argument is None:
        raise wrong
    return Edit(verb, named[0], argument)


def _plain(words: list[str]) -> list[str]:
    return [word for word in words if word not in _FILLERS and word not in _UNITS]


def _argument(public: View, verb: str, seat: Seat, words: list[str]) -> str | None:
    plain = _plain(words)
    if verb == "kit":
        return kit_text(read_kit(public.catalogue, " ".join(words)))
    if verb in ("give", "take"):
        return _goods(public, words)
    if verb == "skip" and public.turn and public.turn.seat != seat:
        raise Refusal(f"It is {public.turn.seat.title()}'s turn. Try `miss {seat} 1`.")
    if verb in ("skip", "resign"):
        return None if plain else ""
    if len(plain) != 1:
        return None
    if verb in ("damage", "heal", "miss"):
        number = NUMBERS.get(plain[0])
        return str(number) if number or (number == 0 and verb == "miss") else None
    terrain = public.field.terrain
    cell = {"chest": terrain.chest, "spawn": public.field[seat].spawn}.get(plain[0])
    if (cell := cell or parse_cell(plain[0])) is None:
        return None
    if cell not in terrain.floor:
        raise Refusal(
            f"{quote(plain[0].upper())} is an obstacle or off the board. Pick an open cell."
        )
    if verb == "move" and (other := public.field.taken(seat).get(cell)):
        raise Refusal(f"{other.title()} is on {cell}. Move them first.")
    return str(cell)


def _goods(public: View, words: list[str]) -> str | None:
    catalogue = public.catalogue
    for start, word in enumerate(words):
        if found := lexicon(catalogue).match(words, start):
            name, end = found
            if name not in catalogue.item_named and name not in catalogue.card_named:
                raise Refusal(f"{name} is no item or card. Change a class or weapon with `kit`.")
            if (card := catalogue.card_named.get(name)) and card.harmful:
                raise Refusal(f"{name} acts when drawn, so nobody holds it. Use `damage`.")
            return None if _plain(words[end:]) else name
        if word not in _FILLERS:
            break
    return None


def edit(state: State, text: str, dice: Dice) -> Resolution[State, AirsoftEvent]:
    ref = Referee(state, dice)
    change = _read(view(state, None), text)
    seat = change.seat
    if change.verb == "resign":
        ref.note("resigned", seat)
        ref.remove(seat)
        ref.end_if_decided()
    elif change.verb in _SECRET:
        ref.tell(Edited(meaning=change.meaning, audience=(seat,)))
        _edit_secrets(ref, change)
    else:
        ref.tell(Edited(meaning=change.meaning))
        _edit_field(ref, change)
    if change.verb in ("damage", "kit") and ref.out_of_lives(seat):
        ref.eliminate(seat, None, "")
        ref.end_if_decided()
    settle(ref)
    return ref.result()


def _edit_field(ref: Referee, change: Edit) -> None:
    seat, number = change.seat, NUMBERS.get(change.argument, 0)
    if change.verb == "chest":
        ref.update(field=replace(ref.field, chest_full=change.argument == "full"))
    elif change.verb == "move":
        ref.update_figure(seat, cell=change.cell)
    elif change.verb == "miss":
        ref.update_figure(seat, misses=number)
    elif change.verb == "skip":
        ref.end_turn_of(seat)
    else:
        by = number if change.verb == "damage" else -number
        ref.update_figure(seat, damage=max(ref.field[seat].damage + by, 0))


def _edit_secrets(ref: Referee, change: Edit) -> None:
    seat, name = change.seat, change.argument
    secrets, is_card = ref.secrets(seat), name in ref.state.catalogue.card_named
    if change.verb == "kit":
        kit = read_kit(ref.state.catalogue, name)
        ref.update_secrets(seat, kit=kit, items=kit.items)
    elif change.verb == "wire":
        ref.update_secrets(seat, wires=(*secrets.wires, change.cell))
    elif change.verb == "unwire":
        ref.update_secrets(seat, wires=tuple(cell for cell in secrets.wires if cell != change.cell))
    elif change.verb == "take":
        ref.update_secrets(
            seat, hand=without(secrets.hand, name), items=without(secrets.items, name)
        )
    elif is_card:
        add_card(ref, seat, name)
    else:
        ref.update_secrets(seat, items=(*secrets.items, name))
