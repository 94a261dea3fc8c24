"""Who can attack whom, and with what chance (B5 to B8, B10). All of it uses public facts."""

from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import Literal

from rules.airsoft.model.content import Catalogue, Item, Weapon
from rules.airsoft.model.state import Field, Figure, Step
from rules.game import Seat
from rules.grid import Cell, distance

FALL_OFF = 10
Style = Literal["hip", "aimed", "thrown", "grenade"]


@dataclass(frozen=True, slots=True)
class Fire:
    """The printed figures of one way to attack."""

    name: str
    style: Style
    bbs: int
    accuracy: int
    damage: int
    range: int | None = None


def weapon_fires(weapon: Weapon) -> list[Fire]:
    """From the hip, and then down the sights if it has any."""
    fires = [Fire(weapon.name, "hip", weapon.bbs, weapon.accuracy, weapon.damage)]
    if sights := weapon.aimed:
        fires.append(Fire(weapon.name, "aimed", sights.bbs, sights.accuracy, weapon.damage))
    return fires


def item_fire(item: Item) -> Fire:
    style: Style = "grenade" if item.kind == "grenade" else "thrown"
    return Fire(item.name, style, item.bbs, item.accuracy, item.damage, item.range)


def fire_of(catalogue: Catalogue, weapon: str, attack: Step) -> Fire:
    if attack.verb == "throw":
        return item_fire(catalogue.item_named[attack.name])
    return weapon_fires(catalogue.weapon_named[weapon])[attack.verb == "aim"]


def attack_step(fire: Fire, target: Seat | None = None, cell: Cell | None = None) -> Step:
    if fire.range is None:
        return Step("aim" if fire.style == "aimed" else "shoot", target=target)
    return Step("throw", fire.name, target, (cell,) if cell else ())


@dataclass(frozen=True, slots=True)
class Odds:
    """One attack's figures against one player."""

    target: Seat
    cell: Cell
    bbs: int
    printed: int
    gap: int
    boost: int
    cover: int
    damage: int
    shield: int

    @property
    def accuracy(self) -> int:
        return min(self.printed + self.boost - self.cover - FALL_OFF * self.gap, 100)

    def lost(self, hits: int) -> int:
        return max(hits * self.damage - self.shield, 0)

    @property
    def losses(self) -> dict[int, float]:
        """The chance of losing each number of lives above 0."""
        return losses(self.bbs, self.accuracy, self.damage, self.shield)

    @property
    def to_hurt(self) -> float:
        return sum(self.losses.values())

    @property
    def expected(self) -> float:
        return sum(lives * chance for lives, chance in self.losses.items())


@lru_cache(maxsize=4096)
def losses(bbs: int, accuracy: int, damage: int, shield: int) -> dict[int, float]:
    hit = min(max(accuracy, 0), 100) // 10
    return {
        hits * damage - shield: ways / 10**bbs
        for hits in range(1, bbs + 1)
        if (ways := comb(bbs, hits) * hit**hits * (10 - hit) ** (bbs - hits))
        and hits * damage > shield
    }


def odds_on(attacker: Figure, fire: Fire, target: Figure, gap: int) -> Odds:
    return Odds(
        target.seat,
        target.cell,
        max(fire.bbs + attacker.boosts.bbs, 1),
        fire.accuracy,
        gap,
        attacker.boosts.accuracy,
        target.boosts.cover,
        fire.damage,
        target.boosts.shield,
    )


def aim_point(field: Field, attack: Step) -> Cell:
    return attack.cells[0] if attack.cells else field[attack.target or ""].cell


def targets(field: Field, seat: Seat, fire: Fire, attack: Step) -> list[Odds]:
    """Everyone whom the attack would roll against, in turn order."""
    if fire.style == "grenade":
        origin, candidates = aim_point(field, attack), field.living
    else:
        origin, candidates = field[seat].cell, [field[attack.target or ""]]
    gaps = ((figure, field.terrain.sight(figure.cell).get(origin)) for figure in candidates)
    found = (odds_on(field[seat], fire, figure, gap) for figure, gap in gaps if gap is not None)
    return [odds for odds in found if odds.accuracy > 0]


def out_of_reach(field: Field, seat: Seat, step: Step, most: int | None) -> str | None:
    """Why a step's target is not in sight and within `most` cells, if it is not."""
    if step.target and field[step.target].out:
        return f"{step.target.title()} is out of the round"
    here, there = field[seat].cell, aim_point(field, step)
    what = f"{step.target.title()} on {there}" if step.target else str(there)
    if there not in field.terrain.exits or here not in field.terrain.sight(there):
        return f"an obstacle hides {what} from {here}"
    if most is not None and distance(here, there) > most:
        return f"{what} is {distance(here, there)} cells from {here}, and the range is {most}"
    return None


def hindrance(field: Field, seat: Seat, fire: Fire, attack: Step) -> str | None:
    """Why the attack is illegal, if it is."""
    if reason := out_of_reach(field, seat, attack, fire.range):
        return reason
    if fire.style == "grenade" or targets(field, seat, fire, attack):
        return None
    me, target = field[seat], field[attack.target or ""]
    odds = odds_on(me, fire, target, field.terrain.sight(target.cell)[me.cell])
    return f"the accuracy on {target.seat.title()} from {me.cell} is 0% or less ({working(odds)})"


def working(odds: Odds) -> str:
    """How the accuracy comes about: "60% − 30 for a gap of 3"."""
    terms = (
        (-FALL_OFF * odds.gap, f"a gap of {odds.gap}"),
        (odds.boost, "cards or gear"),
        (-odds.cover, "cover"),
    )
    changes = [f"{'+' if by > 0 else '−'} {abs(by)} for {why}" for by, why in terms if by]
    return " ".join([f"{odds.printed}%", *(changes or ["with no gap"])])
