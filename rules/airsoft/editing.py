"""Applies a checked edit. One that a secret makes pointless does nothing, and says nothing."""

from dataclasses import replace

from rules.airsoft.edits import SECRET, Edit, read_edit
from rules.airsoft.effects import add_card
from rules.airsoft.events import AirsoftEvent, Edited
from rules.airsoft.referee import Referee
from rules.airsoft.shop import read_kit
from rules.airsoft.state import State, view, without
from rules.airsoft.turns import settle
from rules.airsoft.vocabulary import NUMBERS
from rules.dice import Dice
from rules.game import Resolution


def apply_edit(state: State, text: str, dice: Dice) -> Resolution[State, AirsoftEvent]:
    ref = Referee(state, dice)
    change = read_edit(view(state, None), text)
    seat = change.seat
    if change.verb == "resign":
        ref.note("resigned", seat)
        ref.remove(seat)
        ref.end_if_decided()
    elif change.verb in SECRET:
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
