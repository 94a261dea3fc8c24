"""Players going out, and the game coming to an end (C14, C15)."""

from collections.abc import Sequence
from typing import Any

from rules.attack import characters, goals
from rules.attack.run import Run
from rules.attack.settings import LAST_STANDING
from rules.attack.targets import CARD_VERBS
from rules.game import Outcome, Seat


def settle(run: Run) -> bool:
    """Puts out or crowns whoever the position calls for. Gives whether it did."""
    table = run.table
    if table.goal == LAST_STANDING:
        beaten = [seat for seat in table.seats if goals.has_lost_starters(table, seat)]
        if beaten:
            run.note("out", seats=tuple(beaten))
            put_out(run, beaten)
            return True
    added = goals.added_goals(table)
    met = [
        (character, goal)
        for character in table.characters
        if character.starter
        for goal in (table.goal, *(goal for seat, goal in added if seat == character.owner))
        if goals.meets(table, character, goal)
    ]
    if met:
        first, goal = met[0]
        _finish(run, [each.owner for each, _ in met], "goal met", card=first.name, goal=goal)
    return bool(met)


def win_by_card(run: Run, seats: Sequence[Seat], cause: str) -> None:
    if seats:
        _finish(run, seats, "won by card", card=cause)


def reach_turn_limit(run: Run) -> None:
    table = run.table
    scores = {side: goals.score(table, side) for side in table.sides}
    best = max(scores.values())
    leaders = [side[0] for side, score in scores.items() if score == best]
    _finish(run, leaders, "turn limit", amount=best, goal=table.goal)


def _finish(run: Run, seats: Sequence[Seat], what: str, **details: Any) -> None:
    table = run.table
    sides = {table.player(seat).team for seat in seats}
    winners = tuple(p.seat for p in table.players if p.team in sides and not p.resigned)
    draw = len(sides) > 1
    run.set(outcome=Outcome(winners, draw, turn_limit=what == "turn limit"))
    run.note(what, **details)
    run.note("drawn game" if draw else "won" if winners else "abandoned", seats=winners)


def resign(run: Run, seat: Seat) -> None:
    run.note("resigned", seat=seat)
    run.set_player(seat, resigned=True)
    put_out(run, [seat])


def put_out(run: Run, seats: Sequence[Seat]) -> None:
    contested = len(run.table.sides) > 1
    for seat in seats:
        _clear_away(run, seat)
    left = run.table.seats
    if not left or (contested and len(run.table.sides) == 1):
        _finish(run, left or seats, "last side" if left else "nobody left")


def _clear_away(run: Run, seat: Seat) -> None:
    table = run.table
    run.set_player(seat, out=True, owed=0, team_wish=(), goal_wish=None)
    played = [item.step for item in table.stack if item.seat == seat]
    run.junk([*run.hands[seat], *(step.card for step in played if step.verb in CARD_VERBS)])
    run.hands[seat] = []
    offers = tuple(card for card in table.offers if card.author != seat)
    run.set(
        stack=tuple(item for item in table.stack if item.seat != seat),
        window=tuple(asked for asked in table.window if asked != seat),
        firings=tuple(firing for firing in table.firings if firing.seat != seat),
        choosing=table.choosing and table.firings[0].seat != seat,
        hearing=None if table.hearing and table.hearing.firing.seat == seat else table.hearing,
        offers=offers,
        kept_out=tuple(card for card in table.kept_out if card.author != seat),
        ballot=tuple(card.name for card in offers if card.name in table.ballot),
    )
    for character in table.characters:
        if character.owner != seat:
            if character.controller == seat:
                run.set_character(character.name, controller=character.owner)
        elif character.dead:
            run.set_character(character.name, controller=seat)
            run.set(lasting=tuple(e for e in run.table.lasting if e.target != character.name))
        else:
            characters.junk(run, character, "")
    if table.turn.seat == seat:
        run.plan = []
        run.set_turn(over=True)
