"""The map in words, most important first."""

from collections.abc import Iterator, Sequence

from rules.airsoft import labels
from rules.airsoft.events import AirsoftEvent
from rules.airsoft.options import best_opening
from rules.airsoft.plan import Plan
from rules.airsoft.report import describe
from rules.airsoft.state import View
from rules.airsoft.status import status
from rules.airsoft.syntax import order_text


def sentences(view: View, events: Sequence[AirsoftEvent], plan: Plan | None) -> Iterator[str]:
    terrain = view.field.terrain
    lines = [f"Airsoft map, {terrain.width} by {terrain.height}.", *status(view)]
    if plan and plan.order:
        lines.append(f"Your plan: {order_text(plan.order)}.")
    for other in view.field.opponents(view.seat):
        if plan and (opening := best_opening(plan, other.seat)):
            chance = labels.odds_label(opening.odds)
            lines.append(f"Best shot at {other.seat.title()}: from {opening.cell}, {chance}.")
    lines += describe(events).brief
    spawns = (f"{figure.seat.title()} {figure.spawn}" for figure in view.field.living)
    lines.append(f"Spawns: {', '.join(spawns)}.")
    lines.append(f"Obstacles: {' '.join(map(str, sorted(terrain.obstacles))) or 'none'}.")
    return (line.replace("**", "").replace("`", "") for line in lines)
