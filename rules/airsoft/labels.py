"""Kits, weapons, items, cards and odds in a few words."""

from collections import Counter
from collections.abc import Iterable

from rules.airsoft.content import Card, Effect, Item, PlayerClass, Weapon
from rules.airsoft.odds import Odds
from rules.airsoft.state import Boosts, Kit
from rules.game import Choice
from rules.words import counted, one_line


def lives(number: float) -> str:
    return "1 life" if number == 1 else f"{number:g} lives"


def percent(chance: float) -> str:
    """To one decimal place, but never rounded to a certainty."""
    shown = round(chance * 100, 1)
    if shown == 100 and chance < 1 - 1e-12:
        return "over 99.9%"
    return "under 0.1%" if shown == 0 and chance > 0 else f"{shown:g}%"


def choice(label: str, text: str, detail: str = "", *, final: bool = False) -> Choice:
    """A set's names and effects can be longer than a button has room for."""
    return Choice(one_line(label, 80), text, final, one_line(detail, 100))


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def tally(names: Iterable[str]) -> str:
    """ "Grenade ×2, Tripwire"."""
    counts = Counter(names)
    return ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in counts.items())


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


def boost_labels(boosts: Boosts | Effect) -> list[str]:
    figures = (
        (boosts.speed, f"speed {boosts.speed:+}"),
        (boosts.accuracy, f"accuracy {boosts.accuracy:+}"),
        (boosts.bbs, f"BBs {boosts.bbs:+}"),
        (boosts.cover, f"cover {boosts.cover}"),
        (boosts.shield, f"shield {boosts.shield}"),
    )
    return [text for amount, text in figures if amount]


def consequences(effect: Effect) -> str:
    """What happens to the player whom it is used on."""
    for_a_turn = boost_labels(Boosts(effect.speed, effect.accuracy, effect.bbs))
    clauses = (
        (effect.damage, f"loses {lives(effect.damage)}"),
        (effect.heal, f"regains up to {lives(effect.heal)}"),
        (for_a_turn, f"gets {', '.join(for_a_turn)} for a turn"),
        (effect.cover, f"is attacked at {-effect.cover:+} accuracy until their next turn"),
        (effect.shield, f"ignores {effect.shield} damage from attacks until their next turn"),
        (effect.move, f"moves up to {counted(effect.move, 'cell')} at once"),
        (effect.miss_turns, f"misses {counted(effect.miss_turns, 'turn')}"),
        (effect.respawn, "goes back to spawn"),
        (effect.steal, "hands over a random card, if they have one"),
        (effect.spy, "shows their kit and cards in private"),
        (effect.cut_wires, "loses any wires that they have set"),
    )
    return " and ".join(text for applies, text in clauses if applies)


def effect_label(effect: Effect) -> str:
    if effect.on == "opponent":
        who = f"an opponent in sight within {effect.range}" if effect.range else "any opponent"
    else:
        who = "the drawer" if isinstance(effect, Card) and effect.harmful else "the user"
    return f"{who} {consequences(effect)}"


def odds_label(odds: Odds) -> str:
    return f"{_fire(odds.bbs, odds.accuracy)}, {percent(odds.to_hurt)} to hurt"
