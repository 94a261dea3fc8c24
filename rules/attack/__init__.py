"""ATTACK!, a card brawl in which the players write their own cards."""

from rules.attack.computer import hard as computer
from rules.attack.explain import preview, report, rulebook, status
from rules.attack.gm import alterations, edits
from rules.attack.model.events import ORIGINAL_FIELDS, PROSE_FIELDS, AttackEvent
from rules.attack.model.settings import Settings, amend
from rules.attack.model.state import State, View, view_of
from rules.attack.orders import menus, own_cards
from rules.attack.orders import prompt as prompts
from rules.attack.orders import reading as orders
from rules.attack.play import turns as engine
from rules.game import COLOURS, Game, Keeping, Seat


def _traits(state: State, seat: Seat) -> dict[str, list[str]]:
    table = state.table
    position = [player.seat for player in table.players].index(seat) + 1
    starters = [each.name for each in table.characters if each.starter and each.owner == seat]
    return {"starter": starters, "start": [f"position {position}"]}


GAME: Game[State, View, AttackEvent, Settings] = Game(
    id="attack",
    title="ATTACK!",
    primer=rulebook.PRIMER,
    revision=2,
    seats=COLOURS,
    min_players=1,
    usual_players=4,
    lasting_secrets=True,
    state_type=State,
    event_type=AttackEvent,
    prose_fields=PROSE_FIELDS,
    original_fields=ORIGINAL_FIELDS,
    settings_type=Settings,
    setup=engine.start,
    prompt=prompts.prompt,
    view=view_of,
    choices=menus.choices,
    check=orders.check,
    fallback=computer.fallback,
    resolve=engine.resolve,
    check_edit=edits.check_edit,
    edit=edits.edit,
    describe=report.describe,
    status=status.status,
    living=lambda state: state.table.seats,
    outcome=lambda state: state.table.outcome,
    preview=preview.preview,
    computers={"random": computer.random_player, "easy": computer.easy, "hard": computer.hard},
    alter=alterations.alter,
    alterations=alterations.alterations,
    rulebook=rulebook.rulebook,
    edit_examples=edits.EXAMPLES,
    alter_examples=alterations.EXAMPLES,
    summary=report.summary,
    amend=amend,
    keeping=Keeping(own_cards.lend, own_cards.remind),
    traits=_traits,
)
