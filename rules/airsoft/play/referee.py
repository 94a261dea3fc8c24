"""One resolution in progress, and the changes that every mechanic shares."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.airsoft.model.events import AnyEvent, Eliminated, Ended, Happening, Noted, SentHome
from rules.airsoft.model.state import Boosts, Field, Secrets, State, Turn
from rules.dice import Dice
from rules.game import Outcome, Resolution, Seat

Resolved = Resolution[State, AnyEvent]


class Referee:
    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.dice = dice
        self.events: list[AnyEvent] = []
        self.turn_over = False

    def resolution(self) -> Resolved:
        return Resolution(self.state, tuple(self.events))

    @property
    def field(self) -> Field:
        return self.state.field

    @property
    def turn(self) -> Turn:
        assert self.state.turn is not None
        return self.state.turn

    @property
    def stopped(self) -> bool:
        """Whether the rest of the turn's order is void."""
        return self.turn_over or self.state.outcome is not None

    def secrets(self, seat: Seat) -> Secrets:
        return self.state.secrets[seat]

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def set_turn(self, **changes: Any) -> None:
        self.set(turn=replace(self.turn, **changes))

    def set_figure(self, seat: Seat, **changes: Any) -> None:
        self.set(field=self.field.changed(seat, **changes))

    def set_secrets(self, seat: Seat, **changes: Any) -> None:
        self.set(secrets={**self.state.secrets, seat: replace(self.secrets(seat), **changes)})
        if "hand" in changes:
            self.set_figure(seat, cards=len(changes["hand"]))

    def announce(self, event: AnyEvent) -> None:
        self.events.append(event)

    def note(self, what: Happening, actor: Seat | None, *, private: bool = False) -> None:
        self.announce(
            Noted(what=what, actor=actor, audience=(actor,) if private and actor else None)
        )

    def new_decision(self) -> None:
        self.set(decision=self.state.decision + 1)

    def end_turn_of(self, seat: Seat) -> None:
        """Nothing happens if it is someone else's turn."""
        if self.state.turn and self.turn.seat == seat and not self.turn_over:
            self.turn_over = True
            # Boosts lapse here, so that those of a card from the chest count for the next turn.
            boosts = self.field[seat].boosts
            self.set_figure(seat, boosts=Boosts(cover=boosts.cover, shield=boosts.shield))

    def reveal(self, seat: Seat, name: str) -> None:
        """B2: a weapon or an item becomes known when used."""
        if name not in (seen := self.field[seat].seen):
            self.set_figure(seat, seen=(*seen, name))

    def hurt(self, by: Seat, cause: str, losses: Mapping[Seat, int]) -> None:
        """Takes lives from all at once. Survivors go back to spawn (B9)."""
        losses = {seat: lost for seat, lost in losses.items() if lost}
        for seat, lost in losses.items():
            self.set_figure(seat, damage=self.field[seat].damage + lost)
            if seat != by:
                self.set_figure(by, dealt=self.field[by].dealt + lost)
        fallen = [seat for seat in losses if self.out_of_lives(seat)]
        for seat in fallen:
            self.eliminate(seat, by, cause)
        self.send_home(by, *(seat for seat in losses if seat not in fallen))
        self.end_if_decided(*fallen)

    def out_of_lives(self, seat: Seat) -> bool:
        player_class = self.state.catalogue.class_named[self.secrets(seat).kit.player_class]
        return self.field[seat].damage >= player_class.lives

    def send_home(self, by: Seat, *seats: Seat) -> None:
        before = self.field
        self.set(field=before.sent_home(*seats))
        for seat in seats:
            figure = self.field[seat]
            self.announce(
                SentHome(
                    actor=by,
                    seat=seat,
                    start=before[seat].cell,
                    cell=figure.cell,
                    spawn_taken=figure.cell != figure.spawn,
                    damage=figure.damage,
                    refilled=not before.chest_full and seat == seats[0],
                )
            )
            self.end_turn_of(seat)

    def eliminate(self, seat: Seat, by: Seat | None, cause: str) -> None:
        figure = self.field[seat]
        self.announce(
            Eliminated(actor=by, seat=seat, cell=figure.cell, cause=cause, damage=figure.damage)
        )
        self.remove(seat)

    def remove(self, seat: Seat) -> None:
        """B1: a player leaves the board with their wires. Their cards count as used."""
        if seat in self.state.secrets:
            self.discard(*self.secrets(seat).hand)
            self.set_secrets(seat, hand=(), wires=())
        self.set_figure(seat, out=True)
        self.end_turn_of(seat)

    def discard(self, *cards: str) -> None:
        self.set(discards=tuple(sorted((*self.state.discards, *cards))))

    def end_if_decided(self, *just_out: Seat) -> None:
        living = tuple(figure.seat for figure in self.field.living)
        if len(living) <= 1:
            self.end_round(Outcome(living or just_out, draw=not living))

    def end_round(self, outcome: Outcome) -> None:
        self.set(outcome=outcome)
        self.announce(
            Ended(outcome=outcome, dealt=tuple((f.seat, f.dealt) for f in self.field.living))
        )
