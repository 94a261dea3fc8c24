"""A step as its canonical order, and in plain words."""

from collections.abc import Iterable

from rules.attack.model.state import Step, Table
from rules.game import COLOURS
from rules.grid import DIRECTION_NAMES
from rules.words import literal

AUTO = "auto"

_SPELLED = {
    "lay": "lay {card} {spot}",
    "enter": "play {card} at {place}",
    "equip": "play {card} on {target}",
    "event": "play {card} {on_target} {to_place}",
    "move": "move {card} to {place}",
    "attack": "attack {target} with {card}",
    "pot": "use pot with {card}",
    "take": "pick up with {card}",
    "invoke": "invoke {card}",
    "choose": "choose {target} {to_place}",
    "end": "end",
    "place": "place {card} at {place}",
    "loot": "loot {place}",
}
_SAID = {
    **_SPELLED,
    "pot": "{card} uses pot",
    "take": "{card} picks up what lies there",
    "invoke": "invoke the free text of {card}",
    "end": "end your turn",
    "loot": "put loot on {place}",
}
_SAID_OF_AUTO = {
    "lay": "let the bot lay the rest of your locations",
    "loot": "let the bot lay the rest of your loot",
    "place": "let the bot place the rest of your starters",
    "end": "end your turn, with the bot making any choice",
}


def _fill(template: str, step: Step, card: str, target: str, place: str) -> str:
    text = template.format(
        card=card,
        target=target,
        place=place,
        on_target=f"on {target}" if target else "",
        to_place=f"to {place}" if step.place else "",
        spot=f"{DIRECTION_NAMES[step.side]} of {place}" if step.side else "",
    )
    return " ".join(text.split())


def spell(step: Step) -> str:
    if step.target == AUTO:
        return f"{step.verb} {AUTO}"
    return _fill(_SPELLED[step.verb], step, step.card, step.target, str(step.place))


def spell_all(steps: Iterable[Step]) -> str:
    return "; ".join(map(spell, steps))


def target_name(target: str) -> str:
    return target.title() if target in COLOURS else target


def place_name(table: Table, place: int) -> str:
    return f"{table.tile(place).name} ({place})"


def say(step: Step, table: Table | None = None) -> str:
    """Plain text, for a label. Without a table, a place is only its number."""
    if step.target == AUTO:
        return _SAID_OF_AUTO[step.verb]
    place = place_name(table, step.place) if table and step.place else f"location {step.place}"
    card = step.card or "a face-down location"
    return _fill(_SAID[step.verb], step, card, target_name(step.target), place)


def say_safely(step: Step, table: Table | None = None) -> str:
    return literal(say(step, table))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
