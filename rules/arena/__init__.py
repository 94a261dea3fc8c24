"""Arena: four colours, secret orders, last one standing."""

from rules.arena.computer import COMPUTERS
from rules.arena.explain import rulebook
from rules.arena.explain.preview import preview
from rules.arena.explain.report import describe
from rules.arena.explain.status import prompt, status
from rules.arena.explain.summary import summary
from rules.arena.gm import alterations, edits
from rules.arena.model.events import ORIGINAL_FIELDS, PROSE_FIELDS, ArenaEvent
from rules.arena.model.settings import Settings, boards
from rules.arena.model.state import SEATS, State, View, view_of
from rules.arena.orders.checking import check, fallback
from rules.arena.orders.loadout_menus import slot_choices
from rules.arena.orders.menus import choices
from rules.arena.play.setup import setup, traits
from rules.arena.play.turns import resolve
from rules.game import Game

__all__ = ["GAME", "slot_choices"]

GAME: Game[State, View, ArenaEvent, Settings] = Game(
    id="arena",
    title="Arena",
    primer=rulebook.PRIMER,
    revision=1,
    seats=SEATS,
    min_players=2,
    usual_players=4,
    lasting_secrets=False,
    state_type=State,
    event_type=ArenaEvent,
    prose_fields=PROSE_FIELDS,
    original_fields=ORIGINAL_FIELDS,
    settings_type=Settings,
    setup=setup,
    prompt=prompt,
    view=view_of,
    choices=choices,
    check=check,
    fallback=fallback,
    resolve=resolve,
    check_edit=edits.check_edit,
    edit=edits.edit,
    describe=describe,
    status=status,
    living=lambda state: tuple(state.cells()),
    outcome=lambda state: state.outcome,
    slot_choices=slot_choices,
    preview=preview,
    computers=COMPUTERS,
    summary=summary,
    alter=alterations.alter,
    alterations=alterations.alterations,
    rulebook=rulebook.pages,
    edit_examples=edits.EXAMPLES,
    alter_examples=alterations.EXAMPLES,
    boards=boards,
    traits=traits,
)
