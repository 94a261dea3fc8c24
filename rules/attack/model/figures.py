"""A character's power, move and other figures, with every card in play counted."""

from collections import Counter
from collections.abc import Iterator

from rules.attack.model.cards import Card
from rules.attack.model.effects import Effect
from rules.attack.model.memo import remembered
from rules.attack.model.state import Character, Firing, Table
from rules.attack.model.targets import characters_reached, seats_reached
from rules.game import Seat


def sources(table: Table, character: Character) -> list[Card]:
    """The cards that speak for a character: itself, its working equipment (C11), its location."""
    names = [character.name, *(() if character.down else character.gear)]
    if character.place and (location := table.tile(character.place).card):
        names.append(location)
    return [table.cards[name] for name in names]


def _steady(table: Table, action: str) -> Iterator[tuple[Effect, Firing]]:
    for character in table.characters:
        for card in () if character.dead else sources(table, character):
            for effect in card.effects:
                if effect.trigger == "always" and effect.action.startswith(action):
                    yield effect, Firing(card.name, "always", character.controller, character.name)


@remembered
def _lasting(table: Table, action: str) -> Counter[str]:
    amounts: Counter[str] = Counter()
    for each in table.lasting:
        if each.action == action:
            amounts[each.target] += each.amount
    return amounts


@remembered
def _steady_bonuses(table: Table, action: str) -> Counter[str]:
    """By character. Effects that reach the same characters are added up first."""
    places = {each.name: each.place for each in table.characters}
    bonuses: Counter[str] = Counter()
    amounts: Counter[object] = Counter()
    samples: dict[object, tuple[Effect, Firing]] = {}
    for effect, firing in _steady(table, action):
        target = effect.target
        if target == "it":
            bonuses[firing.subject] += effect.amount or 1
            continue
        here = target.endswith("here") and places[firing.subject]
        reach: object = (target, firing.seat, here, "other" in target and firing.subject)
        samples[reach] = effect, firing
        amounts[reach] += effect.amount or 1
    for reach, (effect, firing) in samples.items():
        for each in characters_reached(table, effect, firing):
            bonuses[each.name] += amounts[reach]
    return bonuses


def bonus(table: Table, character: Character, action: str) -> int:
    return _lasting(table, action)[character.name] + _steady_bonuses(table, action)[character.name]


def power(table: Table, character: Character) -> int:
    return max(0, table.cards[character.name].power + bonus(table, character, "power"))


def defence(table: Table, character: Character) -> int:
    """C11: a downed character defends with the die alone."""
    return 0 if character.down else power(table, character)


def move(table: Table, character: Character) -> int:
    if not character.standing:
        return 0
    full = max(0, table.cards[character.name].move + bonus(table, character, "speed"))
    return min(full, 1) if character.injured else full


def draws(table: Table, seat: Seat) -> int:
    steady = sum(
        effect.amount
        for effect, firing in _steady(table, "draws")
        if seat in seats_reached(table, effect, firing)
    )
    return max(0, 1 + steady + _lasting(table, "draws")[seat])


def card_goals(table: Table) -> list[tuple[Seat, str, int]]:
    """The winning conditions that cards have added, as (seat, action, number)."""
    goals = [(each.target, each.action, each.amount) for each in table.lasting]
    goals += [
        (seat, effect.action, effect.amount)
        for effect, firing in _steady(table, "goal")
        for seat in seats_reached(table, effect, firing)
    ]
    return [goal for goal in dict.fromkeys(goals) if goal[1].startswith("goal")]
