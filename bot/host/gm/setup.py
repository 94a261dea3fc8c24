"""Overrides of the table's settings and the next round's rules."""

from bot.host.gm.ruling import Motion, Ruling
from bot.host.model import timing, zones
from bot.host.model.posts import Post
from bot.host.play import decisions, names, seats
from rules.game import Refusal
from rules.words import tokens


def settings(motion: Motion) -> Ruling:
    sitting, table = motion.sitting, motion.sitting.table
    old, new = table.settings, table.settings.changed(sitting.game, motion.override.options)
    if new.players < min(seats.headcount(sitting), old.players):
        raise Refusal(f"{seats.headcount(sitting)} seats are taken. Free some with `/gm kick`.")
    changes = "; ".join(new.described()[name] for name in motion.override.options)

    def make() -> Post:
        table.settings = new
        motion.announce(f"changed the settings: {changes}")
        decision = table.decision
        if decision and timing.quiet_span(decision.deadline, new.quiet, new.timezone):
            before = decision.deadline
            decisions.move_deadline(sitting, before - sitting.now)
            table.extended += decision.deadline - before
        clock = f" {zones.local_time(new.timezone, sitting.now)}"
        return sitting.post(
            "Done." + clock * bool({"timezone", "quiet"} & {*motion.override.options})
        )

    unguards = old.agreement and not new.agreement
    return Ruling(f"change the settings: {changes}", make, needs_agreement=unguards, delays=True)


def alter(motion: Motion) -> Ruling:
    sitting, game = motion.sitting, motion.sitting.game
    text = names.without_mentions(sitting, motion.override.text)
    old = sitting.next_rules()
    resets = tokens(text[:20]) in (["reset"], ["reset", "all"])
    new = game.settings_type() if resets else game.alter(old, text)
    altered = game.alterations(new)

    def make() -> None:
        sitting.table.next_rules = new.model_dump_json(exclude_defaults=True)
        now = "; ".join(line.rstrip(".") for line in altered) or "the usual rules"
        motion.announce(f"altered the rules from the next round on. They are now: {now}")

    return Ruling("alter the rules", make)
