"""Kits, weapons, items and odds in a few words."""

from rules.airsoft.model.content import Item, PlayerClass, Weapon
from rules.airsoft.model.gunfire import Odds
from rules.airsoft.model.labels import effect_label, lives, tally
from rules.airsoft.model.state import Kit
from rules.game import Choice
from rules.words import counted, one_line


def percent(chance: float) -> str:
    """To one decimal place, but never rounded to a certainty."""
    shown = round(chance * 100, 1)
    if shown == 100 and chance < 1 - 1e-12:
        return "over 99.9%"
    return "under 0.1%" if shown == 0 and chance > 0 else f"{shown:g}%"


def choice(label: str, text: str, detail: str = "", *, final: bool = False) -> Choice:
    """A set's names and effects can be longer than a button has room for."""
    return Choice(one_line(label, 80), text, final, one_line(detail, 100))


def kit_label(kit: Kit) -> str:
    return tally((kit.player_class, kit.weapon, *kit.items))


def class_label(entry: PlayerClass) -> str:
    return f"speed {entry.speed}, {lives(entry.lives)}, {counted(entry.points, 'point')}"


def _fire(bbs: int, accuracy: int) -> str:
    return f"{counted(bbs, 'BB')} at {accuracy}%"


def weapon_label(weapon: Weapon) -> str:
    sights = weapon.aimed
    aimed = f"aimed {_fire(sights.bbs, sights.accuracy)}" if sights else "no sights"
    return f"{_fire(weapon.bbs, weapon.accuracy)}, damage {weapon.damage}; {aimed}"


def item_label(item: Item) -> str:
    if item.attacks:
        how = "bursts on everyone near" if item.kind == "grenade" else "thrown"
        text = f"{how}, range {item.range}, {_fire(item.bbs, item.accuracy)}, damage {item.damage}"
    elif item.kind == "tripwire":
        text = "set in secret; whoever trips it stops and misses a turn"
    else:
        text = effect_label(item)
    return f"{text}; never spent" if item.reusable else text


def odds_label(odds: Odds) -> str:
    return f"{_fire(odds.bbs, odds.accuracy)}, {percent(odds.to_hurt)} to hurt"
