"""The receipt's lines: the odds of an order, and what threatens the cell where it ends."""

from collections.abc import Iterator

from rules.arena.explain.exposure import Exposure, LineOfFire
from rules.arena.explain.forecast import Forecast, Threat, forecast
from rules.arena.explain.odds import Guard, Odds, kill_chance, odds
from rules.arena.explain.phrases import one
from rules.arena.model.state import Grenade, View
from rules.game import Seat
from rules.kit.reports import names


def preview(view: View, order: str) -> list[str]:
    if (expected := forecast(view, order)) is None:
        return []
    return [
        *_bounce(view, expected),
        *(text for line in expected.lines for text in _attack(view, line)),
        *_together(view, expected),
        *(_threat(view, expected, threat) for threat in expected.threats),
        *_closing(view, expected),
        _sight(view, expected),
    ]


def percent(chance: float) -> str:
    """Rounded, but never to 0% or 100%: those mean impossible and certain."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def exposure_odds(view: View, exposure: Exposure) -> Odds:
    guard = _guard(view, exposure.seat)
    return odds(exposure.volley, guard) if exposure.volley else Odds(1, guard.hp, 1)


def _guard(view: View, seat: Seat) -> Guard:
    return Guard.of(view.player(seat), view.rules)


def _figures(view: View, exposure: Exposure) -> str:
    if exposure.volley is None:
        return "certain death"
    hit, mean, kill = exposure_odds(view, exposure)
    return f"{percent(hit)} to hit, {mean:.1f} damage on average, {percent(kill)} to kill"


def _when(view: View, turn: int) -> str:
    return {0: "this turn", 1: "next turn"}.get(turn - view.turn, f"on turn {turn}")


def _bounce(view: View, expected: Forecast) -> Iterator[str]:
    for seat, cell in view.cells().items():
        if seat != view.seat and cell in expected.path:
            yield f"If {seat.title()} stays on {cell}, you bounce and stand on {expected.stop}."
            return


def _attack(view: View, line: LineOfFire) -> Iterator[str]:
    target = line.action.target
    heading = f"**{line.item.name}** at {target.title() if target else line.aim}"
    if not line.clear:
        yield f"{heading}: no chance if they stay put."
        return
    if line.harmless:
        return
    aimed = next((each for each in line.exposures if each.seat == target), None)
    if aimed:
        late = f", landing {_when(view, aimed.turn)}" if aimed.turn > view.turn else ""
        part = "" if aimed.direct else " (blast only)"
        yield f"{heading}{part}{late}, if they stay put: {_figures(view, aimed)}."
    elif target:
        yield f"{heading}: 0% to hit if everyone stays put, as someone is in the way."
    elif not line.exposures:
        yield f"{heading}: hurts nobody if everyone stays put."
    elif set(line.others) != {view.seat} or not line.leaves:
        yield f"{heading}, if everyone stays put:"
    for each in line.exposures:
        # What the order leaves on the map is listed among the threats to its own player.
        if each is not aimed and not (each.seat == view.seat and line.leaves):
            who = "⚠️ You are" if each.seat == view.seat else f"{each.seat.title()} is"
            where = "in the line of fire" if each.direct and each.volley else "in the blast"
            late = f" {_when(view, each.turn)}" if each.turn > view.turn else ""
            yield f"{who} {where}{late}: {_figures(view, each)}."


def _together(view: View, expected: Forecast) -> Iterator[str]:
    """A weapon and a special at one player: the first wears the armor for the second."""
    for seat in view.cells():
        volleys = [
            each.volley
            for line in expected.lines
            for each in line.exposures
            if each.seat == seat != view.seat and each.volley and each.turn == view.turn
        ]
        if len(volleys) > 1 and (chance := kill_chance(_guard(view, seat), *volleys)):
            yield f"Both together: {percent(chance)} to kill {seat.title()}."


def _threat(view: View, expected: Forecast, threat: Threat) -> str:
    source, exposure = threat.source, threat.exposure
    whose = "Your" if source.owner == view.seat else "The"
    comes = "arrives" if exposure.direct else "bursts nearby"
    what = f"{one(view.rules.items[source.item])} on {source.cell} "
    what += "explodes" if isinstance(source, Grenade) else comes
    harm = "certain death"
    if exposure.volley:
        _, mean, kill = exposure_odds(view, exposure)
        harm = f"{mean:.1f} damage on average, {percent(kill)} to kill you"
    return f"⚠️ {whose} {what} {_when(view, exposure.turn)}. On {expected.path[-1]}: {harm}."


def _closing(view: View, expected: Forecast) -> Iterator[str]:
    end = expected.path[-1]
    for turn in (view.turn, view.turn + 1):
        if view.board.ring(end) < view.closed_rings(turn):
            damage = view.rules.closing_damage
            yield f"⚠️ The closing arena does {damage} damage on {end} {_when(view, turn)}."
            return


def _sight(view: View, expected: Forecast) -> str:
    seen = (seat for seat, at in view.cells().items() if seat != view.seat and at in expected.sight)
    return f"In sight of {expected.path[-1]} as things stand: {names(seen) or 'nobody'}."
