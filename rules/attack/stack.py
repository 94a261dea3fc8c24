"""The stack and its response windows (C9)."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.attack import battle, board, characters
from rules.attack.concerns import asked_about
from rules.attack.events import Shown
from rules.attack.forecast import Forecast, declared, newcomer
from rules.attack.legality import (
    Obstacle,
    action_obstacle,
    invocable,
    obstacle,
    wearer_obstacle,
)
from rules.attack.run import Run
from rules.attack.state import Firing, Item, Step
from rules.attack.targets import CARD_VERBS, aim_options, chooser, firing_of
from rules.game import Seat

STACKED_VERBS = (*CARD_VERBS, "attack", "pot", "invoke")


def blocked(run: Run, seat: Seat, step: Step) -> Obstacle | None:
    return obstacle(Forecast(run.view(seat)), step)


def skip(run: Run, seat: Seat, step: Step, why: Obstacle) -> None:
    # Private, as it may name a card that is still in the hand.
    run.note("skipped", audience=(seat,), step=step, text=_as_stored(why.reason))


def _as_stored(reason: str) -> str:
    """Links are broken when an event is told, so that how they are broken changes no replay."""
    return re.sub("(?<!@)\N{ZERO WIDTH SPACE}", "", reason)


def declare(run: Run, seat: Seat, steps: Sequence[Step]) -> int:
    """Stacks steps up to the first that cannot be taken yet, and gives how many.

    The first goes on top, so that what is declared together resolves in the order written.
    """
    run.actor = seat
    items: list[Item] = []
    for step in steps:
        if step.verb not in STACKED_VERBS or blocked(run, seat, step):
            break
        run.table = declared(run.table, step)
        if step.verb in CARD_VERBS:
            run.hands[seat].remove(step.card)
            run.events.append(
                Shown(actor=seat, why="played", card=run.table.cards[step.card], step=step)
            )
        elif step.verb == "pot":
            step = replace(step, place=run.table.character(step.card).place)
        items.insert(0, Item(seat, step))
    run.set(stack=(*run.table.stack, *items))
    return len(items)


def respond(run: Run, seat: Seat, steps: Sequence[Step]) -> None:
    """Cards played out of turn. Playing one is that player's answer to an open window."""
    left = list(steps)
    while left := left[declare(run, seat, left) :]:
        if why := blocked(run, seat, left[0]):
            skip(run, seat, left[0], why)
        left.pop(0)
    run.set(window=tuple(asked for asked in run.table.window if asked != seat))


def open_window(run: Run) -> None:
    table = run.table
    fresh = [item for item in table.stack if not item.offered]
    asked = asked_about(table, fresh, {seat: len(hand) for seat, hand in run.hands.items()})
    run.set(stack=tuple(replace(item, offered=True) for item in table.stack))
    if asked:
        run.open_decision(window=tuple(s for s in table.seats if s in asked or s in table.window))
        for item in reversed(fresh):
            if item.step.verb not in CARD_VERBS:
                run.actor = item.seat
                run.note("declared", seat=item.seat, step=item.step)


def resolve_top(run: Run) -> None:
    item = run.table.stack[-1]
    seat, step = item.seat, item.step
    run.actor = seat
    run.set(stack=run.table.stack[:-1])
    if why := _spoiled(run, item):
        run.note("fizzled", seat=seat, step=step, text=_as_stored(why))
        run.junk([step.card] if step.verb in CARD_VERBS else [])
        return
    if step.verb == "attack":
        _battle(run, item)
    elif step.verb == "pot":
        run.set_tile(step.place, pot=run.table.tile(step.place).pot - 1)
        characters.use_pot(run, run.table.character(step.card), 1, "")
    elif step.verb == "invoke":
        holder = next(c for c in run.table.characters if step.card in (c.name, *c.gear))
        run.set(firings=(Firing(step.card, "invoked", seat, holder.name),))
    elif step.verb == "lay":
        run.table = board.with_tile(run.table, seat, step)
    else:
        _bring_into_play(run, seat, step)
        run.set(firings=(*run.table.firings, firing_of(seat, step)))


def _spoiled(run: Run, item: Item) -> str | None:
    """What has happened since it was declared that leaves it nothing to do."""
    table, seat, step = run.table, item.seat, item.step
    if step.verb == "equip":
        return wearer_obstacle(table, seat, step.target)
    if step.verb == "invoke":
        return None if step.card in invocable(table, seat) else "It is out of action."
    if step.verb == "event" and (effect := chooser(table.cards[step.card].effects)):
        targets, _ = aim_options(table, replace(firing_of(seat, step), aim=None))
        others = [each for each in table.cards[step.card].effects if each != effect]
        return None if step.target in targets or others else "Its target is gone."
    if step.verb == "pot" and (user := table.find(step.card)) and user.place != step.place:
        return "It has been moved away."
    return action_obstacle(table, seat, step) if step.verb in ("attack", "pot") else None


def _battle(run: Run, item: Item) -> None:
    attacker, defender = map(run.table.character, (item.step.card, item.step.target))
    if item.begun:
        battle.fight(run, attacker, defender)
        return
    # It goes back on the stack, where the cards that it sets off can still counter it.
    run.set(stack=(*run.table.stack, replace(item, begun=True)))
    characters.set_off(run, "attacks", attacker, defender.name)
    characters.set_off(run, "defends", defender, attacker.name)


def _bring_into_play(run: Run, seat: Seat, step: Step) -> None:
    if step.verb == "event":
        run.junk([step.card])
    elif step.verb == "equip":
        run.set_character(step.target, gear=(*run.table.character(step.target).gear, step.card))
    else:
        character = newcomer(run.table, seat, step)
        run.set(characters=(*run.table.characters, character))
        run.set_player(seat, started=True)
        characters.arrive(run, step.card, step.place)
        run.set_turn(unread=(*run.table.turn.unread, step.card))
        if character.starter:
            run.note_about("new starter", character)
