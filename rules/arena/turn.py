"""Resolving whatever the players have sent: loadouts, a vote, or a turn's phases (A12)."""

from collections.abc import Callable, Mapping

from rules.arena import closing
from rules.arena.actions import act_all
from rules.arena.events import (
    AFTER,
    BEFORE,
    CLOSING,
    FUSES,
    MOVEMENT,
    ROCKETS,
    ArenaEvent,
    Equipped,
    Held,
)
from rules.arena.explosives import explode_grenades, fly_rockets
from rules.arena.fight import Fight
from rules.arena.loadouts import equipped, fallback_loadout, loadout_of, loadout_text
from rules.arena.movement import move_all
from rules.arena.orders import HOLD, Order, order_of
from rules.arena.state import Entry, State
from rules.dice import Dice
from rules.game import Resolution, Seat


def resolve(state: State, orders: Mapping[Seat, str], dice: Dice) -> Resolution[State, ArenaEvent]:
    fight = Fight(state, dice)
    if state.turn == 0:
        return _equip(fight, state, orders)
    if len(orders) == 1:
        [(seat, text)] = orders.items()
        if text in (closing.VOTE_CLOSE, closing.VOTE_OPEN):
            closing.vote(fight, seat, close=text == closing.VOTE_CLOSE)
            return fight.result()
    _play(fight, state, {seat: order_of(orders.get(seat, HOLD)) for seat in fight.cells})
    return fight.result()


def _equip(fight: Fight, state: State, orders: Mapping[Seat, str]) -> Resolution[State, ArenaEvent]:
    fight.entries = dict(state.entries)
    keepsakes = {}
    for player in state.living():
        seat, entry = player.seat, state.entries[player.seat]
        if seat in orders:
            loadout = loadout_of(orders[seat])
        else:
            loadout = fallback_loadout(state.rules, entry.last_loadout)
        fight.players[seat] = equipped(player, loadout, state.rules)
        fight.entries[seat] = Entry(entry.start, loadout=loadout)
        fight.events.append(Equipped(actor=seat, loadout=loadout))
        keepsakes[seat] = {"loadout": loadout_text(loadout)}
    _open_next_turn(fight, state)
    return Resolution(fight.state(), fight.events, keepsakes)


def _play(fight: Fight, state: State, orders: Mapping[Seat, Order]) -> None:
    fight.events += [
        Held(actor=seat, phase=BEFORE)
        for seat, order in orders.items()
        if not (order.moves or order.attack or order.special)
    ]
    phases: dict[int, Callable[[], None]] = {
        BEFORE: lambda: act_all(fight, orders, after=False),
        MOVEMENT: lambda: move_all(fight, orders),
        AFTER: lambda: act_all(fight, orders, after=True),
        ROCKETS: lambda: fly_rockets(fight),
        FUSES: lambda: explode_grenades(fight),
        CLOSING: lambda: closing.scorch(fight, state.closed_rings(state.turn)),
    }
    for fight.phase, play in phases.items():
        play()
        fight.end_phase()
        if fight.outcome:
            return
    if fight.turn < fight.rules.turn_limit:
        _open_next_turn(fight, state)
        return
    most = max(player.hp for player in fight.players.values())
    fight.finish([seat for seat in fight.cells if fight.players[seat].hp == most], turn_limit=True)


def _open_next_turn(fight: Fight, state: State) -> None:
    fight.turn += 1
    closing.warn(fight, state)
    closing.count_votes(fight)
