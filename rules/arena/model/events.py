"""What happens in a round. Every event is public, and holds what drawing and wording need."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.arena.model.items import FIRST_GRENADE, FIRST_ROCKET, ITEMS, Label, Loadout, Slot
from rules.game import Event, FieldNames, Seat
from rules.grid import Cell

BEFORE, MOVEMENT, AFTER, ROCKETS, FUSES, CLOSING = range(1, 7)

Clash = Literal["same cell", "trade", "occupied"]
Struck = Literal["player", "wall", "door", "corner"]


class Hit(NamedTuple):
    """Damage to one player."""

    victim: Seat
    cell: Cell
    sides: int
    """Of the damage die, or 0 if none was rolled: a grenade underfoot, or a closed ring."""
    face: int
    bonus: int
    """Added to `face`. With no die, the whole of the damage."""
    damage: int
    """After armor. It can be more than the victim had left."""
    hp_before: int
    armor: str | None = None
    """The id of the armor that took this hit."""
    reduction: int = 0
    """That armor's figure."""
    armor_left: int | None = None
    """Hits that it has left: 0 if this one broke it."""

    @property
    def hp_after(self) -> int:
        return max(0, self.hp_before - self.damage)


class Miss(NamedTuple):
    """A bullet passed a player, because the accuracy die showed its highest face."""

    seat: Seat
    cell: Cell


class Bullet(NamedTuple):
    face: int
    """Of the damage die."""
    misses: tuple[Miss, ...]
    """Nearest first, all before the hit."""
    hit: Hit | None
    accuracy_face: int = 0
    """What the accuracy die showed for the hit, or 0 if it was not rolled."""


Cause = Literal[
    "stunned", "not held", "no gun", "other gun", "spent", "cooling", "braced",
    "self", "no target", "too far", "too near", "blocked",
    "off map", "own cell", "not floor", "not empty", "not cuttable",
    "edge", "no footing", "squeeze", "no landing", "first failed",
]  # fmt: skip


class Fault(NamedTuple):
    """Why a part of an order is illegal."""

    cause: Cause
    origin: Cell
    cell: Cell | None = None
    target: Seat | None = None
    item: str = ""
    """Its name."""
    number: int = 0
    """The turn, or the limit on range, that stands in the way."""
    terrain: str = ""
    """What `cell` is, or the name of the obstacle."""
    obstacle: tuple[Cell, ...] = ()

    @property
    def soft(self) -> bool:
        """It turns on where a player stands, so for an *after* action it is a warning (A11)."""
        return self.target is not None and self.cause in ("too far", "too near", "blocked")


@dataclass(frozen=True, slots=True, kw_only=True)
class _InPhase(Event):
    phase: int = 0
    """One of the phases above (A12), or 0 outside a turn."""
    labels: tuple[Label, ...] = ()
    """Of the items that it `mentions`."""

    def label(self, item: str) -> Label:
        """Release 1.0.0 stored no labels, and had only the standard items."""
        return next((each for each in self.labels if each.id == item), None) or ITEMS[item].label()


@dataclass(frozen=True, slots=True, kw_only=True)
class Equipped(_InPhase):
    kind: Literal["equipped"] = "equipped"
    loadout: Loadout


@dataclass(frozen=True, slots=True, kw_only=True)
class Held(_InPhase):
    """The actor did nothing this turn."""

    kind: Literal["held"] = "held"


