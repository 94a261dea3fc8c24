"""Reading a whole order of steps, each judged on the position that the ones before it leave."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.attack.explain.phrases import AUTO, capital, say_safely, spell
from rules.attack.model import goals
from rules.attack.model.cards import INSTANT_TYPES
from rules.attack.model.state import Step
from rules.attack.orders.steps import held_card, no_verb, read_step, verb_of
from rules.attack.play.forecast import Forecast, after
from rules.attack.play.legality import legal_steps, obstacle
from rules.game import Refusal
from rules.words import literal, quote

MOST_STEPS = 150
_CARRIED_OVER = ("move", "lay", "place", "loot")
_SET_UP_HINTS = {
    "lay": "The board is being laid: `lay` your locations, or say `lay auto`.",
    "loot": "Loot is being laid: `loot 1`, or `loot auto`.",
    "place": "Starting characters are being placed: `place at 1`.",
}


@dataclass(frozen=True, slots=True)
class Plan:
    steps: tuple[Step, ...]
    said: tuple[str, ...]
    warnings: tuple[str, ...]
    forecast: Forecast
    """The position after the last step."""

    @property
    def meaning(self) -> str:
        return capital("; ".join(self.said)) + "."


def read_plan(forecast: Forecast, parts: Sequence[Sequence[str]]) -> Plan:
    if len(parts) > MOST_STEPS:
        raise Refusal(f"That order has too many parts. Send at most {MOST_STEPS} at a time.")
    stage = forecast.table.stage
    steps, said, warnings = [], [], []
    carried: str = "" if stage == "play" else stage
    for words in _one_token_each(parts) if stage == "loot" else parts:
        verb, rest = verb_of(words)
        if not (verb := verb or carried):
            raise no_verb(words)
        if stage != "play" and verb not in (stage, "play", "place"):
            raise Refusal(_SET_UP_HINTS[stage])
        if stage == "play" and verb == "loot":
            verb = "take"
        step = read_step(forecast, "loot" if stage == "loot" else verb, rest)
        if stage != "play" and step.verb != stage:
            raise Refusal(_SET_UP_HINTS[stage])
        if stage == "play" and step.target == AUTO and step.verb != "end":
            raise Refusal("On a turn, name the card and say where it goes.")
        if blocked := obstacle(forecast, step):
            if blocked.firm or forecast.sure:
                raise Refusal(f"{quote(spell(step))}: {blocked.reason}")
            warnings.append(
                f"{blocked.reason} {quote(spell(step))} is skipped unless that changes."
            )
        if step.verb == "end":
            warnings += _missed_chances(forecast)
        steps.append(step)
        said.append(say_safely(step, forecast.table))
        forecast = after(forecast, step)
        carried = verb if verb in _CARRIED_OVER or stage != "play" else ""
    return Plan(tuple(steps), tuple(said), tuple(warnings), forecast)


def _one_token_each(parts: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    """`loot 1 2 3` is three steps."""
    spread: list[Sequence[str]] = []
    for words in parts:
        rest = verb_of(words)[1]
        spread += [[word] for word in rest] if rest and all(map(str.isdigit, rest)) else [words]
    return spread


def _missed_chances(forecast: Forecast) -> list[str]:
    table = forecast.table
    if all(goal.measure != "pot" for goal in goals.goals_of(table, forecast.seat)):
        return []
    return [
        f"{literal(step.card)} could `use pot` before the turn ends."
        for step in legal_steps(forecast, ["pot"])
        if goals.can_score(table, table.character(step.card))
    ]


def is_complete(forecast: Forecast) -> bool:
    """Whether a set-up order has dealt with everything that it must (C3, C4)."""
    table, seat = forecast.table, forecast.seat
    unplaced = table.stage == "place" and any(not each.place for each in table.controlled(seat))
    return forecast.finished or not (unplaced or table.player(seat).owed)


def plays_an_instant(forecast: Forecast, words: Sequence[str]) -> bool:
    verb, rest = verb_of(words)
    return (
        verb == "play" and forecast.table.cards[held_card(forecast, rest)[0]].type in INSTANT_TYPES
    )
