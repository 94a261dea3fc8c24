"""Rockets and grenades (A23, A24, A27)."""

from typing import Literal

from rules.arena.model.board import DOOR
from rules.arena.model.events import Blast, Hit, RocketFlew
from rules.arena.model.items import GRENADES, LAUNCHER
from rules.arena.model.state import Grenade, Rocket
from rules.arena.play.referee import Referee
from rules.game import Seat
from rules.grid import Cell, distance

Struck = Literal["player", "wall", "door", "corner"]


def launch(referee: Referee, seat: Seat, aim: Cell, target: Seat | None) -> None:
    origin = referee.cells[seat]
    _fly(referee, Rocket(seat, origin, aim, origin, referee.turn), launched=True, target=target)


def fly_rockets(referee: Referee) -> None:
    rockets, referee.rockets = referee.rockets, []
    for rocket in rockets:
        if rocket.cell in referee.cells.values():
            referee.events.append(_flight(referee, rocket, rocket.cell, "burst"))
            _burst(referee, rocket.owner, rocket.cell, "player")
        elif rocket.fired_on < referee.turn:
            _fly(referee, rocket)
        else:
            referee.rockets.append(rocket)


def explode_grenades(referee: Referee) -> None:
    due = [grenade for grenade in referee.grenades if grenade.explodes_on <= referee.turn]
    referee.grenades = [
        grenade for grenade in referee.grenades if grenade.explodes_on > referee.turn
    ]
    for grenade in due:
        _explode(referee, grenade)


def _fly(
    referee: Referee, rocket: Rocket, *, launched: bool = False, target: Seat | None = None
) -> None:
    end, fate = _stretch(referee, rocket)
    if fate in ("flying", "gone"):
        referee.events.append(_flight(referee, rocket, end, fate, launched, target))
        if fate == "flying":
            moved = Rocket(rocket.owner, rocket.origin, rocket.aim, end, rocket.fired_on)
            referee.rockets.append(moved)
    else:
        referee.events.append(_flight(referee, rocket, end, "burst", launched, target))
        _burst(referee, rocket.owner, end, fate)


def _stretch(referee: Referee, rocket: Rocket) -> tuple[Cell, Struck | Literal["flying", "gone"]]:
    """Where one turn's flight ends, and how."""
    occupied = tuple(referee.cells.values())
    line = rocket.ahead(referee.board, occupied)
    limit = distance(rocket.origin, rocket.cell) + referee.rules.items[LAUNCHER].speed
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
        return line.struck, "door" if referee.board.at(line.struck) == DOOR else "wall"
    return last, "corner" if line.cornered else "gone"


def _flight(
    referee: Referee,
    rocket: Rocket,
    end: Cell,
    fate: Literal["flying", "burst", "gone"],
    launched: bool = False,
    target: Seat | None = None,
) -> RocketFlew:
    return RocketFlew(
        actor=rocket.owner,
        phase=referee.phase,
        origin=rocket.origin,
        aim=rocket.aim,
        start=rocket.cell,
        end=end,
        launched=launched,
        target=target,
        fate=fate,
    )


def _burst(referee: Referee, owner: Seat | None, cell: Cell, struck: Struck) -> None:
    item = referee.rules.items[LAUNCHER]
    victim = referee.occupants()[cell] if struck == "player" else None
    hits = [_roll(referee, victim, owner, LAUNCHER, item.damage, item.bonus)] if victim else []
    hits += [
        _roll(referee, seat, owner, LAUNCHER, item.splash)
        for seat, stands in referee.cells.items()
        if seat != victim and distance(cell, stands) <= 1
    ]
    if struck == "door":
        referee.destroyed.append(cell)
    referee.events.append(
        Blast(
            actor=owner,
            phase=referee.phase,
            item=LAUNCHER,
            cell=cell,
            radius=1,
            struck=struck,
            hits=tuple(hits),
        )
    )


def _explode(referee: Referee, grenade: Grenade) -> None:
    item, owner, cell = referee.rules.items[GRENADES], grenade.owner, grenade.cell
    hits = []
    for seat, stands in referee.cells.items():
        apart = distance(cell, stands)
        if apart == 0:
            hp = referee.players[seat].hp
            hits.append(referee.strike(seat, owner, GRENADES, bonus=hp, pierces=True))
        elif apart <= 2:
            sides = item.damage if apart == 1 else item.splash
            hits.append(_roll(referee, seat, owner, GRENADES, sides))
    referee.events.append(
        Blast(
            actor=owner, phase=referee.phase, item=GRENADES, cell=cell, radius=2, hits=tuple(hits)
        )
    )


def _roll(
    referee: Referee, victim: Seat, by: Seat | None, item: str, sides: int, bonus: int = 0
) -> Hit:
    return referee.strike(victim, by, item, sides=sides, face=referee.dice.roll(sides), bonus=bonus)
