"""A resolution in progress: a working copy of the state, and the events so far."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules.attack.model.events import AnyEvent, Note, Occasion, Shown
from rules.attack.model.state import Character, State, Table, View, view_of
from rules.dice import Dice
from rules.game import Resolution, Seat

Resolved = Resolution[State, AnyEvent]


def with_character(table: Table, name: str, **changes: Any) -> Table:
    changed = (replace(each, **changes) if each.name == name else each for each in table.characters)
    return replace(table, characters=tuple(changed))


def with_tile_changed(table: Table, place: int, **changes: Any) -> Table:
    tiles = list(table.tiles)
    tiles[place - 1] = replace(table.tile(place), **changes)
    return replace(table, tiles=tuple(tiles))


def with_turn(table: Table, **changes: Any) -> Table:
    return replace(table, turn=replace(table.turn, **changes))


class Referee:
    def __init__(self, state: State, dice: Dice) -> None:
        self.table = state.table
        self.hands = {seat: list(hand) for seat, hand in state.hands.items()}
        self.deck = list(state.deck)
        self.face_down = list(state.face_down)
        self.plan = list(state.plan)
        self.kept = dict(state.kept)
        self.dice = dice
        self.events: list[AnyEvent] = []
        self.actor: Seat | None = None
        """Whose action the next events belong to."""

    def state(self) -> State:
        hands = {seat: tuple(hand) for seat, hand in self.hands.items()}
        deck, face_down = tuple(sorted(self.deck)), tuple(sorted(self.face_down))
        return State(self.table, hands, deck, face_down, tuple(self.plan), self.kept)

    def view(self, seat: Seat) -> View:
        return view_of(self.state(), seat)

    def resolution(self) -> Resolved:
        return Resolution(self.state(), tuple(self.events))

    def set(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def open_decision(self, **changes: Any) -> None:
        self.set(serial=self.table.serial + 1, **changes)

    def set_turn(self, **changes: Any) -> None:
        self.table = with_turn(self.table, **changes)

    def set_character(self, name: str, **changes: Any) -> None:
        self.table = with_character(self.table, name, **changes)

    def set_tile(self, place: int, **changes: Any) -> None:
        self.table = with_tile_changed(self.table, place, **changes)

    def set_player(self, seat: Seat, **changes: Any) -> None:
        players = self.table.players
        self.set(players=tuple(replace(p, **changes) if p.seat == seat else p for p in players))

    def announce(self, event: AnyEvent) -> None:
        self.events.append(event)

    def show(self, why: Occasion, name: str, actor: Seat | None, **details: Any) -> None:
        self.announce(Shown(actor=actor, why=why, card=self.table.cards[name], **details))

    def note(self, what: str, place: int = 0, **details: Any) -> None:
        name = self.table.tile(place).name if place else ""
        self.announce(Note(actor=self.actor, what=what, place=place, place_name=name, **details))

    def note_about(self, what: str, character: Character, **details: Any) -> None:
        self.note(what, seat=character.controller, card=character.name, **details)

    def junk(self, names: Sequence[str]) -> None:
        self.set(fresh_junk=(*self.table.fresh_junk, *names))

    def pull(self, pile: list[str], card_type: str | None = None) -> str | None:
        """Takes a card at random from a pile."""
        cards = self.table.cards
        fitting = sorted(name for name in pile if card_type in (None, cards[name].type))
        if not fitting:
            return None
        pile.remove(name := self.dice.pick(fitting))
        return name

    def receive(self, seat: Seat, name: str) -> None:
        self.hands[seat].append(name)
        self.show("drawn", name, seat, audience=(seat,))

    def draw(self, seat: Seat, count: int) -> int:
        """Gives how many cards there were to draw (C2)."""
        for drawn in range(count):
            if not self.deck and self.table.junk:
                self.deck = list(self.table.junk)
                self.set(junk=())
                self.note("refilled", amount=len(self.deck))
            name = self.pull(self.deck)
            if name is None:
                return drawn
            self.receive(seat, name)
        return count
