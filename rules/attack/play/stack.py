"""The stack and its response windows (C9)."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.attack.model.state import Firing, Item, Step
from rules.attack.model.targets import CARD_VERBS, chooser, event_aims, firing_of
from rules.attack.play import battle, characters, legality
from rules.attack.play.concerns import asked_about
from rules.attack.play.forecast import Forecast, applied, declared, newcomer
from rules.attack.play.referee import Referee
from rules.game import Seat

STACKED_VERBS = (*CARD_VERBS, "attack", "pot", "invoke")


def blocked(referee: Referee, seat: Seat, step: Step) -> str | None:
    found = legality.obstacle(Forecast(referee.view(seat)), step)
    return found.reason if found else None


def skip(referee: Referee, seat: Seat, step: Step, why: str) -> None:
    # Private, as it may name a card that is still in the hand.
    referee.note("skipped", audience=(seat,), step=step, text=_as_stored(why))


def _as_stored(reason: str) -> str:
    """Links are broken when an event is told, so that how they are broken changes no replay."""
    return re.sub("(?<!@)\N{ZERO WIDTH SPACE}", "", reason)


def declare(referee: Referee, seat: Seat, steps: Sequence[Step]) -> int:
    """Stacks steps up to the first that cannot be taken yet, and gives how many.

    The first goes on top, so that what is declared together resolves in the order written.
    """
    referee.actor = seat
    items: list[Item] = []
    for step in steps:
        if step.verb not in STACKED_VERBS or blocked(referee, seat, step):
            break
        referee.table = declared(referee.table, step)
        if step.verb in CARD_VERBS:
            referee.hands[seat].remove(step.card)
            referee.show("played", step.card, seat, step=step)
        elif step.verb == "pot":
            step = replace(step, place=referee.table.character(step.card).place)
        items.insert(0, Item(seat, step))
    referee.set(stack=(*referee.table.stack, *items))
    return len(items)


def respond(referee: Referee, seat: Seat, steps: Sequence[Step]) -> None:
    """Cards played out of turn. Playing one is that player's answer to an open window."""
    left = list(steps)
    while left := left[declare(referee, seat, left) :]:
        if why := blocked(referee, seat, left[0]):
            skip(referee, seat, left[0], why)
        left.pop(0)
    referee.set(window=tuple(asked for asked in referee.table.window if asked != seat))


def open_window(referee: Referee) -> None:
    table = referee.table
    fresh = [item for item in table.stack if not item.offered]
    asked = asked_about(table, fresh, {seat: len(hand) for seat, hand in referee.hands.items()})
    referee.set(stack=tuple(replace(item, offered=True) for item in table.stack))
    if asked:
        asked.update(table.window)
        referee.open_decision(window=tuple(seat for seat in table.seats if seat in asked))
        for item in reversed(fresh):
            if item.step.verb not in CARD_VERBS:
                referee.actor = item.seat
                referee.note("declared", seat=item.seat, step=item.step)


def resolve_top(referee: Referee) -> None:
    item = referee.table.stack[-1]
    seat, step = item.seat, item.step
    referee.actor = seat
    referee.set(stack=referee.table.stack[:-1])
    if why := _spoiled(referee, item):
        referee.note("fizzled", seat=seat, step=step, text=_as_stored(why))
        referee.junk([step.card] if step.verb in CARD_VERBS else [])
        return
    if step.verb == "attack":
        _battle(referee, item)
    elif step.verb == "pot":
        referee.set_tile(step.place, pot=referee.table.tile(step.place).pot - 1)
        characters.use_pot(referee, referee.table.character(step.card), 1, "")
    elif step.verb == "invoke":
        holder = next(c for c in referee.table.characters if step.card in (c.name, *c.gear))
        referee.set(firings=(Firing(step.card, "invoked", seat, holder.name),))
    elif step.verb == "lay":
        referee.table = applied(referee.table, seat, step)
    else:
        _bring_into_play(referee, seat, step)
        referee.set(firings=(*referee.table.firings, firing_of(seat, step)))


def _spoiled(referee: Referee, item: Item) -> str | None:
    """What has happened since it was declared that leaves it nothing to do."""
    table, seat, step = referee.table, item.seat, item.step
    if step.verb == "equip":
        return legality.wearer_obstacle(table, seat, step.target)
    if step.verb == "invoke":
        return None if step.card in legality.invocable(table, seat) else "It is out of action."
    if step.verb == "event" and (effect := chooser(table.cards[step.card].effects)):
        targets = event_aims(table, seat, step.card).targets
        others = [each for each in table.cards[step.card].effects if each != effect]
        return None if step.target in targets or others else "Its target is gone."
    if step.verb == "pot" and (user := table.find(step.card)) and user.place != step.place:
        return "It has been moved away."
    return legality.action_obstacle(table, seat, step) if step.verb in ("attack", "pot") else None


def _battle(referee: Referee, item: Item) -> None:
    attacker, defender = map(referee.table.character, (item.step.card, item.step.target))
    if item.begun:
        battle.fight(referee, attacker, defender)
        return
    # It goes back on the stack, where the cards that it sets off can still counter it.
    referee.set(stack=(*referee.table.stack, replace(item, begun=True)))
    characters.set_off(referee, "attacks", attacker, defender.name)
    characters.set_off(referee, "defends", defender, attacker.name)


def _bring_into_play(referee: Referee, seat: Seat, step: Step) -> None:
    if step.verb == "event":
        referee.junk([step.card])
    elif step.verb == "equip":
        referee.table = applied(referee.table, seat, step)
    else:
        character = newcomer(referee.table, seat, step)
        referee.set(characters=(*referee.table.characters, character))
        referee.set_player(seat, started=True)
        characters.arrive(referee, step.card, step.place)
        referee.set_turn(unread=(*referee.table.turn.unread, step.card))
        if character.starter:
            referee.note_about("new starter", character)
