"""The two phases of attacks and specials (A13, A16 to A29)."""

from collections.abc import Mapping
from dataclasses import replace

from rules.arena.model.events import Attacked, Bullet, Cut, Miss, Skipped, Swapped, Thrown
from rules.arena.model.items import TELEPORTER, TESLA, Item
from rules.arena.model.order import Action, Order
from rules.arena.model.state import Grenade
from rules.arena.play.explosives import launch
from rules.arena.play.referee import Referee
from rules.game import Seat
from rules.grid import Cell, distance


def act_all(referee: Referee, orders: Mapping[Seat, Order], *, after: bool) -> None:
    swaps: list[tuple[Seat, Action]] = []
    for seat in referee.cells:
        for action in orders[seat].actions(after=after):
            situation = referee.situation(seat)
            aim = referee.cells.get(action.target) if action.target else action.cell
            if fault := situation.action_fault(action, steps=orders[seat].steps):
                referee.events.append(
                    Skipped(
                        actor=seat,
                        phase=referee.phase,
                        part=str(action),
                        reason=fault.reason,
                        origin=situation.origin,
                        aim=aim,
                    )
                )
            elif action.verb == "swap":
                swaps.append((seat, action))
            else:
                item = situation.item(action.verb)
                assert item and aim
                referee.spend(seat, item)
                _use(referee, seat, action, item, aim)
    for seat, _ in swaps:
        referee.spend(seat, referee.rules.items[TELEPORTER])
    for seat, action in swaps:
        _swap(referee, seat, action)


def _use(referee: Referee, seat: Seat, action: Action, item: Item, aim: Cell) -> None:
    origin, phase = referee.cells[seat], referee.phase
    if action.verb == "rocket":
        launch(referee, seat, aim, action.target)
    elif action.verb == "grenade":
        due = referee.turn + item.fuse
        referee.grenades.append(Grenade(seat, aim, due))
        referee.events.append(
            Thrown(actor=seat, phase=phase, origin=origin, cell=aim, explodes_on=due)
        )
    elif action.target:
        _attack(referee, seat, item, action.target)
    else:
        referee.destroyed.append(aim)
        terrain = referee.board.at(aim)
        referee.events.append(
            Cut(actor=seat, phase=phase, origin=origin, cell=aim, terrain=terrain)
        )


def _attack(referee: Referee, seat: Seat, item: Item, target: Seat) -> None:
    origin, aim, occupants = referee.cells[seat], referee.cells[target], referee.occupants()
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
    referee.events.append(
        Attacked(
            actor=seat,
            phase=referee.phase,
            item=item.id,
            origin=origin,
            target=target,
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
                pierces=item.id == TESLA,
            )
            return Bullet(face, tuple(in_line[:passed]), hit, accuracy)
    return Bullet(face, tuple(in_line), None)


def _swap(referee: Referee, seat: Seat, action: Action) -> None:
    assert action.target and action.slot
    slot, player, other = action.slot, referee.players[seat], referee.players[action.target]
    gave, got = player.gear(slot), other.gear(slot)
    made = player.hp > 0 and other.hp > 0
    if made:
        referee.players[seat] = player.holding(slot, got)
        referee.players[other.seat] = other.holding(slot, gave)
    referee.events.append(
        Swapped(
            actor=seat,
            phase=referee.phase,
            origin=referee.cells[seat],
            target=other.seat,
            aim=referee.cells[other.seat],
            slot=slot,
            gave=gave.id if gave else None,
            got=got.id if got else None,
            made=made,
        )
    )
