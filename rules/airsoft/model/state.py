"""A round's state. What is public lives in the Field, and what is not in each seat's Secrets."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from rules.airsoft.model.board import Board, Route, Terrain
from rules.airsoft.model.content import Catalogue, Effect, Item, PlayerClass, Weapon
from rules.game import Outcome, Seat
from rules.grid import Cell

Verb = Literal["run", "shoot", "aim", "throw", "use", "wire", "play", "pause", "stay"]


@dataclass(frozen=True, slots=True)
class Step:
    """One part of an order."""

    verb: Verb
    name: str = ""
    """The item or card."""
    target: Seat | None = None
    cells: tuple[Cell, ...] = ()
    """A run's waypoints, or the one cell of a grenade, a wire or a move."""
    route: Route = ()
    """Every cell to be walked, once the step is planned."""


@dataclass(frozen=True, slots=True)
class Kit:
    player_class: str
    weapon: str
    items: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Boosts:
    """The first three last until the player's turn ends, the others until it starts."""

    speed: int = 0
    accuracy: int = 0
    bbs: int = 0
    cover: int = 0
    shield: int = 0

    def plus(self, effect: Effect) -> "Boosts":
        return Boosts(
            self.speed + effect.speed,
            self.accuracy + effect.accuracy,
            self.bbs + effect.bbs,
            self.cover + effect.cover,
            self.shield + effect.shield,
        )


@dataclass(frozen=True, slots=True)
class Figure:
    """What everyone knows of a player."""

    seat: Seat
    spawn: Cell
    cell: Cell
    out: bool = False
    damage: int = 0
    dealt: int = 0
    cards: int = 0
    misses: int = 0
    """Turns still to be missed."""
    boosts: Boosts = Boosts()
    seen: tuple[str, ...] = ()
    """The weapon and items that have become known by use."""


@dataclass(frozen=True, slots=True)
class Field:
    board: Board
    figures: tuple[Figure, ...]
    """In turn order."""
    chest_full: bool = True

    @property
    def terrain(self) -> Terrain:
        return self.board.terrain

    @property
    def living(self) -> list[Figure]:
        return [figure for figure in self.figures if not figure.out]

    def __getitem__(self, seat: Seat) -> Figure:
        for figure in self.figures:
            if figure.seat == seat:
                return figure
        raise KeyError(seat)

    def opponents(self, seat: Seat | None) -> list[Figure]:
        return [figure for figure in self.figures if not figure.out and figure.seat != seat]

    def taken(self, seat: Seat) -> dict[Cell, Seat]:
        """The cells that other players keep this one out of."""
        return {figure.cell: figure.seat for figure in self.opponents(seat)}

    def routes(self, seat: Seat, most: int) -> dict[Cell, Route]:
        return self.terrain.routes(self[seat].cell, self.taken(seat), most)

    def changed(self, seat: Seat, **changes: Any) -> "Field":
        figures = tuple(replace(f, **changes) if f.seat == seat else f for f in self.figures)
        return Field(self.board, figures, self.chest_full)

    def affected(self, seat: Seat, effect: Effect) -> "Field":
        """With the healing, boosts and missed turns of a card or a piece of gear."""
        figure = self[seat]
        return self.changed(
            seat,
            damage=max(figure.damage - effect.heal, 0),
            boosts=figure.boosts.plus(effect),
            misses=figure.misses + effect.miss_turns,
        )

    def sent_home(self, *seats: Seat) -> "Field":
        """B9 and B11. All leave their cells before any arrives, and the chest fills."""
        field = self
        taken = {figure.cell for figure in self.living if figure.seat not in seats}
        taken.add(self.terrain.chest)
        for seat in seats:
            cell = next(cell for cell in self.terrain.steps(self[seat].spawn) if cell not in taken)
            taken.add(cell)
            field = replace(field.changed(seat, cell=cell), chest_full=True)
        return field


