"""The position in a few lines."""

from rules.airsoft.explain import phrases
from rules.airsoft.explain.odds import incoming
from rules.airsoft.model import labels
from rules.airsoft.model.plan import Plan
from rules.airsoft.model.state import Figure, View
from rules.words import counted, listed


def status(view: View) -> list[str]:
    field = view.field
    chest = f"The chest on {field.terrain.chest} is {'full' if field.chest_full else 'empty'}."
    lines = [f"{field.board.name}: {stage(view)}. {chest}", *map(_figure, field.figures)]
    return [*lines, *_secrets(view)] if view.secrets and not view.me.out else lines


def stage(view: View) -> str:
    if view.outcome:
        return "the round is over"
    if view.turn is None:
        return "the shop is open"
    waiting = view.window and f"waits for {listed(seat.title() for seat in view.window.asked)}"
    whose = f"{view.turn.seat.title()} {waiting or 'to play'}"
    return f"turn {view.turn.number} of {view.turn_limit}, {whose}"


def conditions(figure: Figure) -> list[str]:
    misses = [f"misses {counted(figure.misses, 'turn')}"] if figure.misses else []
    return [*misses, *labels.boost_labels(figure.boosts)]


def _figure(figure: Figure) -> str:
    name = f"**{figure.seat.title()}**"
    if figure.out:
        return f"{name} is out."
    facts = f"{figure.damage} damage taken, {figure.dealt} dealt, {counted(figure.cards, 'card')}"
    seen = f" Has used: {', '.join(figure.seen)}." if figure.seen else ""
    return f"{name} on {figure.cell}: {', '.join([facts, *conditions(figure)])}.{seen}"


def _secrets(view: View) -> list[str]:
    mine, entry, catalogue = view.mine, view.player_class, view.catalogue
    lines = [
        f"You are {entry.name}: speed {entry.speed}, "
        f"{entry.lives - view.me.damage} of {labels.lives(entry.lives)} left.",
        f"{view.weapon.name}: {phrases.weapon_label(view.weapon)}.",
        f"Your items: {labels.tally(mine.items) or 'none'}.",
        *(f"Card, {name}: {labels.effect_label(catalogue.effect(name))}." for name in mine.hand),
        *(
            f"When you spied, {seat.title()} had {phrases.kit_label(kit)}."
            for seat, kit in mine.scouted
        ),
    ]
    if mine.wires:
        lines.append(f"Your wires: {labels.tally(map(str, mine.wires))}.")
    if mine.autopass:
        lines.append("You pass in advance when attacked. `autopass off` undoes that.")
    return [*lines, *incoming(Plan.start(view))] if view.asked else lines
