"""The first position of a round: its map, and how each seat comes in (A1, A2)."""

from collections.abc import Mapping, Sequence

from rules.arena.model.generator import generate
from rules.arena.model.loadouts import loadout_of
from rules.arena.model.maps import Map, built_in, map_of
from rules.arena.model.settings import MOST_SEED, Settings, rules_of
from rules.arena.model.state import SEATS, Entry, Player, Rules, State
from rules.arena.play.referee import Resolved
from rules.dice import Dice
from rules.game import Refusal, Resolution, Seat
from rules.grid import Cell


def setup(
    seats: Sequence[Seat], settings: Settings, keepsakes: Mapping[Seat, str], dice: Dice
) -> Resolved:
    seated = [seat for seat in SEATS if seat in seats]
    if len(seated) < 2 or len(seated) != len(seats):
        raise Refusal("Arena is for two to four of Red, Green, Pink and Teal.")
    name, drawn = _choose_map(settings, dice)
    rules, starts = rules_of(settings, name), _starts(drawn, seated)
    state = State(
        rules=rules,
        board=drawn.board,
        turn=0,
        players=tuple(Player(seat, starts[seat], settings.hp) for seat in seated),
        closes_from=settings.closes_from,
        entries={seat: _entry(rules, starts[seat], keepsakes.get(seat, "")) for seat in seated},
    )
    return Resolution(state)


def _choose_map(settings: Settings, dice: Dice) -> tuple[str, Map]:
    if settings.own_map:
        return "Custom map", map_of(settings.own_map)
    if settings.generated:
        seed = dice.roll(MOST_SEED) if settings.seed is None else settings.seed
        return f"Generated, seed {seed}", generate(settings.generated, seed)
    name = settings.map or dice.pick(list(built_in()))
    if name not in built_in():
        raise Refusal("The chosen map is no longer built in. Choose another.")
    return name.title(), built_in()[name]


def _starts(drawn: Map, seats: Sequence[Seat]) -> dict[Seat, Cell]:
    """Each colour's own start, or a spare one where the map has none for it."""
    if len(drawn.starts) < len(seats):
        raise Refusal(
            f"The map has {len(drawn.starts)} starts for {len(seats)} players. "
            "Add starts to it, or choose another map."
        )
    spare = (cell for seat, cell in drawn.starts.items() if seat not in seats)
    return {seat: drawn.starts.get(seat) or next(spare) for seat in seats}


def _entry(rules: Rules, start: Cell, keepsake: str) -> Entry:
    try:
        return Entry(start, loadout_of(rules, keepsake))
    except ValueError:
        # There may be none, or it may name an item that is gone.
        return Entry(start)
