"""The working copy of a position while a turn or an edit is applied to it."""

from rules.arena.model.board import FLOOR
from rules.arena.model.events import AnyEvent, Died, Ended, Fault, Hit, Skipped, mentions
from rules.arena.model.items import Item
from rules.arena.model.order import Action, Move
from rules.arena.model.state import Gear, Player, State, priority
from rules.arena.play.legality import Situation
from rules.dice import Dice
from rules.game import Outcome, Resolution, Seat
from rules.grid import Cell

Resolved = Resolution[State, AnyEvent]


class Referee:
    """`cells` and `board` stay as the phase began until `end_phase` (A12)."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.rules = state.rules
        self.turn = state.turn
        self.board = state.board
        self.players = {player.seat: player for player in state.players}
        self.rockets = list(state.rockets)
        self.grenades = list(state.grenades)
        self.closes_from = state.closes_from
        self.votes = state.votes
        self.outcome = state.outcome
        self.entries = state.entries
        self.dice = dice
        self.phase = 0
        self.events: list[AnyEvent] = []
        self.destroyed: list[Cell] = []

        standing = state.cells()
        self.cells = {seat: standing[seat] for seat in priority(state.turn) if seat in standing}
        """The living, in priority order."""
        # Whoever is stunned during a turn still finishes it as ordered (A25).
        self._stunned = [player.seat for player in state.players if state.stunned(player)]
        self._deaths: list[Died] = []

    def announce(self, event: AnyEvent) -> None:
        """Completes a new event with the phase, and the labels of the items that it mentions."""
        # In place, as nobody else holds it yet, and copying each event takes a tenth of a turn.
        object.__setattr__(event, "phase", self.phase)
        if keys := mentions(event):
            known = self.rules.labels
            labels = tuple(known[key] for key in dict.fromkeys(keys) if key in known)
            object.__setattr__(event, "labels", labels)
        self.events.append(event)

    def skip(self, seat: Seat, part: Action | Move, fault: Fault, aim: Cell | None = None) -> None:
        origin = self.cells[seat]
        self.announce(Skipped(actor=seat, part=str(part), fault=fault, origin=origin, aim=aim))

    def situation(self, seat: Seat) -> Situation:
        player, stunned = self.players[seat], seat in self._stunned
        return Situation(self.rules, self.board, self.turn, player, self.cells, stunned, False)

    def occupants(self) -> dict[Cell, Seat]:
        return {cell: seat for seat, cell in self.cells.items()}

    def place(self, seat: Seat, cell: Cell) -> None:
        self.cells[seat] = cell
        self.players[seat] = self.players[seat].at(cell)

    def spend(self, seat: Seat, item: Item) -> None:
        if not (item.uses or item.cooldown):
            return
        player = self.players[seat]
        slot = player.slot_of(item.id, self.turn)
        assert slot
        gear = player.gear(slot)
        assert gear
        left = None if gear.left is None else gear.left - 1
        ready_on = self.turn + item.cooldown + 1 if item.cooldown else 0
        self.players[seat] = player.holding(slot, Gear(gear.id, left, ready_on))

    def strike(
        self,
        victim: Seat,
        by: Seat | None,
        cause: str,
        *,
        sides: int = 0,
        face: int = 0,
        bonus: int = 0,
        pierces: bool = False,
    ) -> Hit:
        """One hit, less the victim's armor unless it `pierces` (A18)."""
        player, cell = self.players[victim], self.cells[victim]
        damage, gear = face + bonus, player.armor
        if gear and not pierces and (armor := self.rules.items[gear.id]).does == "armor":
            damage = max(1, damage - armor.reduction)
            left = None if gear.left is None else gear.left - 1
            gear = None if left == 0 else Gear(gear.id, left)
            worn = (armor.id, armor.reduction, left)
            hit = Hit(victim, cell, sides, face, bonus, damage, player.hp, *worn)
        else:
            hit = Hit(victim, cell, sides, face, bonus, damage, player.hp)
        self.players[victim] = player.wounded(hit.hp_after, gear)
        if player.hp and not hit.hp_after:
            self.kill(victim, cause, by, hit)
        return hit

    def kill(self, seat: Seat, cause: str, by: Seat | None = None, blow: Hit | None = None) -> None:
        """They stay on the map until the phase ends."""
        cell = self.cells[seat]
        self._deaths.append(Died(actor=seat, cell=cell, cause=cause, killer=by, blow=blow))

    def end_phase(self) -> None:
        """Remove the dead and the destroyed terrain, and see who is left (A3, A4, A12)."""
        for cell in self.destroyed:
            self.board = self.board.with_terrain(cell, FLOOR)
        self.destroyed.clear()
        if not self._deaths:
            return
        stood = list(self.cells)
        for death in self._deaths:
            assert death.actor
            self.players[death.actor] = Player(death.actor, None, 0)
            del self.cells[death.actor]
            self.announce(death)
        self._deaths.clear()
        if len(self.cells) < 2:
            self.finish(list(self.cells) or stood)

    def finish(self, best: list[Seat], *, turn_limit: bool = False) -> None:
        winners = tuple(seat for seat in self.players if seat in best)
        self.outcome = Outcome(winners, draw=len(winners) > 1, turn_limit=turn_limit)
        self.announce(Ended(winners=winners, turn_limit=turn_limit))

    def resolution(self) -> Resolved:
        state = State(
            rules=self.rules,
            board=self.board,
            turn=self.turn,
            players=tuple(self.players.values()),
            rockets=tuple(self.rockets),
            grenades=tuple(self.grenades),
            closes_from=self.closes_from,
            votes=self.votes,
            outcome=self.outcome,
            entries=self.entries,
        )
        return Resolution(state, self.events)
