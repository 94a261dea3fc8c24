"""Dealing, and laying out the board, the loot and the starting characters (C1, C3 to C5)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.attack import board, characters
from rules.attack.card_files import standard_deck
from rules.attack.cards import INSTANT_TYPES, Card, by_name
from rules.attack.decisions import open_decision
from rules.attack.events import Shown
from rules.attack.forecast import owing_less
from rules.attack.run import Run
from rules.attack.settings import LAST_STANDING, MONEY, Settings
from rules.attack.spelling import AUTO
from rules.attack.state import Character, Player, State, Step, Table, Turn
from rules.dice import Dice
from rules.game import COLOURS, Refusal, Seat
from rules.words import counted


def deck_of(settings: Settings) -> dict[str, Card]:
    cards = [*(standard_deck() if settings.standard_deck else ()), *settings.cards.values()]
    return by_name(c for c in cards if settings.events_and_equipment or c.type not in INSTANT_TYPES)


def _team_of(seat: Seat, seats: Sequence[Seat], settings: Settings) -> tuple[Seat, ...]:
    team = next((team for team in settings.teams if seat in team), (seat,))
    return tuple(each for each in COLOURS if each in team and each in seats)


def _check_fit(seats: Sequence[Seat], settings: Settings, cards: Mapping[str, Card]) -> None:
    if not 1 <= len(seats) <= len(COLOURS):
        raise Refusal(f"ATTACK! is for 1 to {len(COLOURS)} players.")
    sides = {_team_of(seat, seats, settings) for seat in seats}
    if settings.goal == LAST_STANDING and len(sides) < 2:
        raise Refusal("Last Standing needs two sides or more. Change the goal or the teams.")
    types = [card.type for card in cards.values()]
    if "location" not in types or types.count("character") < len(seats):
        raise Refusal(
            f"This deck is too small: it needs a location and {counted(len(seats), 'character')}."
        )


def deal(seats: Sequence[Seat], settings: Settings, dice: Dice) -> Run:
    cards = deck_of(settings)
    _check_fit(seats, settings, cards)
    first = dice.roll(len(seats)) - 1
    order = (*seats[first:], *seats[:first])
    table = Table(
        settings.model_copy(update={"cards": {}}),
        cards,
        tuple(Player(seat, _team_of(seat, seats, settings)) for seat in order),
        settings.goal,
        # The first turn is the one that follows the last player's.
        Turn(order[-1], over=True),
    )
    run = Run(State(table, dict.fromkeys(order, ()), tuple(cards)), dice)
    run.note("order of play", seats=order)
    run.note("goal", goal=settings.goal)
    if settings.dealt_characters:
        _deal_starters(run)
    if settings.face_down:
        _set_aside_locations(run)
    size = min(settings.hand_size, len(run.deck) // 2 // len(order))
    run.note("dealt", amount=size)
    for seat in order:
        run.draw(seat, size)
        if not settings.face_down:
            run.set_player(seat, owed=len(_locations_held(run, seat)))
    if not any(player.owed for player in run.table.players):
        _lay(run, order[0], Step("lay", run.pull(run.deck, "location") or ""))
        run.note("first location", card=run.table.tile(1).name)
    return run


def _deal_starters(run: Run) -> None:
    """Everyone gets one before anyone gets a second, in case the characters run out."""
    waiting = list(run.table.seats)
    while waiting and (name := run.pull(run.deck, "character")):
        seat = waiting.pop(0)
        run.set(characters=(*run.table.characters, Character(name, seat, seat, 0, starter=True)))
        run.set_player(seat, started=True)
        run.events.append(Shown(actor=seat, why="starter", card=run.table.cards[name]))
        if run.table.cards[name].power == 1:
            waiting.append(seat)


def _set_aside_locations(run: Run) -> None:
    for seat in run.table.seats * run.table.settings.face_down:
        if name := run.pull(run.deck, "location"):
            run.face_down.append(name)
            run.set_player(seat, owed=run.table.player(seat).owed + 1)


def _locations_held(run: Run, seat: Seat) -> list[str]:
    return [name for name in run.hands[seat] if run.table.cards[name].type == "location"]


def _lay(run: Run, seat: Seat, step: Step) -> None:
    run.table = board.with_tile(run.table, seat, step)


def carry_out(run: Run, seat: Seat, steps: Sequence[Step]) -> None:
    """One player's part of the stage that set-up has reached. The bot does what they leave."""
    run.actor = seat
    given = [step for step in steps if step.target != AUTO]
    {"lay": _lay_all, "loot": _lay_loot, "place": _place}[run.table.stage](run, seat, given)


