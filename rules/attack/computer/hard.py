"""The player that weighs every step."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from rules.attack.computer.fallback import fallback
from rules.attack.computer.judgement import WIN, appeal, attack_worth, effects_worth, shortlist
from rules.attack.model import goals
from rules.attack.model.cards import Card
from rules.attack.model.decisions import owed_by
from rules.attack.model.order import Order, spell, spell_all
from rules.attack.model.state import Character, Firing, Step, Verb, View
from rules.attack.model.targets import firing_of
from rules.attack.play.characters import triggered
from rules.attack.play.forecast import Forecast, after
from rules.attack.play.legality import INSTANT_VERBS, legal_spreads

# Attacks come both before and after the move (C8).
ROUTINE: tuple[Verb, ...] = (
    *("lay", "enter", "equip", "event", "take", "pot"),
    *("attack", "move", "take", "pot", "attack"),
)
_WORTH_A_CARD = 0.6
_WORTH_A_RESPONSE = 4.0


def _options(forecast: Forecast, verbs: Sequence[Verb]) -> list[Step]:
    return shortlist(legal_spreads(forecast, verbs))


def ballot(view: View, objects: Callable[[Card], bool]) -> str:
    cards = (card for card in view.table.to_judge(view.seat) if not card.text)
    return str(Order("ballot", votes=tuple((card.name, not objects(card)) for card in cards)))


def without_free_text(view: View) -> View:
    """Locations stay while the board is laid, as every one drawn must be laid."""
    if view.table.stage != "play":
        return view
    return replace(view, hand=tuple(card.name for card in view.held() if not card.text))


def hard(view: View, rng: Random) -> str:
    match owed_by(view.table, view.seat):
        case "turn":
            return take_turn(view, rng, ROUTINE)
        case "ballot":
            return ballot(view, _is_overwhelming)
        case "place":
            forecast, steps = Forecast(view), []
            while not forecast.is_set_up:
                steps.append(_best(forecast, _options(forecast, ["place"]), rng)[1])
                forecast = after(forecast, steps[-1])
            return spell_all(steps)
        case "window":
            now = Forecast(without_free_text(view))
            options = _options(now, INSTANT_VERBS)
            if options and (best := _best(now, options, rng))[0] >= _WORTH_A_RESPONSE:
                return f"{spell(best[1])}; pass"
    return fallback(view, rng)


def _is_overwhelming(card: Card) -> bool:
    return card.power > 9 or any(
        effect.action == "win" or (effect.action == "pot" and effect.amount > 1)
        for effect in card.effects
    )


def take_turn(view: View, rng: Random, routine: Sequence[Verb]) -> str:
    forecast = Forecast(without_free_text(view))
    steps: list[Step] = []
    for verb in routine:
        while options := _options(forecast, [verb]):
            worth, step = _best(forecast, options, rng)
            if worth <= 0:
                break
            steps.append(step)
            forecast = after(forecast, step)
    return spell_all([*steps, Step("end")])


def _best(forecast: Forecast, options: Sequence[Step], rng: Random) -> tuple[float, Step]:
    if options[0].verb == "lay":
        return 1, options[0]
    scored = [(_worth(forecast, step), rng.random(), step) for step in options]
    worth, _, step = max(scored, key=lambda each: each[:2])
    return worth, step


def _worth(forecast: Forecast, step: Step) -> float:
    table, seat = forecast.table, forecast.seat
    match step.verb:
        case "event":
            effects = table.cards[step.card].effects
            return effects_worth(table, seat, effects, firing_of(seat, step)) - _WORTH_A_CARD
        case "equip":
            wearer = table.character(step.target)
            firing = Firing(step.card, "always", seat, wearer.name)
            worth = effects_worth(table, seat, table.cards[step.card].effects, firing)
            return min(worth, WIN / 50) + 0.5 + wearer.starter
        case "enter" | "place":
            there = after(forecast, step).table
            character: Character = replace(there.character(step.card), place=0)
            return 10 + table.cards[step.card].power + appeal(there, character, step.place)
        case "move":
            mover = table.character(step.card)
            return appeal(table, mover, step.place) - appeal(table, mover, mover.place) - 0.05
        case "attack":
            return attack_worth(table, step)
        case "pot" | "take":
            actor = table.character(step.card)
            if goals.can_score(table, actor):
                return 1
            if _starter_nearby(forecast, actor):
                return -1
            # Using it up keeps it from others, which is worth only a small price.
            firings = triggered(table, step.verb, actor)
            return 0.5 + sum(
                effects_worth(table, seat, table.cards[each.card].on("pot"), each)
                for each in firings
            )
    return 0


def _starter_nearby(forecast: Forecast, actor: Character) -> bool:
    """Whether one of the same side's starters could want what is here."""
    table = forecast.table
    return any(
        each.starter and each.place == actor.place and table.allied(forecast.seat, each.controller)
        for each in table.characters
        if not each.dead
    )
