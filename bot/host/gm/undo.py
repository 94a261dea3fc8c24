"""Going back a turn or an edit."""

from bot.host import decisions, holds, rounds
from bot.host.gm.plan import Plan, Request
from bot.host.sitting import Sitting
from bot.host.steps import Step
from bot.host.table import Redo
from rules.game import Refusal
from rules.words import quote

SAME, NEW = "same", "new"


class NeedsDiceChoice(Refusal):
    """A turn can be undone in two ways, and the GM has not said which."""

    def __init__(self, title: str, position: int) -> None:
        super().__init__(
            f"Undo **{title}** how?\n"
            "**Same orders and dice** pauses the table, so that you can mend the position with "
            "`/gm set` and then `/gm resume`.\n"
            "**New orders and dice** has everyone order again, without knowing the rolls."
        )
        self.position = position


def _steps_to_undo(sitting: Sitting) -> list[Step]:
    """The latest step and, before it, any that would only play themselves again."""
    found = [sitting.step(sitting.round.position)]
    while found[-1].unattended:
        found.append(sitting.step(found[-1].parent))
    if found[-1].kind == "setup":
        raise Refusal("There is nothing to undo: this is the start of the round.")
    return found


def _drop_early_orders(sitting: Sitting) -> None:
    """They were meant for a later turn than the one that now comes next."""
    for chair in sitting.table.chairs.values():
        if chair.early_order and chair.player:
            dropped = quote(chair.early_order.text, 300)
            sitting.tell(chair.player, f"A GM undid a turn, so your order {dropped} is dropped.")
        chair.early_order, chair.orders_from = None, sitting.now


def undo(request: Request) -> Plan:
    sitting, how = request.sitting, request.override.text
    table, position = sitting.table, sitting.round.position
    over = table.phase != "playing"
    if table.phase == "signup":
        raise Refusal("The last round's table has broken up, so that round stands.")
    if over and sitting.game.lasting_secrets:
        raise Refusal("This round's seed and record are out, and its secrets with them. It stands.")
    if request.override.options.get("position", str(position)) != str(position):
        raise Refusal("The table has moved on since you asked. Use `/gm undo` again.")
    abandoned = over and sitting.game.outcome(sitting.state) is None
    steps = [] if abandoned else _steps_to_undo(sitting)
    is_turn = bool(steps) and steps[-1].kind == "turn" and not steps[-1].at_once
    if is_turn and how not in (SAME, NEW):
        raise NeedsDiceChoice(steps[-1].title, position)
    what = "the end of the round" if abandoned else "the last change to the position"
    if is_turn:
        manner = "the same orders and dice" if how == SAME else "new orders and new dice"
        what = f"{steps[-1].title}, to be played again with {manner}"

    def make() -> None:
        target = steps[-1].parent if steps else position
        new_hash = rounds.reopen(sitting) if over else ""
        sitting.round.position, sitting.state = target, sitting.snapshot(target)
        step = sitting.append(
            "undo",
            what=f"undid {what}",
            turn=sitting.game.prompt(sitting.state).turn,
            parent=target,
            undoes=[step.step for step in steps],
            seed_hash=new_hash,
        )
        request.announce(step.what, step=step)
        if new_hash:
            sitting.say(f"-# The old seed is out, so there is a new one. Its hash: `{new_hash}`")
        if is_turn:
            _drop_early_orders(sitting)
        decisions.follow_state(sitting, afresh=is_turn)
        sitting.redraw = True
        if is_turn and how == SAME:
            turn = steps[-1]
            sitting.decision.redo = Redo(
                seed=turn.seed, resolution=turn.resolution, orders=turn.orders, late=turn.late
            )
            holds.place(sitting, "gm")

    return Plan(f"undo {what}", make, needs_agreement=True, basis=position)
