"""A turn, from the draw to its end (C6 to C8), taken one step of the player's plan at a time."""

from itertools import takewhile

from rules.attack import apply, ballots, characters, ending, figures, stack
from rules.attack.forecast import picked_up, restocked
from rules.attack.run import Run
from rules.attack.spelling import AUTO
from rules.attack.state import Step, Turn


def carry_on(run: Run) -> bool:
    """Does the next thing in the turn, or gives False if the player must be asked."""
    table, turn = run.table, run.table.turn
    run.actor = turn.seat
    # Cards wait for a break in play, or for their author to have nothing else under way.
    idle_author = not run.plan and any(card.author == turn.seat for card in table.offers)
    if table.offers and (turn.over or idle_author):
        ballots.open_ballot(run)
    elif turn.over:
        _begin_next(run)
    elif run.plan:
        _take(run, run.plan[0])
    else:
        return False
    return True


def _take(run: Run, step: Step) -> None:
    turn = run.table.turn
    if step.target == AUTO:
        run.set_turn(unattended=True)
    settles_in = step.verb in ("pot", "take") and step.card in turn.unread
    if turn.unread and (settles_in or step.verb in ("end", "choose")):
        _read_locations(run)
    elif step.verb == "move":
        _move_all(run)
    elif step.verb == "choose":
        run.plan.pop(0)  # The card that it was meant for did not ask.
    elif why := stack.blocked(run, turn.seat, step):
        stack.skip(run, turn.seat, run.plan.pop(0), why)
    elif step.verb in stack.STACKED_VERBS:
        del run.plan[: stack.declare(run, turn.seat, _declared_together(run))]
    else:
        run.plan.pop(0)
        if step.verb == "take":
            character = run.table.character(step.card)
            tile = run.table.tile(character.place)
            run.table = picked_up(run.table, character)
            run.note_about("picked up", character, cards=tile.gear, amount=tile.loot)
        elif step.verb == "end":
            run.set_turn(over=True)
            run.note("turn over", seat=turn.seat)


def _declared_together(run: Run) -> list[Step]:
    """Pot is declared where its user stands, so it waits for whatever may yet move that user."""
    steps: list[Step] = []
    moves = False
    for step in run.plan:
        if step.verb == "pot" and (moves or step.card in run.table.turn.unread):
            break
        if step.verb == "event":
            moves |= any(effect.to for effect in run.table.cards[step.card].effects)
        steps.append(step)
    return steps


def _move_all(run: Run) -> None:
    """C7: everyone moves, and only then is any location's text read."""
    seat = run.table.turn.seat
    group = list(takewhile(lambda step: step.verb == "move", run.plan))
    del run.plan[: len(group)]
    judged = [(step, stack.blocked(run, seat, step)) for step in group]
    for step, why in judged:
        if why:
            stack.skip(run, seat, step, why)
        else:
            characters.relocate(run, run.table.character(step.card), step.place)
            run.set_turn(moved=True, unread=(*run.table.turn.unread, step.card))
    if run.table.turn.moved:
        _read_locations(run)


def _read_locations(run: Run) -> None:
    for name in run.table.turn.unread:
        characters.read_location(run, name)
    run.set_turn(unread=())


def _begin_next(run: Run) -> None:
    table, last = run.table, run.table.turn
    order = [player.seat for player in table.players]
    later = [seat for seat in order[order.index(last.seat) + 1 :] if seat in table.seats]
    seat, lap = (later[0], last.lap) if later else (table.seats[0], last.lap + 1)
    run.actor = None
    if lap > table.settings.turn_limit:
        ending.reach_turn_limit(run)
        return
    if not later:
        run.table = restocked(table)
    run.set(
        turn=Turn(seat, last.number + 1, lap), junk=(*table.junk, *table.fresh_junk), fresh_junk=()
    )
    run.actor = seat
    run.note("turn", seat=seat)
    apply.expire(run)
    for character in run.table.controlled(seat):
        if character.down == 1:
            characters.stand(run, character)
        elif character.down:
            run.set_character(character.name, down=character.down - 1)
    _draw(run)
    for character in run.table.controlled(seat):
        characters.set_off(run, "turn", character)


def _draw(run: Run) -> None:
    table, seat = run.table, run.table.turn.seat
    drawn = run.draw(seat, figures.draws(table, seat))
    held = any(table.cards[name].type == "character" for name in run.hands[seat])
    if not held and not table.controlled(seat):
        drawn += run.draw(seat, 1)
    run.note("usual draw" if drawn == 1 else "drew", seat=seat, amount=drawn)
