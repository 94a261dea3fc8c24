"""Lines that several posts share."""

from collections.abc import Iterable, Mapping

from bot.host.model import timing
from bot.host.model.posts import Button, lines, mention
from bot.host.model.sitting import Sitting
from bot.host.model.steps import Step
from bot.host.model.table import Chair, Table
from rules.game import AnyGame, Outcome, Seat, visible
from rules.words import listed, literal

SCORES_SHOWN = 15


def holder(table: Table, chair: Chair) -> str:
    """Who plays a seat, as plain text."""
    if chair.player is not None:
        return table.names.get(chair.player, "")
    return f"{chair.computer} computer" if chair.computer else "open seat"


def seat_name(table: Table, seat: Seat, chair: Chair) -> str:
    return f"**{seat.title()}** ({literal(holder(table, chair))})"


def hint(sitting: Sitting, seat: Seat | None, user: int | None) -> str:
    """How to answer, for one player's eyes: where the game can, with examples of their own."""
    own = seat in sitting.living_chairs() and sitting.game.hint(sitting.view(seat, user))
    return own or sitting.decision.prompt.hint


def due(sitting: Sitting) -> str:
    """The deadline, to end a sentence with. A stopped clock has none."""
    return "" if sitting.table.holds else f", due {timing.stamp(sitting.decision.deadline)}"


def rolls_button(first: int, last: int) -> Button:
    return Button(label="Every roll", action="rolls", ref=first, arg=str(last))


def result(sitting: Sitting, outcome: Outcome | None, chairs: Mapping[Seat, Chair]) -> str:
    number = sitting.round.number
    if outcome is None:
        return f"## Round {number} ends with no result"
    names = listed(seat_name(sitting.table, seat, chairs[seat]) for seat in outcome.winners)
    limit = " at the turn limit" if outcome.turn_limit else ""
    if not outcome.winners:
        return f"## Round {number} ends with no winner{limit}"
    if outcome.draw:
        return f"## 🤝 {names} draw round {number}{limit}"
    return f"## 🏆 {names} win{'s' * (len(outcome.winners) == 1)} round {number}{limit}"


def scores(table: Table) -> str:
    ranked = sorted(table.scores.items(), key=lambda item: (-item[1].won, -item[1].drew))
    rows = [
        f"{literal(table.names.get(user, ''))}: {score.won} won, {score.drew} drawn, "
        f"{score.lost} lost"
        for user, score in ranked[:SCORES_SHOWN]
    ]
    return lines("**Scores**", rows) if rows else ""


def story(
    game: AnyGame, steps: Iterable[Step], seat: Seat | None = None, *, full: bool = False
) -> list[str]:
    """What these steps show to a seat or to the public, under a heading for each turn."""
    told: list[str] = []
    heading = None
    for step in steps:
        body = list(step.report)
        if full or (seat and any(seat in (event.get("audience") or ()) for event in step.events)):
            report = game.describe(visible(step.happenings(game), seat))
            body = list(report.full if full else report.brief)
        if step.late:
            body.insert(0, f"⌛ No order came from {listed(map(str.title, step.late))}.")
        if step.kind == "undo":
            body, heading = [f"⚖️ A GM {step.what}."], None
        if body and step.title and step.turn != heading:
            heading = step.turn
            told.append(f"**{step.title}**")
        told += body
    return told


def opening(sitting: Sitting, setup: Step) -> list[str]:
    table, game = sitting.table, sitting.game
    players = [
        f"{seat.title()}: {mention(user) if (user := chair.player) else holder(table, chair)}"
        for seat, chair in (sitting.ending or table).chairs.items()
    ]
    altered = game.alterations(game.settings_type.model_validate(setup.rules))
    return [
        f"## {game.title}, round {sitting.round.number}",
        " · ".join(players),
        *(["**Altered rules**", *altered] if altered else []),
        f"-# The dice are sealed. Their seed's hash: `{setup.seed_hash}`",
    ]
