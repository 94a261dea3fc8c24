"""Applying effects (C17), undoing those that run out, and working through the queue of triggers."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.attack import characters, ending
from rules.attack.effects import ACTIONS, LOOP_LIMIT, Effect
from rules.attack.events import Shown
from rules.attack.lasting import keep, until
from rules.attack.run import Run
from rules.attack.scan import NAMED
from rules.attack.state import Character, Firing, Hearing, Lasting, Step
from rules.attack.targets import (
    CARD_VERBS,
    aims,
    characters_reached,
    countered_by,
    here_of,
    seats_reached,
)
from rules.game import Seat

_PLAIN: dict[str, Callable[[Run, Character, str], None]] = {
    "stand": characters.stand,
    "injure": characters.injure,
    "heal": characters.heal,
    "kill": characters.kill,
    "revive": characters.revive,
    "junk": characters.junk,
    "drop": characters.drop,
}
_UNDONE_BY = {"injure": "heal", "kill": "revive", "revive": "kill"}
_TIME = "time is up"


def fire_next(run: Run) -> bool:
    """Applies the first card in the queue, or gives False if it waits for a choice."""
    table = run.table
    firing = table.firings[0]
    run.actor = firing.seat
    if table.chain >= LOOP_LIMIT:
        run.set(firings=(), chain=0)
        run.note("loop cut", card=firing.card, amount=LOOP_LIMIT)
        return True
    if (most := table.settings.most_events) and len(run.events) >= most:
        run.set(firings=(), chain=0)
        run.note("too much", card=firing.card, amount=most)
        return True
    aim = firing.aim or _aim_without_asking(run, firing)
    if aim is None:
        if not table.choosing:
            run.open_decision(choosing=True)
        return False
    # The queue is set aside meanwhile, or each card that is set off would copy all of it.
    run.set(firings=(), choosing=False)
    card = table.cards[firing.card]
    apply_all(run, card.on(firing.trigger), replace(firing, aim=aim), card.name)
    waiting = table.firings[1:] + run.table.firings
    run.set(firings=waiting, chain=table.chain + 1 if waiting else 0)
    usual = "stops" if card.type == "location" else "played"
    if card.text and firing.trigger in (usual, "invoked") and run.table.outcome is None:
        _open_hearing(run, replace(firing, aim=aim))
    return True


def _aim_without_asking(run: Run, firing: Firing) -> Step | None:
    options = aims(run.table, firing)
    if len(options) < 2:
        return options[0] if options else Step("choose")
    if firing.seat != run.table.turn.seat:
        return None
    if run.plan and run.plan[0] in options.like(run.plan[0]):
        return run.plan.pop(0)
    return run.dice.pick(options) if run.table.turn.unattended else None


def _open_hearing(run: Run, firing: Firing) -> None:
    table = run.table
    # A location's player is whoever laid it; the visitor could otherwise wave its text away.
    layer = next((tile.layer for tile in table.tiles if tile.card == firing.card), firing.seat)
    seat = layer if layer in table.seats else firing.seat
    run.open_decision(hearing=Hearing(replace(firing, seat=seat)))
    run.events.append(Shown(actor=seat, why="hearing", card=table.cards[firing.card]))


def apply_all(run: Run, effects: Sequence[Effect], firing: Firing, cause: str) -> None:
    for effect in effects:
        if run.table.outcome:
            return
        on = ACTIONS[effect.action].on
        if on == "stack":
            _counter(run, effect, firing, cause)
            continue
        if effect.target.startswith("random"):
            pool = characters_reached(run.table, effect, firing)
            effect = replace(effect, target=NAMED + (run.dice.pick(pool).name if pool else ""))
        if on == "character":
            here = here_of(run.table, firing)
            for character in characters_reached(run.table, effect, firing):
                _on_character(run, effect, firing, character, here, cause)
        elif effect.action == "win":
            ending.win_by_card(run, seats_reached(run.table, effect, firing), cause)
        else:
            for seat in seats_reached(run.table, effect, firing):
                _on_player(run, effect, firing.seat, seat, cause)


def _counter(run: Run, effect: Effect, firing: Firing, cause: str) -> None:
    item = countered_by(run.table, effect, firing)
    if item is None:
        run.note("nothing to counter", card=cause)
        return
    stack = list(run.table.stack)
    stack.remove(item)
    run.set(stack=tuple(stack))
    if item.step.verb in CARD_VERBS:
        run.junk([item.step.card])
    run.note("countered", seat=item.seat, step=item.step, cause=cause)


def _on_character(
    run: Run, effect: Effect, firing: Firing, character: Character, here: int, cause: str
) -> None:
    action, name = effect.action, character.name
    if action in _PLAIN:
        _PLAIN[action](run, character, cause)
        if action in _UNDONE_BY and effect.turns is not None and run.table.find(name) != character:
            keep(run, Lasting(action, name, 0, until(run.table, effect)))
    elif action == "down":
        characters.down(run, character, effect.turns or 1, cause)
    elif action == "pot":
        characters.use_pot(run, character, effect.amount, cause)
    elif action == "move":
        place = _destination(run, effect, firing, character, here)
        if place and place != character.place:
            characters.relocate(run, character, place, cause)
            characters.read_location(run, name)
    elif action == "control":
        _take_control(run, effect, firing.seat, character, cause)
    else:
        keep(run, Lasting(action, name, effect.amount or 1, until(run.table, effect)))
        run.note("changed", effects=(replace(effect, target=NAMED + name),), cause=cause)


def _destination(run: Run, effect: Effect, firing: Firing, character: Character, here: int) -> int:
    if effect.to == "random":
        elsewhere = [place for place in run.table.places if place != character.place]
        return run.dice.pick(elsewhere) if elsewhere else 0
    if effect.to == "chosen":
        return firing.aim.place if firing.aim else 0
    return here if effect.to == "here" else int(effect.to)


def _take_control(run: Run, effect: Effect, seat: Seat, character: Character, cause: str) -> None:
    if character.controller == seat:
        return
    lasting, name = run.table.lasting, character.name
    loan = next((each for each in lasting if (each.action, each.target) == ("control", name)), None)
    run.set(lasting=tuple(each for each in lasting if each != loan))
    if effect.turns is not None:
        lender = loan.seat if loan else character.controller
        keep(run, Lasting("control", name, 0, until(run.table, effect), lender))
    run.set_character(name, controller=seat)
    run.note_about("controlled", character, seats=(seat,), cause=cause)


def _on_player(run: Run, effect: Effect, user: Seat, seat: Seat, cause: str) -> None:
    action = effect.action
    if action == "draw":
        run.note("drew", seat=seat, amount=run.draw(seat, effect.amount), cause=cause)
    elif action == "discard":
        names = _pull_some(run, seat, effect.amount)
        run.junk(names)
        run.note("discarded", seat=seat, cards=names, cause=cause)
    elif action in ("give", "steal"):
        giver, taker = (user, seat) if action == "give" else (seat, user)
        names = _pull_some(run, giver, effect.amount if giver != taker else 0)
        run.note("handed", seat=giver, seats=(taker,), amount=len(names), cause=cause)
        for name in names:
            run.note("lost card", audience=(giver,), card=name)
            run.receive(taker, name)
    else:
        keep(run, Lasting(action, seat, effect.amount, until(run.table, effect)))
        run.note("changed", effects=(replace(effect, target=NAMED + seat),), cause=cause)


def _pull_some(run: Run, seat: Seat, count: int) -> tuple[str, ...]:
    return tuple(name for _ in range(count) if (name := run.pull(run.hands[seat])))


def expire(run: Run) -> None:
    clock = run.table.clock
    ended = [each for each in run.table.lasting if each.until is not None and each.until <= clock]
    left = (each for each in run.table.lasting if each.until is None or each.until > clock)
    run.set(lasting=tuple(left))
    for each in ended:
        if each.action in _UNDONE_BY:
            undo = Effect("played", _UNDONE_BY[each.action], NAMED + each.target)
            apply_all(run, [undo], Firing("", "played", run.table.turn.seat), _TIME)
        elif each.action == "control":
            character = run.table.character(each.target)
            seat = each.seat if each.seat in run.table.seats else character.owner
            run.set_character(each.target, controller=seat)
            run.note("returned", seat=seat, card=each.target)
