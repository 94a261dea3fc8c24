"""The position in words, and the odds of an order."""

from rules.attack import agreements, battle, figures, goals
from rules.attack.decisions import owed_by
from rules.attack.forecast import Forecast, after, next_chance
from rules.attack.orders import read_order
from rules.attack.own_cards import card_line, card_text
from rules.attack.proposals import say_outcome
from rules.attack.spelling import place_name, say_safely
from rules.attack.state import Character, Step, Table, View
from rules.game import Refusal, Seat
from rules.words import counted, listed, literal


def condition(character: Character) -> list[str]:
    """Empty for a healthy character."""
    if character.dead:
        return ["dead"]
    down = "down" if character.down == 1 else f"down {character.down} turns"
    return [*([down] if character.down else []), *(["injured"] if character.injured else [])]


def standing(table: Table, character: Character) -> str:
    """How far a starter has got towards the table's goal."""
    measure = table.goal.measure
    if not character.starter or measure in ("standing", "loot"):
        return ""
    done = goals.progress(table, character, measure)
    return f"{measure} {done}/{goals.needed(table, character, table.goal)}"


def character_line(table: Table, character: Character) -> str:
    """Plain text."""
    facts = [
        "starter" if character.starter else "",
        "" if character.dead else f"power {figures.power(table, character)}",
        *condition(character),
        standing(table, character),
        f"{character.loot} loot" if character.loot else "",
        f"with {listed(character.gear)}" if character.gear else "",
    ]
    where = f" at {place_name(table, character.place)}" if character.place else ""
    return f"{character.name}{where}: {', '.join(filter(None, facts))}".removesuffix(": ")


def _player_line(view: View, seat: Seat) -> str:
    table = view.table
    player = table.player(seat)
    if player.out:
        return f"**{seat.title()}** is out."
    allies = [other.title() for other in player.team if other != seat]
    team = f", with {listed(allies)}" if allies else ""
    own = [
        literal(character_line(table, each)) for each in table.characters if each.controller == seat
    ]
    cards = counted(view.hand_sizes[seat], "card")
    return f"**{seat.title()}** ({cards}{team}). {'. '.join(own) or 'No character'}."


def status(view: View) -> list[str]:
    table = view.table
    lap = f"Lap {table.turn.lap} of {table.settings.turn_limit}" if table.turn.lap else "Setting up"
    lines = [f"{lap}. The goal is {goals.describe_goal(table.goal)}. Deck: {view.deck_size}."]
    lines += [
        f"{seat.title()} can also win with {goals.describe_goal(goal)}."
        for seat, goal in goals.added_goals(table)
    ]
    lines += [_player_line(view, player.seat) for player in table.players]
    for place, tile in enumerate(table.tiles, 1):
        tokens = [
            f"{count} {what}" for count, what in ((tile.pot, "pot"), (tile.loot, "loot")) if count
        ]
        if tokens or tile.gear:
            lines.append(
                literal(f"At {place_name(table, place)} lies {listed([*tokens, *tile.gear])}.")
            )
    return lines + _pending(table) + (_secrets(view) if view.seat else [])


def _pending(table: Table) -> list[str]:
    lines = [f"Awaiting approval, from {c.author.title()}: {card_line(c)}" for c in table.offers]
    if table.stack:
        items = (
            f"{item.seat.title()}: {say_safely(item.step, table)}" for item in table.stack[::-1]
        )
        lines.append(f"The stack, from the top. {'. '.join(items)}.")
    if hearing := table.hearing:
        lines.append(f"Being settled: {card_line(table.cards[hearing.firing.card])}")
        if hearing.proposal is not None:
            lines.append(f"Proposed: {say_outcome(hearing.proposal)}.")
    return lines


def _secrets(view: View) -> list[str]:
    lines = [f"Your hand: {listed(map(literal, view.hand)) or 'empty'}."]
    if view.plan:
        lines.append(f"Still to come in your order: {'; '.join(map(say_safely, view.plan))}.")
    if view.kept:
        lines.append(f"Your kept cards: {listed(literal(card.name) for card in view.kept)}.")
    asked = agreements.ASKED[view.table.player(view.seat).asked]
    return [*lines, f"You are asked to respond: {asked}."]


def walk(view: View, order: str) -> list[tuple[Table, Step]]:
    """Each step of an order, with the position that it is expected to start from."""
    try:
        read = read_order(view, order)
    except Refusal:
        return []
    early = read.kind == "turn" and not owed_by(view.table, view.seat)
    forecast = next_chance(view) if early else Forecast(view)
    steps = []
    for step in read.steps:
        steps.append((forecast.table, step))
        forecast = after(forecast, step)
    return steps


def preview(view: View, order: str) -> list[str]:
    lines = []
    for table, step in walk(view, order):
        if step.verb == "attack":
            lines.append(_odds(table, table.character(step.card), table.character(step.target)))
        elif step.verb in ("move", "enter") and (name := table.tile(step.place).card):
            if text := card_text(table.cards[name]):
                lines.append(f"{literal(name)}: {text}")
        elif step.verb == "pot" and goals.would_win(table, table.character(step.card), "pot"):
            lines.append("That pot wins the game, unless somebody stops it.")
    return list(dict.fromkeys(lines))


def _odds(table: Table, attacker: Character, defender: Character) -> str:
    wins, losses = battle.odds(table, attacker, defender)
    deaths = [
        f" Losing kills {literal(each.name)}." for each in (attacker, defender) if each.injured
    ]
    return (
        f"{literal(attacker.name)} against {literal(defender.name)}: wins {wins / 36:.0%},"
        f" loses {losses / 36:.0%}, fails 17%.{''.join(deaths)}"
    )
