"""Bullets (A16, A17, A21, A25)."""

from dataclasses import replace

from rules.arena.model.events import Attacked, Bullet, Miss
from rules.arena.model.items import Item
from rules.arena.model.order import Action
from rules.arena.play.referee import Referee
from rules.game import Seat
from rules.grid import Cell, distance


def fire(referee: Referee, seat: Seat, item: Item, action: Action, aim: Cell) -> None:
    assert action.target
    origin, occupants = referee.cells[seat], referee.occupants()
    line = referee.board.line(origin, aim, occupants)
    way = (*line.cells, line.struck) if line.struck else line.cells
    in_line = [
        (Miss(occupants[cell], cell), item.bullets_at(distance(origin, cell)))
        for cell in line.cells
        if cell in occupants
    ]
    bullets = tuple(
        _bullet(referee, seat, item, [player for player, reaching in in_line if number < reaching])
        for number in range(item.bullets_at(distance(origin, aim)))
    )

    hits = [bullet.hit for bullet in bullets if bullet.hit]
    # The earlier a bullet is fired, the farther it can fly (A21).
    stray = next((number for number, bullet in enumerate(bullets) if not bullet.hit), None)
    reached = [hit.cell for hit in hits]
    if stray is not None:
        reached += [cell for cell in way if stray < item.bullets_at(distance(origin, cell))][-1:]
    if item.stun:
        for hit in hits:
            until = referee.turn + item.stun
            referee.players[hit.victim] = replace(referee.players[hit.victim], stunned_until=until)
    referee.announce(
        Attacked(
            actor=seat,
            item=item.id,
            origin=origin,
            target=action.target,
            aim=aim,
            end=max(reached, key=way.index),
            sides=item.damage,
            accuracy=item.accuracy,
            bullets=bullets,
            stun=item.stun,
        )
    )


def _bullet(referee: Referee, seat: Seat, item: Item, in_line: list[Miss]) -> Bullet:
    """One damage roll, then an accuracy roll for each player that it meets (A16, A17)."""
    face = referee.dice.roll(item.damage)
    for passed, (victim, _) in enumerate(in_line):
        accuracy = referee.dice.roll(item.accuracy) if item.accuracy else 0
        if not item.accuracy or accuracy < item.accuracy:
            hit = referee.strike(
                victim,
                seat,
                item.id,
                sides=item.damage,
                face=face,
                bonus=item.bonus,
                pierces=item.pierces,
            )
            return Bullet(face, tuple(in_line[:passed]), hit, accuracy)
    return Bullet(face, tuple(in_line), None)