def _lay_all(run: Run, seat: Seat, given: list[Step]) -> None:
    face_down, owed = run.table.settings.face_down, run.table.player(seat).owed
    for _ in range(owed):
        name = "" if face_down else _locations_held(run, seat)[0]
        step = given.pop(0) if given else Step("lay", name, "", *board.free_spots(run.table)[0])
        if step.card:
            run.hands[seat].remove(step.card)
        _lay(run, seat, step)
    run.set_player(seat, owed=0)
    if face_down:
        run.note("laid face down", seat=seat, amount=owed)
    else:
        laid = tuple(tile.name for tile in run.table.tiles[-owed:])
        run.note("laid", seat=seat, cards=laid, amount=run.draw(seat, owed))


def _add_loot(run: Run, place: int) -> None:
    run.set_tile(place, loot=run.table.tile(place).loot + 1)


def _lay_loot(run: Run, seat: Seat, given: list[Step]) -> None:
    while run.table.player(seat).owed:
        place = given.pop(0).place if given else run.dice.pick(board.barest(run.table))
        _add_loot(run, place)
        run.table = owing_less(run.table, seat)
        run.note("loot laid", place, seat=seat)


def scatter_loot(run: Run) -> None:
    """Lays whatever loot the Money Game still lacks."""
    table = run.table
    missing = (
        table.loot_total
        - sum(each.loot for each in table.tiles)
        - sum(each.loot for each in table.characters)
    )
    if table.goal == MONEY and missing:
        for _ in range(missing):
            _add_loot(run, run.dice.pick(board.barest(run.table)))
        run.note("loot scattered", amount=missing)


def _place(run: Run, seat: Seat, given: list[Step]) -> None:
    wanted = {step.card: step.place for step in given}
    for character in run.table.controlled(seat):
        place = wanted.get(character.name) or run.dice.pick(run.table.places)
        characters.arrive(run, character.name, place)
        run.note_about("placed", character, place=place)


def carry_on(run: Run) -> bool:
    """Does the next piece of set-up that needs nobody, or gives False."""
    table = run.table
    seats = open_decision(table).seats
    if seats:
        by_bot = table.settings.quick_start and table.stage != "place"
        if by_bot or (table.stage != "lay" and len(table.tiles) == 1):
            carry_out(run, seats[0], ())
        return run.table is not table
    run.actor = None
    if table.stage == "lay" and not table.tiles:
        _lay_for_leavers(run)
    elif table.stage == "lay":
        run.set(stage="loot")
        for token in range(table.loot_total if table.goal == MONEY else 0):
            seat = table.seats[token % len(table.seats)]
            run.set_player(seat, owed=run.table.player(seat).owed + 1)
    elif table.stage == "loot":
        run.set(stage="place")
    else:
        run.set(stage="play")
        scatter_loot(run)
    return True


def _lay_for_leavers(run: Run) -> None:
    """Everyone who had locations to lay has resigned."""
    junk = list(run.table.fresh_junk)
    name = run.pull(run.face_down) or run.pull(run.deck, "location") or run.pull(junk, "location")
    run.table = replace(run.table, fresh_junk=tuple(junk))
    _lay(run, run.table.seats[0], Step("lay", name or ""))
    run.note("first location", card=run.table.tile(1).name)
