"""Winning conditions, and how near each side is to one (C14, C15)."""

from collections.abc import Sequence

from rules.attack.model import figures
from rules.attack.model.effects import MEASURES
from rules.attack.model.names import number, shown, word_set
from rules.attack.model.settings import LAST_STANDING, MONEY, Goal
from rules.attack.model.state import Character, Table
from rules.attack.orders.card_effects import MOST_AMOUNT
from rules.game import Refusal, Seat

_FILLER = word_set(
    "the a to is game of its use uses used won win pieces visited times first be set agree with"
)
_MEASURE_WORDS = {
    **{measure: measure for measure in MEASURES},
    "drugs": "pot",
    "drug": "pot",
    "pots": "pot",
    "battle": "battles",
    "kill": "kills",
    "locations": "visits",
    "visit locations": "visits",
    **dict.fromkeys(("money", "loot"), "loot"),
    **dict.fromkeys(("last standing", "standing", "last man standing"), "standing"),
}


def read_goal(written: Sequence[str]) -> Goal:
    words = [word for word in written if word not in _FILLER and word != "one"]
    counts = [value for word in written if (value := number(word)) is not None]
    phrase = " ".join(word for word in words if number(word) is None)
    measure = _MEASURE_WORDS.get(phrase)
    if phrase in ("drugs power", "pot power") and not counts:
        return Goal("pot", 0)
    if measure == "standing" or (measure == "loot" and not counts):
        return MONEY if measure == "loot" else LAST_STANDING
    if measure == "pot" and not counts:
        return Goal()
    if measure in MEASURES and len(counts) == 1 and 0 < counts[0] <= MOST_AMOUNT:
        return Goal(measure, counts[0])
    raise Refusal(
        f"{shown(written)} is not a goal. Try `goal drugs 3`, `goal drugs power`, `goal money`,"
        " `goal last standing`, or a number of battles, kills, equipment, power or visits:"
        " `goal battles 4`."
    )


def spell_goal(goal: Goal) -> str:
    named = {MONEY: "money", LAST_STANDING: "last standing", Goal("pot", 0): "drugs power"}
    measure = "drugs" if goal.measure == "pot" else goal.measure
    return f"goal {named.get(goal, f'{measure} {goal.number}')}"


def describe_goal(goal: Goal) -> str:
    if goal == MONEY:
        return "the Money Game (starters hold more than half of the loot)"
    if goal == LAST_STANDING:
        return "Last Standing (be the last side with a living starter)"
    if goal.measure == "pot":
        times = f"{goal.number} pot" if goal.number else "as much pot as its power"
        return f"the Drugs Game (a starter uses {times})"
    return f"{goal.number} {MEASURES[goal.measure]} on one starter"


def goals_of(table: Table, seat: Seat) -> list[Goal]:
    """The table's goal, then those that cards give this player."""
    return [table.goal, *(goal for holder, goal in added_goals(table) if holder == seat)]


def added_goals(table: Table) -> list[tuple[Seat, Goal]]:
    return [
        (seat, Goal(action.removeprefix("goal "), amount))
        for seat, action, amount in figures.card_goals(table)
    ]


def can_score(table: Table, character: Character) -> bool:
    """C14: only a starter can win, and only for its own side."""
    return character.starter and table.allied(character.owner, character.controller)


def progress(table: Table, character: Character, measure: str) -> int:
    if measure == "power":
        return figures.power(table, character)
    return {
        "pot": character.pot,
        "battles": character.battles,
        "kills": character.kills,
        "equipment": len(character.gear),
        "visits": len(character.visited),
        "loot": character.loot,
    }[measure]


def needed(table: Table, character: Character, goal: Goal) -> int:
    return goal.number or table.cards[character.name].power


def meets(table: Table, character: Character, goal: Goal, extra: int = 0) -> bool:
    """Whether a character meets a goal, or would with `extra` more."""
    if character.dead or not can_score(table, character) or goal == LAST_STANDING:
        return False
    if goal == MONEY:
        return 2 * (score(table, table.player(character.owner).team) + extra) > table.loot_total
    return progress(table, character, goal.measure) + extra >= needed(table, character, goal)


def would_win(table: Table, character: Character, measure: str, extra: int = 1) -> bool:
    goals = goals_of(table, character.owner)
    return any(meets(table, character, goal, extra) for goal in goals if goal.measure == measure)


def score(table: Table, side: Sequence[Seat]) -> int:
    """What counts at the turn limit."""
    starters = [each for each in table.characters if each.starter and each.owner in side]
    if table.goal == LAST_STANDING:
        return sum(not each.dead for each in starters)
    if table.goal == MONEY:
        starters = [each for each in starters if can_score(table, each)]
    return sum(progress(table, each, table.goal.measure) for each in starters)


def has_lost_starters(table: Table, seat: Seat) -> bool:
    return table.player(seat).started and not any(
        each.starter and each.owner == seat and not each.dead for each in table.characters
    )
