"""Who is asked to respond (C9). Only public facts and standing choices are looked at."""

from collections.abc import Iterable, Mapping

from rules.attack.model import goals
from rules.attack.model.effects import Effect
from rules.attack.model.settings import LAST_STANDING
from rules.attack.model.state import Character, Firing, Item, Table
from rules.attack.model.targets import characters_reached, countered_by, firing_of, seats_reached
from rules.game import Seat


def asked_about(table: Table, items: Iterable[Item], hand_sizes: Mapping[Seat, int]) -> set[Seat]:
    """Nobody is asked about their own play, or with an empty hand."""
    asked = set()
    for item in items:
        concerned = table.seats if bears_on_a_win(table, item) else _concerned(table, item)
        for player in table.players:
            wants = player.asked == "always" or (
                player.asked == "concerned" and player.seat in concerned
            )
            if wants and player.seat != item.seat and hand_sizes[player.seat]:
                asked.add(player.seat)
    return asked


def _effects(table: Table, item: Item) -> list[Effect]:
    card = table.cards[item.step.card]
    if item.step.verb in ("event", "equip", "enter"):
        return [*card.on("played"), *card.on("always")]
    return []


def _concerned(table: Table, item: Item) -> list[Seat]:
    step = item.step
    if step.verb == "attack":
        return [each.controller for each in table.characters if each.name == step.target]
    if step.verb not in ("pot", "lay") and table.cards[step.card].text:
        return list(table.seats)
    firing = firing_of(item.seat, step)
    seats = []
    for effect in _effects(table, item):
        if effect.target:
            seats += seats_reached(table, effect, firing)
        elif countered := countered_by(table, effect, firing):
            seats.append(countered.seat)
    return seats


def bears_on_a_win(table: Table, item: Item) -> bool:
    step = item.step
    actor = table.find(step.card)
    if step.verb == "pot":
        return actor is not None and goals.would_win(table, actor, "pot")
    if step.verb == "attack":
        if not (actor and (foe := table.find(step.target))):
            return False
        return _decisive(table, actor, foe) or _decisive(table, foe, actor)
    wearer = table.find(step.target) if step.verb == "equip" else None
    if wearer and goals.would_win(table, wearer, "equipment"):
        return True
    firing = firing_of(item.seat, step)
    counters = (each for each in _effects(table, item) if not each.target and step.verb == "event")
    # Each once, or a pile of cards that counter several times over would take exponential time.
    for below in dict.fromkeys(countered_by(table, effect, firing) for effect in counters):
        is_lower = below and table.stack.index(below) < _height(table, item)
        if below and is_lower and bears_on_a_win(table, below):
            return True
    return any(_wins(table, effect, firing) for effect in _effects(table, item))


def _height(table: Table, item: Item) -> int:
    return table.stack.index(item) if item in table.stack else len(table.stack)


def _decisive(table: Table, winner: Character, loser: Character) -> bool:
    if goals.would_win(table, winner, "battles"):
        return True
    return loser.injured and (goals.would_win(table, winner, "kills") or _last_hope(table, [loser]))


def _last_hope(table: Table, doomed: list[Character]) -> bool:
    """Whether losing these characters would leave one side standing."""
    if table.goal != LAST_STANDING:
        return False
    starters = (each for each in table.characters if each.starter and not each.dead)
    return len({table.player(each.owner).team for each in starters if each not in doomed}) < 2


def _wins(table: Table, effect: Effect, firing: Firing) -> bool:
    if effect.action == "win" or effect.action.startswith("goal"):
        return True
    if effect.action in ("kill", "junk"):
        return _last_hope(table, characters_reached(table, effect, firing))
    return effect.action in ("pot", "power") and any(
        goals.would_win(table, each, effect.action, effect.amount)
        for each in characters_reached(table, effect, firing)
    )
