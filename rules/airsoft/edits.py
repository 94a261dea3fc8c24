"""Reads a GM's edit, judging only by the public view."""

from dataclasses import dataclass

from rules.airsoft import labels
from rules.airsoft.shop import kit_text, read_kit
from rules.airsoft.state import View
from rules.airsoft.vocabulary import BREAK, NUMBERS, PLACE_WORDS, lexicon, stream
from rules.game import Reading, Refusal, Seat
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
SECRET = ("give", "take", "wire", "unwire", "kit")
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
    edit = read_edit(public, text)
    return Reading(edit.text, edit.meaning, secret=edit.verb in SECRET)


def read_edit(public: View, text: str) -> Edit:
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
