"""The two phases of attacks and specials (A13, A16 to A29)."""

from collections.abc import Mapping
from dataclasses import replace

from rules.arena.events import Attacked, Bullet, Cut, Miss, Skipped, Swapped, Thrown
from rules.arena.explosives import launch
from rules.arena.fight import Fight
from rules.arena.items import TELEPORTER, TESLA, Item
from rules.arena.orders import Action, Order
from rules.arena.state import Grenade
from rules.game import Seat
from rules.grid import Cell, distance


def act_all(fight: Fight, orders: Mapping[Seat, Order], *, after: bool) -> None:
    swaps: list[tuple[Seat, Action]] = []
    for seat in fight.cells:
        for action in orders[seat].actions(after=after):
            situation = fight.situation(seat)
            aim = fight.cells.get(action.target) if action.target else action.cell
            if fault := situation.action_fault(action, steps=orders[seat].steps):
                fight.events.append(
                    Skipped(
                        actor=seat,
                        phase=fight.phase,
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
                fight.spend(seat, item)
                _use(fight, seat, action, item, aim)
    for seat, _ in swaps:
        fight.spend(seat, fight.rules.items[TELEPORTER])
    for seat, action in swaps:
        _swap(fight, seat, action)


def _use(fight: Fight, seat: Seat, action: Action, item: Item, aim: Cell) -> None:
    origin, phase = fight.cells[seat], fight.phase
    if action.verb == "rocket":
        launch(fight, seat, aim, action.target)
    elif action.verb == "grenade":
        due = fight.turn + item.fuse
        fight.grenades.append(Grenade(seat, aim, due))
        fight.events.append(
            Thrown(actor=seat, phase=phase, origin=origin, cell=aim, explodes_on=due)
        )
    elif action.target:
        _attack(fight, seat, item, action.target)
    else:
        fight.destroyed.append(aim)
        terrain = fight.board.at(aim)
        fight.events.append(Cut(actor=seat, phase=phase, origin=origin, cell=aim, terrain=terrain))


def _attack(fight: Fight, seat: Seat, item: Item, target: Seat) -> None:
    origin, aim, occupants = fight.cells[seat], fight.cells[target], fight.occupants()
    line = fight.board.line(origin, aim, occupants)
    way = (*line.cells, line.struck) if line.struck else line.cells
    in_line = [
        (Miss(occupants[cell], cell), item.bullets_at(distance(origin, cell)))
        for cell in line.cells
        if cell in occupants
    ]
    bullets = tuple(
        _bullet(fight, seat, item, [player for player, reaching in in_line if number < reaching])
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
            until = fight.turn + item.stun
            fight.players[hit.victim] = replace(fight.players[hit.victim], stunned_until=until)
    fight.events.append(
        Attacked(
            actor=seat,
            phase=fight.phase,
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


def _bullet(fight: Fight, seat: Seat, item: Item, in_line: list[Miss]) -> Bullet:
    """One damage roll, then an accuracy roll for each player that it meets (A16, A17)."""
    face = fight.dice.roll(item.damage)
    for passed, (victim, _) in enumerate(in_line):
        accuracy = fight.dice.roll(item.accuracy) if item.accuracy else 0
        if not item.accuracy or accuracy < item.accuracy:
            hit = fight.strike(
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


def _swap(fight: Fight, seat: Seat, action: Action) -> None:
    assert action.target and action.slot
    slot, player, other = action.slot, fight.players[seat], fight.players[action.target]
    gave, got = player.gear(slot), other.gear(slot)
    made = player.hp > 0 and other.hp > 0
    if made:
        fight.players[seat] = player.holding(slot, got)
        fight.players[other.seat] = other.holding(slot, gave)
    fight.events.append(
        Swapped(
            actor=seat,
            phase=fight.phase,
            origin=fight.cells[seat],
            target=other.seat,
            aim=fight.cells[other.seat],
            slot=slot,
            gave=gave.id if gave else None,
            got=got.id if got else None,
            made=made,
        )
    )
