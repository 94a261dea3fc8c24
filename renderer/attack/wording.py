"""The words around the board: its heading, what is pending, each tile's gist and the alt text."""

from renderer.attack.layout import things
from renderer.kit.alt import alt_text
from rules.attack.explain.phrases import describe_goal, say
from rules.attack.explain.status import NO_POT, character_line, lacks_pot
from rules.attack.model import board, goals
from rules.attack.model.cards import Card
from rules.attack.model.effects import Effect
from rules.attack.model.settings import LAST_STANDING, MONEY
from rules.attack.model.state import Table, View
from rules.grid import DIRECTION_NAMES
from rules.words import listed

_THINGS = {"pot": "pot", "loot": "loot", "gear": "equipment"}
_MOST_STACKED = 6
_WORDS = {
    "move": "moves you",
    "down": "downs",
    "stand": "wakes",
    "injure": "injures",
    "heal": "heals",
    "kill": "kills",
    "revive": "revives",
    "junk": "junks",
    "drop": "drop all",
    "power": "{amount:+} power",
    "speed": "{amount:+} move",
    "protect": "no attacks",
    "draw": "draw {amount}",
    "discard": "discard {amount}",
    "give": "give {amount}",
    "steal": "steal {amount}",
    "win": "win",
}
_PREFIXES = {"stops": "", "always": "", "pot": "pot: "}
_UNSAID = "has text"


def gist(card: Card) -> str:
    """A location's first effect in a word or two, with an ellipsis if the card says more."""
    if not card.effects:
        return "free text" if card.text else ""
    first = _one(card.effects[0])
    return first + ("…" if first != _UNSAID and (card.effects[1:] or card.text) else "")


def _one(effect: Effect) -> str:
    if effect.action not in _WORDS or effect.trigger not in _PREFIXES:
        return _UNSAID
    return _PREFIXES[effect.trigger] + _WORDS[effect.action].format(amount=effect.amount)


def title(table: Table) -> str:
    if table.outcome:
        winners = listed(seat.title() for seat in table.outcome.winners)
        if table.outcome.draw or not winners:
            return "A draw" if winners else "No winner"
        return f"{winners} {'wins' if len(table.outcome.winners) == 1 else 'win'}"
    if not table.turn.number:
        return "Setting up"
    return f"Turn {table.turn.number}: {table.turn.seat.title()}"


def goal_note(table: Table) -> str:
    goal = table.goal
    if goal in (MONEY, LAST_STANDING):
        return "Hold most of the loot" if goal == MONEY else "Last standing"
    if goal.measure == "pot":
        return f"Use {goal.number} pot" if goal.number else "Use pot up to your power"
    return f"First to {goal.number} {goal.measure}"


def pending(table: Table) -> list[str]:
    """Lines that must not be missed."""
    stack = [f"{item.seat.title()}: {say(item.step, table)}" for item in reversed(table.stack)]
    hidden = len(stack) - _MOST_STACKED
    lines = [*stack[:_MOST_STACKED], *([f"and {hidden} more"] if hidden > 0 else [])]
    return ["The stack, from the top", *lines] if stack else []


def small_print(view: View, tiles_are_named: bool) -> list[str]:
    table = view.table
    lines = [NO_POT] * lacks_pot(table)
    if not tiles_are_named:
        notes = (gist(table.cards[tile.card]) if tile.card else "" for tile in table.tiles)
        names = (
            f"{tile.name} ({note})" if note else tile.name
            for tile, note in zip(table.tiles, notes, strict=True)
        )
        lines.append(" · ".join(f"{place} {name}" for place, name in enumerate(names, 1)))
    lines += [
        f"Lying at {place}: {listed(tile.gear)}"
        for place, tile in enumerate(table.tiles, 1)
        if tile.gear
    ]
    added = goals.added_goals(table)
    for goal in dict.fromkeys(goal for _, goal in added):
        seats = listed(seat.title() for seat, each in added if each == goal)
        lines.append(f"{seats} can also win with {describe_goal(goal)}")
    lap = f" · Lap {table.turn.lap} of {table.settings.turn_limit}" if table.turn.lap else ""
    return [*lines, f"Deck {view.deck_size} · Junk {len(table.junk) + len(table.fresh_junk)}{lap}"]


def board_alt(view: View) -> str:
    table = view.table
    people = sorted(table.characters, key=lambda each: not each.starter)
    return alt_text(
        [
            f"ATTACK! board. {title(table)}. Goal: {goal_note(table)}.",
            *(f"{each.controller.title()}'s {character_line(table, each)}." for each in people),
            *(f"{line}." for line in pending(table)),
            *(_tile_in_words(table, place) for place in table.places),
        ]
    )


def _tile_in_words(table: Table, place: int) -> str:
    # Each tile was laid beside an earlier one, so these links give the whole shape.
    links = [
        f"has {other} to its {DIRECTION_NAMES[side]}"
        for side in board.SIDES
        if (other := board.neighbour(table, place, side)) and other < place
    ]
    lying = [f"{count} {_THINGS[what]}" for what, count in things(table.tile(place))]
    return f"{board.place_name(table, place)} {', '.join([*links[:1], *lying])}".strip() + "."
