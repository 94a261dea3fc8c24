"""Rockets and grenades (A23, A24, A27)."""

from typing import Literal

from rules.arena.board import DOOR
from rules.arena.events import Blast, Hit, RocketFlew
from rules.arena.fight import Fight
from rules.arena.items import GRENADES, LAUNCHER
from rules.arena.state import Grenade, Rocket
from rules.game import Seat
from rules.grid import Cell, distance

Struck = Literal["player", "wall", "door", "corner"]


def launch(fight: Fight, seat: Seat, aim: Cell, target: Seat | None) -> None:
    origin = fight.cells[seat]
    _fly(fight, Rocket(seat, origin, aim, origin, fight.turn), launched=True, target=target)


def fly_rockets(fight: Fight) -> None:
    rockets, fight.rockets = fight.rockets, []
    for rocket in rockets:
        if rocket.cell in fight.cells.values():
            fight.events.append(_flight(fight, rocket, rocket.cell, "burst"))
            _burst(fight, rocket.owner, rocket.cell, "player")
        elif rocket.fired_on < fight.turn:
            _fly(fight, rocket)
        else:
            fight.rockets.append(rocket)


def explode_grenades(fight: Fight) -> None:
    due = [grenade for grenade in fight.grenades if grenade.explodes_on <= fight.turn]
    fight.grenades = [grenade for grenade in fight.grenades if grenade.explodes_on > fight.turn]
    for grenade in due:
        _explode(fight, grenade)


def _fly(
    fight: Fight, rocket: Rocket, *, launched: bool = False, target: Seat | None = None
) -> None:
    end, fate = _stretch(fight, rocket)
    if fate in ("flying", "gone"):
        fight.events.append(_flight(fight, rocket, end, fate, launched, target))
        if fate == "flying":
            moved = Rocket(rocket.owner, rocket.origin, rocket.aim, end, rocket.fired_on)
            fight.rockets.append(moved)
    else:
        fight.events.append(_flight(fight, rocket, end, "burst", launched, target))
        _burst(fight, rocket.owner, end, fate)


def _stretch(fight: Fight, rocket: Rocket) -> tuple[Cell, Struck | Literal["flying", "gone"]]:
    """Where one turn's flight ends, and how."""
    occupied = tuple(fight.cells.values())
    line = rocket.ahead(fight.board, occupied)
    limit = distance(rocket.origin, rocket.cell) + fight.rules.items[LAUNCHER].speed
    last = rocket.cell
    for cell in line.cells:
        if distance(rocket.origin, cell) > limit:
            break
        if cell in occupied:
            return cell, "player"
        last = cell
    if distance(rocket.origin, line.unreached) > limit:
        return last, "flying"
    if line.struck:
        return line.struck, "door" if fight.board.at(line.struck) == DOOR else "wall"
    return last, "corner" if line.cornered else "gone"


def _flight(
    fight: Fight,
    rocket: Rocket,
    end: Cell,
    fate: Literal["flying", "burst", "gone"],
    launched: bool = False,
    target: Seat | None = None,
) -> RocketFlew:
    return RocketFlew(
        actor=rocket.owner,
        phase=fight.phase,
        origin=rocket.origin,
        aim=rocket.aim,
        start=rocket.cell,
        end=end,
        launched=launched,
        target=target,
        fate=fate,
    )


def _burst(fight: Fight, owner: Seat | None, cell: Cell, struck: Struck) -> None:
    item = fight.rules.items[LAUNCHER]
    victim = fight.occupants()[cell] if struck == "player" else None
    hits = [_roll(fight, victim, owner, LAUNCHER, item.damage, item.bonus)] if victim else []
    hits += [
        _roll(fight, seat, owner, LAUNCHER, item.splash)
        for seat, stands in fight.cells.items()
        if seat != victim and distance(cell, stands) <= 1
    ]
    if struck == "door":
        fight.destroyed.append(cell)
    fight.events.append(
        Blast(
            actor=owner,
            phase=fight.phase,
            item=LAUNCHER,
            cell=cell,
            radius=1,
            struck=struck,
            hits=tuple(hits),
        )
    )


def _explode(fight: Fight, grenade: Grenade) -> None:
    item, owner, cell = fight.rules.items[GRENADES], grenade.owner, grenade.cell
    hits = []
    for seat, stands in fight.cells.items():
        apart = distance(cell, stands)
        if apart == 0:
            hp = fight.players[seat].hp
            hits.append(fight.strike(seat, owner, GRENADES, bonus=hp, pierces=True))
        elif apart <= 2:
            sides = item.damage if apart == 1 else item.splash
            hits.append(_roll(fight, seat, owner, GRENADES, sides))
    fight.events.append(
        Blast(actor=owner, phase=fight.phase, item=GRENADES, cell=cell, radius=2, hits=tuple(hits))
    )


def _roll(
    fight: Fight, victim: Seat, by: Seat | None, item: str, sides: int, bonus: int = 0
) -> Hit:
    return fight.strike(victim, by, item, sides=sides, face=fight.dice.roll(sides), bonus=bonus)
