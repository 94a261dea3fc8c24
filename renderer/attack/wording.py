"""The words around the board: its heading, what is pending, its legend and its alt text."""

from collections.abc import Sequence
from dataclasses import replace

from renderer.attack import icons
from renderer.attack.gist import gist
from renderer.attack.ground import THING_ICONS, moves_in
from renderer.attack.layout import things
from renderer.attack.pieces import power_badge
from renderer.kit import page, palette, symbols
from renderer.kit.alt import alt_text
from renderer.kit.page import ICON, Key
from rules.attack.explain.phrases import place_name, say
from rules.attack.explain.status import NO_POT, character_line, lacks_pot
from rules.attack.model import board, goals
from rules.attack.model.events import AttackEvent, Battle
from rules.attack.model.settings import LAST_STANDING, MONEY
from rules.attack.model.state import Table, View
from rules.grid import DIRECTION_NAMES
from rules.words import listed

_THINGS = {"pot": "pot", "loot": "loot", "gear": "equipment"}
_MOST_STACKED = 6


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
        lines.append(f"{seats} can also win with {goals.describe_goal(goal)}")
    lap = f" · Lap {table.turn.lap} of {table.settings.turn_limit}" if table.turn.lap else ""
    return [*lines, f"Deck {view.deck_size} · Junk {len(table.junk) + len(table.fresh_junk)}{lap}"]


def legend(table: Table, events: Sequence[AttackEvent]) -> list[Key]:
    """Only what is on show."""
    lying = {what for tile in table.tiles for what, _ in things(tile)}
    keys = [
        Key(page.on_floor(THING_ICONS[what](ICON - 2)), label)
        for what, label in _THINGS.items()
        if what in lying
    ]
    placed = [each for each in table.characters if each.place]
    if table.characters:
        keys.append(Key(power_badge("3"), "power"))
    if any(each.starter for each in table.characters):
        keys.append(Key(icons.starter_mark(ICON), "starter"))
    if any(each.injured for each in placed):
        keys.append(Key(icons.injury_mark(ICON - 4), "injured"))
    for state in ("down", "dead"):
        if one := next((each for each in placed if getattr(each, state)), None):
            bare = replace(one, starter=False, injured=False, loot=0)
            keys.append(Key(icons.piece(bare, "", ICON + 8), state))
    if any(isinstance(event, Battle) for event in events):
        keys.append(Key(page.on_floor(symbols.blast(ICON)), "battle"))
    for what, label in (("moved", "move"), ("sent", "sent by a card")):
        if any(move.what == what for move in moves_in(events, table)):
            arrow = symbols.sample(ICON, palette.INK, dashed=what == "sent", head=True)
            keys.append(Key(page.on_floor(arrow), label))
    return keys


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
    return f"{place_name(table, place)} {', '.join([*links[:1], *lying])}".strip() + "."