@dataclass(frozen=True, slots=True)
class Secrets:
    kit: Kit
    """As bought."""
    items: tuple[str, ...] = ()
    """Those not yet spent."""
    hand: tuple[str, ...] = ()
    wires: tuple[Cell, ...] = ()
    autopass: bool = False
    scouted: tuple[tuple[Seat, Kit], ...] = ()


@dataclass(frozen=True, slots=True)
class Window:
    """An attack that waits for its targets' cards (B12)."""

    attack: Step
    asked: tuple[Seat, ...]
    weapon: str
    """The name of the weapon or item, which the attack has made known."""


@dataclass(frozen=True, slots=True)
class Turn:
    """All of it is public: a wire is set only as the turn ends."""

    seat: Seat
    number: int
    spent: int = 0
    used: bool = False
    walked: tuple[Cell, ...] = ()
    paused: bool = False
    window: Window | None = None


@dataclass(frozen=True, slots=True)
class State:
    catalogue: Catalogue
    turn_limit: int
    response_seconds: int | None
    field: Field
    secrets: dict[Seat, Secrets]
    """Empty while the shop is open."""
    turn: Turn | None = None
    """None while the shop is open."""
    rest: tuple[Step, ...] = ()
    """What is left of an order that a response window interrupted."""
    discards: tuple[str, ...] = ()
    """The deck is every card that is neither here nor in a hand."""
    decision: int = 0
    outcome: Outcome | None = None


@dataclass(frozen=True, slots=True)
class View:
    catalogue: Catalogue
    turn_limit: int
    field: Field
    turn: Turn | None
    outcome: Outcome | None
    seat: Seat | None
    secrets: Secrets | None
    """The viewer's own, once they have a kit."""

    @property
    def me(self) -> Figure:
        assert self.seat is not None
        return self.field[self.seat]

    @property
    def mine(self) -> Secrets:
        assert self.secrets is not None
        return self.secrets

    @property
    def player_class(self) -> PlayerClass:
        return self.catalogue.class_named[self.mine.kit.player_class]

    @property
    def weapon(self) -> Weapon:
        return self.catalogue.weapon_named[self.mine.kit.weapon]

    @property
    def items(self) -> list[Item]:
        """Each kind that the viewer has left."""
        return [self.catalogue.item_named[name] for name in dict.fromkeys(self.mine.items)]

    @property
    def playing(self) -> bool:
        """Whether the viewer is on the board of a round that goes on."""
        return self.outcome is None and any(f.seat == self.seat for f in self.field.living)

    @property
    def on_turn(self) -> bool:
        return self.turn is not None and self.turn.seat == self.seat

    @property
    def window(self) -> Window | None:
        return self.turn.window if self.turn else None

    @property
    def asked(self) -> bool:
        return self.window is not None and self.seat in self.window.asked

    def possible_classes(self, seat: Seat) -> list[PlayerClass]:
        """Those that the viewer cannot rule out by their own kit or by spying."""
        known = dict(self.secrets.scouted) if self.secrets else {}
        kit = self.mine.kit if seat == self.seat else known.get(seat)
        return [c for c in self.catalogue.classes if kit is None or c.name == kit.player_class]

    def known_weapon(self, seat: Seat) -> Weapon | None:
        """An opponent's weapon, if they have fired it or the viewer has spied on them."""
        scouted = self.secrets.scouted if self.secrets else ()
        names = [*(kit.weapon for who, kit in scouted if who == seat), *self.field[seat].seen]
        weapons = self.catalogue.weapon_named
        return next((weapons[name] for name in reversed(names) if name in weapons), None)


def view_of(state: State, seat: Seat | None) -> View:
    secrets = state.secrets.get(seat) if seat else None
    return View(
        state.catalogue, state.turn_limit, state.field, state.turn, state.outcome, seat, secrets
    )


def without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    """With one copy fewer, if there is any."""
    if name not in names:
        return names
    index = names.index(name)
    return names[:index] + names[index + 1 :]
