"""SNIPR v4, by Tom Cooks (tomcooks.com): snipers who take turns, hide and toss coins."""

from rules.game import Game, Seat
from rules.snipr import alterations, computers, edits, settings, turns
from rules.snipr.editing import apply_edit
from rules.snipr.events import PROSE_FIELDS, AnyEvent
from rules.snipr.menus import choices
from rules.snipr.preview import preview
from rules.snipr.reading import check
from rules.snipr.report import describe
from rules.snipr.rulebook import PRIMER, rulebook
from rules.snipr.settings import Settings
from rules.snipr.state import State, View, view_of
from rules.snipr.status import status
from rules.snipr.summary import summary


def _traits(state: State, seat: Seat) -> dict[str, list[str]]:
    player = state.player(seat)
    return {
        "start": [str(player.start)] if player.start else [],
        "turn order": [str(state.players.index(player) + 1)],
    }


GAME: Game[State, View, AnyEvent, Settings] = Game(
    id="snipr",
    title="SNIPR",
    primer=PRIMER,
    revision=1,
    seats=settings.SEATS,
    min_players=2,
    usual_players=4,
    lasting_secrets=True,
    state_type=State,
    event_type=AnyEvent,
    prose_fields=PROSE_FIELDS,
    settings_type=Settings,
    setup=turns.setup,
    prompt=turns.prompt,
    view=view_of,
    choices=choices,
    check=check,
    fallback=turns.fallback,
    resolve=turns.resolve,
    check_edit=edits.check_edit,
    edit=apply_edit,
    describe=describe,
    status=status,
    living=lambda state: tuple(player.seat for player in state.living),
    outcome=lambda state: state.outcome,
    preview=preview,
    computers={"easy": computers.easy, "hard": computers.hard},
    alter=alterations.alter,
    alterations=alterations.alterations,
    rulebook=rulebook,
    edit_examples=edits.EXAMPLES,
    alter_examples=alterations.EXAMPLES,
    summary=summary,
    traits=_traits,
)
