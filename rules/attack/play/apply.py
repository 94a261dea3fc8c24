"""Applying effects (C17), undoing those that run out, and working through the queue of triggers."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.attack.model import targets
from rules.attack.model.effects import ACTIONS, LOOP_LIMIT, NAMED, Effect
from rules.attack.model.state import Character, Firing, Hearing, Lasting, Step
from rules.attack.play import characters, ending
from rules.attack.play.lasting import keep, until
from rules.attack.play.referee import Referee
from rules.game import Seat

_PLAIN: dict[str, Callable[[Referee, Character, str], None]] = {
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


def fire_next(referee: Referee) -> bool:
    """Applies the first card in the queue, or gives False if it waits for a choice."""
    table = referee.table
    firing = table.firings[0]
    referee.actor = firing.seat
    if table.chain >= LOOP_LIMIT:
        referee.set(firings=(), chain=0)
        referee.note("loop cut", card=firing.card, amount=LOOP_LIMIT)
        return True
    if (most := table.settings.most_events) and len(referee.events) >= most:
        referee.set(firings=(), chain=0)
        referee.note("too much", card=firing.card, amount=most)
        return True
    aim = firing.aim or _aim_without_asking(referee, firing)
    if aim is None:
        if not table.choosing:
            referee.open_decision(choosing=True)
        return False
    # The queue is set aside meanwhile, or each card that is set off would copy all of it.
    referee.set(firings=(), choosing=False)
    card = table.cards[firing.card]
    apply_all(referee, card.on(firing.trigger), replace(firing, aim=aim), card.name)
    waiting = table.firings[1:] + referee.table.firings
    referee.set(firings=waiting, chain=table.chain + 1 if waiting else 0)
    usual = "stops" if card.type == "location" else "played"
    if card.text and firing.trigger in (usual, "invoked") and referee.table.outcome is None:
        _open_hearing(referee, replace(firing, aim=aim))
    return True


def _aim_without_asking(referee: Referee, firing: Firing) -> Step | None:
    options = targets.aims(referee.table, firing)
    if len(options) < 2:
        return options[0] if options else Step("choose")
    if firing.seat != referee.table.turn.seat:
        return None
    if referee.plan and referee.plan[0] in options.like(referee.plan[0]):
        return referee.plan.pop(0)
    return referee.dice.pick(options) if referee.table.turn.unattended else None


def _open_hearing(referee: Referee, firing: Firing) -> None:
    table = referee.table
    # A location's player is whoever laid it; the visitor could otherwise wave its text away.
    layer = next((tile.layer for tile in table.tiles if tile.card == firing.card), firing.seat)
    seat = layer if layer in table.seats else firing.seat
    referee.open_decision(hearing=Hearing(replace(firing, seat=seat)))
    referee.show("hearing", firing.card, seat)


def apply_all(referee: Referee, effects: Sequence[Effect], firing: Firing, cause: str) -> None:
    for effect in effects:
        if referee.table.outcome:
            return
        on = ACTIONS[effect.action].on
        if on == "stack":
            _counter(referee, effect, firing, cause)
            continue
        if effect.target.startswith("random"):
            pool = targets.characters_reached(referee.table, effect, firing)
            effect = replace(effect, target=NAMED + (referee.dice.pick(pool).name if pool else ""))
        if on == "character":
            here = targets.here_of(referee.table, firing)
            for character in targets.characters_reached(referee.table, effect, firing):
                _on_character(referee, effect, firing, character, here, cause)
        elif effect.action == "win":
            ending.win_by_card(referee, targets.seats_reached(referee.table, effect, firing), cause)
        else:
            for seat in targets.seats_reached(referee.table, effect, firing):
                _on_player(referee, effect, firing.seat, seat, cause)


def _counter(referee: Referee, effect: Effect, firing: Firing, cause: str) -> None:
    item = targets.countered_by(referee.table, effect, firing)
    if item is None:
        referee.note("nothing to counter", card=cause)
        return
    stack = list(referee.table.stack)
    stack.remove(item)
    referee.set(stack=tuple(stack))
    if item.step.verb in targets.CARD_VERBS:
        referee.junk([item.step.card])
    referee.note("countered", seat=item.seat, step=item.step, cause=cause)


def _on_character(
    referee: Referee, effect: Effect, firing: Firing, character: Character, here: int, cause: str
) -> None:
    action, name = effect.action, character.name
    if action in _PLAIN:
        _PLAIN[action](referee, character, cause)
        timed = action in _UNDONE_BY and effect.turns is not None
        if timed and referee.table.find(name) != character:
            keep(referee, Lasting(action, name, 0, until(referee.table, effect)))
    elif action == "down":
        characters.down(referee, character, effect.turns or 1, cause)
    elif action == "pot":
        characters.use_pot(referee, character, effect.amount, cause)
    elif action == "move":
        place = _destination(referee, effect, firing, character, here)
        if place and place != character.place:
            characters.relocate(referee, character, place, cause)
            characters.read_location(referee, name)
    elif action == "control":
        _take_control(referee, effect, firing.seat, character, cause)
    else:
        keep(referee, Lasting(action, name, effect.amount or 1, until(referee.table, effect)))
        referee.note("changed", effects=(replace(effect, target=NAMED + name),), cause=cause)


def _destination(
    referee: Referee, effect: Effect, firing: Firing, character: Character, here: int
) -> int:
    if effect.to == "random":
        elsewhere = [place for place in referee.table.places if place != character.place]
        return referee.dice.pick(elsewhere) if elsewhere else 0
    if effect.to == "chosen":
        return firing.aim.place if firing.aim else 0
    return here if effect.to == "here" else int(effect.to)


def _take_control(
    referee: Referee, effect: Effect, seat: Seat, character: Character, cause: str
) -> None:
    if character.controller == seat:
        return
    lasting, name = referee.table.lasting, character.name
    loan = next((each for each in lasting if (each.action, each.target) == ("control", name)), None)
    referee.set(lasting=tuple(each for each in lasting if each != loan))
    if effect.turns is not None:
        lender = loan.seat if loan else character.controller
        keep(referee, Lasting("control", name, 0, until(referee.table, effect), lender))
    referee.set_character(name, controller=seat)
    referee.note_about("controlled", character, seats=(seat,), cause=cause)


def _on_player(referee: Referee, effect: Effect, user: Seat, seat: Seat, cause: str) -> None:
    action = effect.action
    if action == "draw":
        referee.note("drew", seat=seat, amount=referee.draw(seat, effect.amount), cause=cause)
    elif action == "discard":
        names = _pull_some(referee, seat, effect.amount)
        referee.junk(names)
        referee.note("discarded", seat=seat, cards=names, cause=cause)
    elif action in ("give", "steal"):
        giver, taker = (user, seat) if action == "give" else (seat, user)
        names = _pull_some(referee, giver, effect.amount if giver != taker else 0)
        referee.note("handed", seat=giver, seats=(taker,), amount=len(names), cause=cause)
        for name in names:
            referee.note("lost card", audience=(giver,), card=name)
            referee.receive(taker, name)
    else:
        keep(referee, Lasting(action, seat, effect.amount, until(referee.table, effect)))
        referee.note("changed", effects=(replace(effect, target=NAMED + seat),), cause=cause)


def _pull_some(referee: Referee, seat: Seat, count: int) -> tuple[str, ...]:
    return tuple(name for _ in range(count) if (name := referee.pull(referee.hands[seat])))


def expire(referee: Referee) -> None:
    lasting, clock = referee.table.lasting, referee.table.clock
    ended = [each for each in lasting if each.until is not None and each.until <= clock]
    referee.set(lasting=tuple(each for each in lasting if each.until is None or each.until > clock))
    for each in ended:
        if each.action in _UNDONE_BY:
            undo = Effect("played", _UNDONE_BY[each.action], NAMED + each.target)
            apply_all(referee, [undo], Firing("", "played", referee.table.turn.seat), _TIME)
        elif each.action == "control":
            character = referee.table.character(each.target)
            seat = each.seat if each.seat in referee.table.seats else character.owner
            referee.set_character(each.target, controller=seat)
            referee.note("returned", seat=seat, card=each.target)
