"""Who owes a decision, and examples of how to answer it that are legal as they stand."""

from rules.arena.model.items import SHOOT, Item
from rules.arena.model.loadouts import fallback_loadout, loadout_text
from rules.arena.model.order import HOLD, Action, Step
from rules.arena.model.state import Rules, State, View
from rules.arena.play.behaviours import BEHAVIOURS, fault_of
from rules.arena.play.legality import Situation
from rules.game import Prompt, Shortcut
from rules.grid import DIRECTIONS, Cell, distance
from rules.words import offered

STARTER, SAME = "starter kit", "same as last round"

_TURN = "Up to one step, one attack and one special"


def prompt(state: State) -> Prompt:
    if state.turn:
        shortcuts = [Shortcut("Hold", HOLD)]
    else:
        shortcuts = [Shortcut("Starter kit", STARTER)]
        if any(entry.last_loadout for entry in state.entries.values()):
            shortcuts.append(Shortcut("Same as last round", SAME))
    return Prompt(
        key=f"turn {state.turn}" if state.turn else "loadouts",
        title=f"Turn {state.turn}" if state.turn else "Loadouts",
        turn=state.turn,
        must=tuple(state.cells()),
        hint=f"{_TURN}, in words or by taps, or `{HOLD}`."
        if state.turn
        else loadout_hint(state.rules),
        grace=True,
        shortcuts=tuple(shortcuts),
    )


def loadout_hint(rules: Rules) -> str:
    like = loadout_text(rules, fallback_loadout(rules))
    return f"Pick a main weapon, a heavy weapon, armor and a special, like `{like}`."


def hint(view: View) -> str:
    """With an example for each thing that this player can do now."""
    if not view.turn or view.outcome or view.seat is None or view.seat not in view.cells():
        return ""
    now = Situation.of(view, view.seat)
    step, gun = step_example(now), now.item(SHOOT)
    examples = {item: example(now, item) for item in view.rules.carried(now.player)}
    if step and gun and BEHAVIOURS[gun.does].at_player and not now.item_fault(gun, steps=True):
        step += f"; {examples.pop(gun).removesuffix(' after')}"
    return f"{_TURN}, like {offered(filter(None, (step, *examples.values(), HOLD)))}."


def step_example(now: Situation, goal: Cell | None = None) -> str:
    """Towards the goal, or else the nearest enemy."""
    x, y = goal or _nearest_enemy(now)
    steps = [step for step in map(Step, DIRECTIONS) if not now.step_fault(step)]
    gaps = {str(s): (s.end(now.origin).x - x) ** 2 + (s.end(now.origin).y - y) ** 2 for s in steps}
    return min(gaps, key=gaps.__getitem__, default="")


def example(now: Situation, item: Item, goal: Cell | None = None) -> str:
    """A use of the item, as near as can be to the goal or an enemy. "" if there is none."""
    behaviour, near = BEHAVIOURS[item.does], goal or _nearest_enemy(now)
    if now.item_fault(item):
        return ""
    if behaviour.at_player:
        target = min(now.enemies(), key=lambda seat: distance(near, now.cells[seat]))
        action = Action(item.verb, target, slot="armor" if behaviour.takes_slot else None)
        return f"{action} after" if fault_of(now, action) else str(action)
    cells = sorted(cells_in_range(now, item), key=lambda cell: distance(near, cell))
    actions = (Action(item.verb, cell=cell) for cell in cells)
    return next((str(action) for action in actions if not fault_of(now, action)), "")


def cells_in_range(now: Situation, item: Item) -> list[Cell]:
    """None if it is not aimed at cells."""
    if not BEHAVIOURS[item.does].at_cell:
        return []
    return now.board.around(now.origin, item.range or max(now.board.width, now.board.height))


def _nearest_enemy(now: Situation) -> Cell:
    return min(map(now.cells.__getitem__, now.enemies()), key=lambda at: distance(now.origin, at))
