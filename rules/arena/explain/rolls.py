"""The rolls behind an event, and the sum behind each hit."""

from collections.abc import Iterator

from rules.arena.explain.phrases import die
from rules.arena.model import events as ev
from rules.grid import distance
from rules.words import counted


def rolls_behind(event: ev.ArenaEvent) -> Iterator[str]:
    if isinstance(event, ev.Attacked):
        yield f"From {event.origin} to {event.aim}, range {distance(event.origin, event.aim)}."
        for number, bullet in enumerate(event.bullets, 1):
            label = f"Bullet {number}" if len(event.bullets) > 1 else "Damage"
            yield f"{label}: {_bullet(event, bullet)}."
    elif isinstance(event, ev.Blast):
        for hit in event.hits:
            apart = distance(event.cell, hit.cell)
            where = f"{hit.victim.title()}, {f'at range {apart}' if apart else 'on its cell'}"
            if hit.sides:
                yield f"{where}: {die(hit.sides)} rolls {hit.face}. {_sum(event, hit)}."
            else:
                yield f"{where}: killed outright, with no roll."


def _bullet(event: ev.Attacked, bullet: ev.Bullet) -> str:
    accuracy = die(event.accuracy)
    steps = [f"{die(event.sides)} rolls {bullet.face}"]
    steps += [
        f"misses {miss.seat.title()} ({accuracy} rolls {event.accuracy})" for miss in bullet.misses
    ]
    if bullet.hit is None:
        return ", ".join(steps)
    roll = f"{accuracy} rolls {bullet.accuracy_face}" if event.accuracy else "it cannot miss"
    steps.append(f"hits {bullet.hit.victim.title()} ({roll})")
    return f"{', '.join(steps)}. {_sum(event, bullet.hit)}"


def _sum(event: ev.Attacked | ev.Blast, hit: ev.Hit) -> str:
    """Why a hit did what it did."""
    working = f"{hit.face} + {hit.bonus}" if hit.bonus else str(hit.face)
    if hit.armor:
        working += f" − {hit.reduction} for {event.label(hit.armor).name}"
    if hit.armor_left is not None:
        working += (
            f" ({counted(hit.armor_left, 'hit')} left)" if hit.armor_left else " (now broken)"
        )
    if hit.damage > hit.face + hit.bonus - hit.reduction:
        total = f"{working} = {hit.damage} damage, the least that a hit does"
    else:
        total = (
            f"{working} = {hit.damage} damage" if hit.armor or hit.bonus else f"{working} damage"
        )
    pierces = isinstance(event, ev.Attacked) and "pierces" in event.label(event.item).traits
    return f"{total}{', ignoring armor' if pierces else ''}: {hit.hp_before} → {hit.hp_after} HP"
