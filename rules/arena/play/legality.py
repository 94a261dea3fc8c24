"""Whether one part of an order is legal. The same test serves when it is given and when made."""

from dataclasses import dataclass

from rules.arena.explain.faults import Cause, Fault, blocking, terrain_at
from rules.arena.model.board import DOOR, FLOOR, OUTSIDE, WALL, Board
from rules.arena.model.items import LEGS, Item
from rules.arena.model.order import ITEM_OF, Action, Move, Step, Verb
from rules.arena.model.state import Player, Position, Rules
from rules.game import Seat
from rules.grid import DIRECTION_NAMES, Cell, distance


@dataclass(frozen=True, slots=True)
class Situation:
    """A living player, about to act."""

    rules: Rules
    board: Board
    turn: int
    player: Player
    cells: dict[Seat, Cell]
    """Where everyone stands. For the player, that may be only a plan."""
    stunned: bool
    planning: bool = True
    """False once the part's time has come: a grenade then lands whoever is there (A27)."""

    @classmethod
    def of(cls, position: Position, seat: Seat, cell: Cell | None = None) -> "Situation":
        player, cells = position.player(seat), position.cells()
        if cell is not None:
            cells[seat] = cell
        stunned = position.stunned(player)
        return cls(position.rules, position.board, position.turn, player, cells, stunned)

    @property
    def origin(self) -> Cell:
        return self.cells[self.player.seat]

    def enemies(self) -> list[Seat]:
        return [seat for seat in self.cells if seat != self.player.seat]

    def then(self, board: Board, cell: Cell) -> "Situation":
        """The same player, later in their own plan."""
        cells = {**self.cells, self.player.seat: cell}
        return Situation(self.rules, board, self.turn, self.player, cells, self.stunned)

    def item(self, verb: Verb) -> Item | None:
        """What the verb would use, held or not. None for `shoot` with an empty main slot."""
        if verb != "shoot":
            return self.rules.items[ITEM_OF[verb]]
        return self.rules.items[self.player.main.id] if self.player.main else None

    def item_fault(self, item: Item | None, *, steps: bool = False) -> Fault | None:
        if self.stunned:
            return Fault(Cause.STUNNED, {"until": self.player.stunned_until})
        if item is None:
            return Fault(Cause.NO_GUN, {})
        gear = self.player.held(item.id, self.turn)
        if gear is None:
            return Fault(Cause.NOT_HELD, {"item": item.name})
        if gear.left == 0:
            return Fault(Cause.SPENT, {"item": item.name})
        if gear.ready_on > self.turn:
            return Fault(Cause.COOLING, {"item": item.name, "until": gear.ready_on})
        if item.braced and steps:
            return Fault(Cause.BRACED, {"item": item.name})
        return None

    def action_fault(self, action: Action, *, steps: bool = False) -> Fault | None:
        """`steps` is whether the same order has a step."""
        item = self.item(action.verb)
        if fault := self.item_fault(item, steps=steps):
            return fault
        assert item
        if action.cell is not None:
            return self._cell_fault(action.verb, item, action.cell)
        assert action.target
        return self._target_fault(action.verb, item, action.target)

    def move_fault(self, move: Move) -> Fault | None:
        board, origin = self.board, self.origin
        cell = move.end(origin)
        if isinstance(move, Step):
            if board.can_step(origin, cell):
                return None
            if board.at(cell) == OUTSIDE:
                return Fault(Cause.EDGE, {"origin": origin, "way": DIRECTION_NAMES[move.direction]})
            cause = Cause.SQUEEZE if board.walkable(cell) else Cause.NO_FOOTING
            return self._terrain_fault(cause, cell)
        legs = self.rules.items[LEGS]
        if fault := self.item_fault(legs) or self._place_fault(cell):
            return fault
        if not board.walkable(cell):
            return self._terrain_fault(Cause.NO_LANDING, cell)
        return self._range_fault(legs, cell) or self._line_fault(cell, doors_shut=True)

    def _target_fault(self, verb: Verb, item: Item, target: Seat) -> Fault | None:
        if target == self.player.seat:
            return Fault(Cause.SELF, {})
        cell = self.cells.get(target)
        if cell is None:
            return Fault(Cause.NO_TARGET, {"target": target.title()})
        fault = self._range_fault(item, cell, target)
        return fault if fault or verb == "swap" else self._line_fault(cell, target)

    def _cell_fault(self, verb: Verb, item: Item, cell: Cell) -> Fault | None:
        terrain = self.board.at(cell)
        if verb == "grenade" and terrain != OUTSIDE:
            if terrain != FLOOR:
                return self._terrain_fault(Cause.NOT_FLOOR, cell)
            for seat, stands in self.cells.items():
                if stands == cell and self.planning:
                    return Fault(Cause.NOT_EMPTY, {"target": seat.title(), "cell": cell})
        elif (fault := self._place_fault(cell)) or verb == "rocket":
            return fault
        elif terrain not in (WALL, DOOR):
            return self._terrain_fault(Cause.NOT_SOLID, cell)
        return self._range_fault(item, cell) or self._line_fault(cell)

    def _place_fault(self, cell: Cell) -> Fault | None:
        if self.board.at(cell) == OUTSIDE:
            last = Cell(self.board.width - 1, self.board.height - 1)
            return Fault(Cause.OFF_MAP, {"cell": cell, "last": last})
        return Fault(Cause.OWN_CELL, {"cell": cell}) if cell == self.origin else None

    def _terrain_fault(self, cause: Cause, cell: Cell) -> Fault:
        terrain = terrain_at(self.board, cell)
        return Fault(cause, {"origin": self.origin, "cell": cell, "terrain": terrain})

    def _range_fault(self, item: Item, cell: Cell, target: Seat | None = None) -> Fault | None:
        apart = distance(self.origin, cell)
        if apart < item.min_range:
            cause, limit = Cause.TOO_NEAR, item.min_range
        elif not item.bullets_at(apart):
            cause, limit = Cause.TOO_FAR, item.reach
        else:
            return None
        aim = target.title() if target else cell
        details = {"aim": aim, "range": apart, "item": item.name, "limit": limit}
        return Fault(cause, details, soft=target is not None)

    def _line_fault(
        self, cell: Cell, target: Seat | None = None, *, doors_shut: bool = False
    ) -> Fault | None:
        occupied = () if doors_shut else self.cells.values()
        if not (obstacle := self.board.obstacle(self.origin, cell, occupied)):
            return None
        details = {
            "obstacle": blocking(self.board, obstacle),
            "origin": self.origin,
            "aim": target.title() if target else cell,
        }
        return Fault(Cause.BLOCKED, details, soft=target is not None)
