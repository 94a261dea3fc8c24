"""Overrides of the table's settings and the next round's rules."""

from bot.host.gm.ruling import Plan, Request
from bot.host.model import timing
from bot.host.play import decisions, orders, seats
from rules.game import Refusal
from rules.words import tokens


def settings(request: Request) -> Plan:
    sitting, table = request.sitting, request.sitting.table
    old, new = table.settings, table.settings.changed(sitting.game, request.override.options)
    if new.players < min(seats.headcount(sitting), old.players):
        raise Refusal(f"{seats.headcount(sitting)} seats are taken. Free some with `/gm kick`.")
    changes = "; ".join(new.described()[name] for name in request.override.options)

    def make() -> None:
        table.settings = new
        request.announce(f"changed the settings: {changes}")
        decision = table.decision
        if decision and timing.quiet_span(decision.deadline, new.quiet, new.timezone):
            reminder = decision.remind_at is not None
            before = decision.deadline
            decisions.set_deadline(sitting, before - sitting.now, reminder=reminder)
            table.extended += decision.deadline - before

    unguards = old.agreement and not new.agreement
    return Plan(f"change the settings: {changes}", make, needs_agreement=unguards, delays=True)


def alter(request: Request) -> Plan:
    sitting, game = request.sitting, request.sitting.game
    text = orders.without_mentions(sitting, request.override.text)
    old = sitting.next_rules()
    resets = tokens(text[:20]) in (["reset"], ["reset", "all"])
    new = game.settings_type() if resets else game.alter(old, text)
    altered = game.alterations(new)

    def make() -> None:
        sitting.table.next_rules = new.model_dump_json(exclude_defaults=True)
        now = "; ".join(line.rstrip(".") for line in altered) or "the usual rules"
        request.announce(f"altered the rules from the next round on. They are now: {now}")

    return Plan("alter the rules", make)
