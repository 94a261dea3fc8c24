"""Airsoft: run, shoot and run again, with secret kits, action cards and tripwires."""

from rules.airsoft import (
    alterations,
    computer,
    editing,
    edits,
    menus,
    orders,
    preview,
    prompts,
    report,
    rulebook,
    settings,
    status,
    summary,
    turns,
)
from rules.airsoft.events import ORIGINAL_FIELDS, PROSE_FIELDS, AirsoftEvent
from rules.airsoft.settings import Settings
from rules.airsoft.state import State, View, view
from rules.game import COLOURS, Game, Seat


def _traits(state: State, seat: Seat) -> dict[str, list[str]]:
    start = {"start": [str(state.field[seat].spawn)]}
    if seat not in state.secrets:
        return start
    kit = state.secrets[seat].kit
    return {"class": [kit.player_class], "weapon": [kit.weapon], **start}


GAME: Game[State, View, AirsoftEvent, Settings] = Game(
    id="airsoft",
    title="Airsoft",
    primer=rulebook.PRIMER,
    revision=1,
    seats=COLOURS[:4],
    min_players=2,
    usual_players=4,
    lasting_secrets=True,
    state_type=State,
    event_type=AirsoftEvent,
    prose_fields=PROSE_FIELDS,
    original_fields=ORIGINAL_FIELDS,
    settings_type=Settings,
    setup=turns.setup,
    prompt=prompts.prompt,
    view=view,
    choices=menus.choices,
    check=orders.check,
    fallback=orders.fallback,
    resolve=turns.resolve,
    check_edit=edits.check_edit,
    edit=editing.apply_edit,
    describe=report.describe,
    status=status.status,
    living=prompts.living,
    outcome=lambda state: state.outcome,
    preview=preview.preview,
    computers={"easy": computer.easy, "hard": computer.hard},
    alter=alterations.alter,
    alterations=alterations.alterations,
    rulebook=rulebook.rulebook,
    edit_examples=edits.EXAMPLES,
    alter_examples=alterations.EXAMPLES,
    summary=summary.summary,
    boards=settings.boards,
    traits=_traits,
)
