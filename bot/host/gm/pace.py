"""Overrides of when things happen."""

from bot.host.gm.ruling import Plan, Request
from bot.host.model.settings import parse_level
from bot.host.play import decisions, holds, rounds, seats, turns
from rules import durations
from rules.game import Refusal
from rules.words import listed


def start(request: Request) -> Plan:
    sitting, table = request.sitting, request.sitting.table
    if table.phase == "playing":
        raise Refusal("A round is already in play.")
    level = request.override.text and parse_level(sitting.game, request.override.text)
    fill = [level] * (table.settings.players - seats.headcount(sitting)) if level else []
    if not any(chair.user for chair in table.chairs.values()):
        raise Refusal("No person has a seat yet. `/join` first.")
    if seats.headcount(sitting) + len(fill) < sitting.game.min_players:
        raise Refusal(
            f"{sitting.game.title} needs {sitting.game.min_players} players. Wait for more, or "
            "fill the free seats with the `computers` option."
        )

    def make() -> None:
        table.computers += fill
        holds.release(sitting, "gm")
        request.announce("started the round")
        rounds.start(sitting)

    return Plan("start the round", make)


def pause(request: Request) -> Plan:
    if "gm" in request.sitting.table.holds:
        raise Refusal("The table is already paused. `/gm resume` sets it going.")

    def make() -> None:
        holds.place(request.sitting, "gm")
        request.announce("paused the table")

    return Plan("pause the table", make, delays=True)


def resume(request: Request) -> Plan:
    sitting = request.sitting
    if not sitting.table.holds:
        raise Refusal("The table is not paused.")

    def make() -> None:
        holds.release(sitting, *sitting.table.holds)
        request.announce("set the clock going again")

    return Plan("resume", make)


def extend(request: Request) -> Plan:
    sitting, table = request.sitting, request.sitting.table
    seconds = durations.parse_span(request.override.text)
    ends = table.phase_ends if table.phase == "break" else sitting.decision.deadline
    if ends is None:
        raise Refusal("This break has no deadline to extend.")

    def make() -> None:
        if table.decision:
            reminder = table.decision.remind_at is not None
            decisions.set_deadline(sitting, ends + seconds - sitting.now, reminder=reminder)
        else:
            table.phase_ends = table.settings.after(ends, seconds)
        table.extended += seconds
        request.announce(f"extended the deadline by {durations.spoken(seconds)}")

    return Plan(f"extend the deadline by {durations.spoken(seconds)}", make, delays=True)


def resolve(request: Request) -> Plan:
    sitting = request.sitting
    decision, owing = sitting.decision, decisions.owing(sitting)
    without = f", without waiting for {listed(map(str.title, owing))}" if owing else ""

    def make() -> None:
        if decision.redo:
            holds.release(sitting, "gm")
        request.announce(f"resolved {decision.prompt.title} now{without}")
        turns.play(sitting, cut_short=True)

    wish = f"resolve {decision.prompt.title} now"
    return Plan(wish, make, needs_agreement=not decision.redo, basis=decision.id)


def end(request: Request) -> Plan:
    sitting = request.sitting
    if request.override.text != "round":

        def close() -> None:
            request.announce("closed the table")
            rounds.close(sitting)

        warning = "This closes the table for good, and any round in play has no result."
        return Plan("close the table", close, needs_agreement=True, warning=warning)

    sitting.require_play()

    def abandon() -> None:
        request.announce("ended the round")
        rounds.finish(sitting)

    return Plan(
        "end this round with no result",
        abandon,
        needs_agreement=True,
        warning="This ends the round with no result, and reveals its seed and its secrets.",
        basis=sitting.round.number,
    )