@dataclass(frozen=True, slots=True, kw_only=True)
class Moved(_InPhase):
    kind: Literal["moved"] = "moved"
    start: Cell
    end: Cell
    jump: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Bounced(_InPhase):
    """The actor tried for `end`, and is still at `start`."""

    kind: Literal["bounced"] = "bounced"
    start: Cell
    end: Cell
    jump: bool = False
    cause: Clash
    others: tuple[Seat, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Skipped(_InPhase):
    """A part of an order was illegal when its time came, and nothing was spent (A11)."""

    kind: Literal["skipped"] = "skipped"
    part: str
    fault: Fault | None = None
    reason: str = ""
    """Release 1.0.0 stored this in place of `fault`."""
    origin: Cell
    aim: Cell | None = None
    """Where its target stood, or the cell that it named."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Attacked(_InPhase):
    """A shot at a player. What strikes once counts as one bullet."""

    kind: Literal["attacked"] = "attacked"
    item: str
    origin: Cell
    target: Seat
    aim: Cell
    """The target's cell. The line runs from `origin` through it."""
    end: Cell
    """The farthest cell that any bullet reached: a victim, an obstacle, or the last it could."""
    sides: int
    """Of the damage die."""
    accuracy: int
    """Sides of the accuracy die, or 0 if it cannot miss."""
    bullets: tuple[Bullet, ...]
    stun: int = 0
    """Turns for which whoever it hit is stunned."""

    @property
    def hits(self) -> list[Hit]:
        return [bullet.hit for bullet in self.bullets if bullet.hit]


@dataclass(frozen=True, slots=True, kw_only=True)
class Cut(_InPhase):
    """Terrain was turned to floor."""

    kind: Literal["cut"] = "cut"
    origin: Cell
    cell: Cell
    terrain: str
    """The symbol of what stood there."""
    ground: str = ""
    """Its name, after release 1.0.0."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RocketFlew(_InPhase):
    """One stretch of a rocket's flight. If it burst, the next event is the `Blast`."""

    kind: Literal["rocket"] = "rocket"
    origin: Cell
    aim: Cell
    start: Cell
    end: Cell
    launched: bool = False
    target: Seat | None = None
    """Whom it was launched at, if not at a cell."""
    fate: Literal["flying", "burst", "gone"]
    item: str = FIRST_ROCKET


@dataclass(frozen=True, slots=True, kw_only=True)
class Thrown(_InPhase):
    kind: Literal["thrown"] = "thrown"
    origin: Cell
    cell: Cell
    explodes_on: int
    item: str = FIRST_GRENADE


@dataclass(frozen=True, slots=True, kw_only=True)
class Blast(_InPhase):
    """A rocket or a grenade went off. The actor is its owner, dead or alive, if it has one."""

    kind: Literal["blast"] = "blast"
    item: str
    cell: Cell
    radius: int
    struck: Struck | None = None
    """What a rocket burst on. A "door" is any terrain that it destroys, and a "wall" any other."""
    ground: str = ""
    """That terrain's name, after release 1.0.0."""
    hits: tuple[Hit, ...]
    """A player whom it struck comes first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Swapped(_InPhase):
    kind: Literal["swapped"] = "swapped"
    origin: Cell
    target: Seat
    aim: Cell
    slot: Slot
    gave: str | None
    got: str | None
    made: bool = True
    """False if either was at 0 HP: the use is spent and nothing changes hands (A28)."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Scorched(_InPhase):
    """The actor ended the turn in a closed ring."""

    kind: Literal["scorched"] = "scorched"
    hit: Hit


@dataclass(frozen=True, slots=True, kw_only=True)
class Died(_InPhase):
    """The actor is the one who died."""

    kind: Literal["died"] = "died"
    cell: Cell
    cause: str
    """An item id, or "closing", "resigned" or "gm"."""
    killer: Seat | None = None
    """Whose hit took the last HP. It can be the actor's own."""
    blow: Hit | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Voted(_InPhase):
    kind: Literal["voted"] = "voted"
    close: bool
    """False if the actor took their vote back."""
    votes: int
    needed: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ClosingAnnounced(_InPhase):
    """More of the arena does damage from the end of `turn`."""

    kind: Literal["closing"] = "closing"
    turn: int
    rings: int
    damage: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Edited(_InPhase):
    kind: Literal["edited"] = "edited"
    meaning: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended(_InPhase):
    kind: Literal["ended"] = "ended"
    winners: tuple[Seat, ...]
    turn_limit: bool = False


AnyEvent = (
    Equipped
    | Held
    | Moved
    | Bounced
    | Skipped
    | Attacked
    | Cut
    | RocketFlew
    | Thrown
    | Blast
    | Swapped
    | Scorched
    | Died
    | Voted
    | ClosingAnnounced
    | Edited
    | Ended
)

PROSE_FIELDS: FieldNames = {
    _InPhase: ("labels",),
    Skipped: ("fault", "reason"),
    Cut: ("ground",),
    Blast: ("ground",),
    Edited: ("meaning",),
}
ORIGINAL_FIELDS: FieldNames = {
    Hit: ("armor", "reduction", "armor_left"),
    Bullet: ("accuracy_face",),
    _InPhase: ("phase",),
    Moved: ("jump",),
    Bounced: ("jump",),
    Skipped: ("aim",),
    Attacked: ("stun",),
    RocketFlew: ("launched", "target"),
    Blast: ("struck",),
    Swapped: ("made",),
    Died: ("killer", "blow"),
    Ended: ("turn_limit",),
}


def hits_of(event: AnyEvent) -> Sequence[Hit]:
    if isinstance(event, Attacked | Blast):
        return event.hits
    return [event.hit] if isinstance(event, Scorched) else ()


def mentions(event: AnyEvent) -> Sequence[str | None]:
    """The ids of the items that its wording needs, among other things."""
    match event:
        case Attacked() | Blast():
            return [event.item, *(hit.armor for hit in event.hits)]
        case RocketFlew() | Thrown():
            return [event.item]
        case Equipped():
            return event.loadout
        case Swapped():
            return [event.gave, event.got]
        case Died():
            return [event.cause]
    return ()
