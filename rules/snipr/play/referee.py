"""A position being changed, with the consequences that actions and edits share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules.dice import Dice
from rules.game import Outcome, Resolution, Seat
from rules.grid import Cell
from rules.snipr.model import events
from rules.snipr.model.events import AnyEvent, Cause, Exposure
from rules.snipr.model.state import Body, Item, Player, State, packed

Resolved = Resolution[State, AnyEvent]

# No fair coin will get this far, but a scripted one may never show tails.
MOST_HEADS = 64


class Referee:
    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.dice = dice
        self.actor: Seat | None = None
        """Whose action the next events belong to."""
        self.events: list[AnyEvent] = []

    @property
    def me(self) -> Player:
        assert self.actor is not None
        return self.state.player(self.actor)

    def resolution(self) -> Resolved:
        return Resolution(self.state, tuple(self.events))

    def announce(self, event: AnyEvent) -> None:
        self.events.append(replace(event, actor=self.actor))

    def whisper(self, seat: Seat, event: AnyEvent) -> None:
        self.events.append(replace(event, actor=self.actor, audience=(seat,)))

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def set_player(self, seat: Seat, **changes: Any) -> None:
        players = self.state.players
        self.set(players=tuple(replace(p, **changes) if p.seat == seat else p for p in players))

    def count_heads(self) -> int:
        heads = 0
        while heads < MOST_HEADS and self.dice.flip():
            heads += 1
        return heads

    def spend(self, item: Item) -> None:
        kit = list(self.me.kit)
        kit.remove(item)
        self.set_player(self.me.seat, kit=tuple(kit))

    def give(self, seat: Seat, *items: Item) -> None:
        self.set_player(seat, kit=packed(*self.state.player(seat).kit, *items))

    def occupant(self, cell: Cell, besides: Seat | None = None) -> Player | None:
        """Whoever is there, hidden or not."""
        return next((p for p in self.state.players if p.cell == cell and p.seat != besides), None)

    def reveal(self, seat: Seat, by: Exposure) -> None:
        player = self.state.player(seat)
        if player.hidden:
            self.announce(events.Revealed(who=seat, cell=player.at, by=by))
            self.set_player(seat, hidden=False, trail=None)
            self.arrive(seat, player.at)

    def arrive(self, seat: Seat, cell: Cell) -> None:
        """End a move in plain view, inheriting from any body there (S15)."""
        self.set_player(seat, cell=cell)
        bodies = self.state.bodies
        for body in bodies:
            if body.cell == cell and body.kit:
                self.give(seat, *body.kit)
                self.announce(events.Inherited(who=seat, body=body.seat, kit=body.kit))
        self.set(bodies=tuple(replace(b, kit=()) if b.cell == cell else b for b in bodies))

    def raise_barricades(self, cells: Sequence[Cell]) -> None:
        """A cell with a hider on it reveals them and stays open (S9)."""
        for cell in cells:
            if hider := self.occupant(cell):
                self.reveal(hider.seat, "barricade")
            else:
                self.set(barricades=(*self.state.barricades, cell))

    def remove_barricades(self, cells: Sequence[Cell]) -> None:
        self.set(barricades=tuple(c for c in self.state.barricades if c not in cells))

    def kill(self, victims: Sequence[Player], cause: Cause) -> None:
        """They die together, and the round ends at once if one side or none is left (S1)."""
        leaves_body = cause not in ("grenade", "resignation")
        for victim in victims:
            cell = victim.cell if leaves_body or not victim.hidden else None
            self.announce(events.Died(who=victim.seat, cause=cause, cell=cell))
            if leaves_body and cell:
                body = Body(victim.seat, cell, packed(*victim.kit, *victim.installed))
                self.set(bodies=(*self.state.bodies, body))
            gone = {"cell": None, "hidden": False, "trail": None, "kit": (), "installed": ()}
            self.set_player(victim.seat, alive=False, aim=0, **gone)
        teams = {player.team for player in self.state.living}
        if not teams:
            self.set(outcome=Outcome(tuple(victim.seat for victim in victims), draw=True))
        elif len(teams) == 1:
            winners = tuple(p.seat for p in self.state.players if p.team in teams)
            self.set(outcome=Outcome(winners))
