"""Making a card from the fields that its author filled in, or saying what is wrong with it."""

import re
from collections.abc import Mapping
from dataclasses import replace

from rules.attack.model.cards import Card
from rules.attack.model.effects import MOST_AMOUNT, CardType, Effect, clause, names_players
from rules.attack.model.names import LONGEST_NAME, is_usable_name
from rules.attack.orders.card_effects import clauses, read_line
from rules.attack.orders.vocabulary import number
from rules.game import Refusal
from rules.words import closest, listed, one_line, quote, tokens

LONGEST = {"name": LONGEST_NAME, "text": 300, "flavour": 120}
MOST_EFFECTS = 6
MOST_COPIES = 9
_LONGEST_EFFECTS = 1000

FIELDS = {
    **{
        field: field
        for field in ("name", "type", "figures", "power", "move", "pot", "effects", "text")
    },
    "flavour": "flavour",
    "flavor": "flavour",
    "copies": "copies",
    "title": "name",
    "kind": "type",
    "effect": "effects",
    "free text": "text",
    "stats": "figures",
}
_TYPES: dict[str, CardType] = {
    **dict.fromkeys(("character", "characters", "char", "creature"), "character"),
    **dict.fromkeys(("location", "locations", "place"), "location"),
    **dict.fromkeys(("event", "events"), "event"),
    **dict.fromkeys(("equipment", "equip", "item", "gear"), "equipment"),
}
_FIGURES_OF = {
    "character": ("power", "move"),
    "equipment": ("power", "move", "copies"),
    "location": ("pot", "copies"),
    "event": (),
}


def cards_from(entries: Mapping[str, object], position: int) -> list[Card]:
    """The card, and its numbered copies if it asks for any."""
    called = f"Card {position}"
    try:
        fields = _fields(entries)
        if not (name := _text(fields, "name")):
            raise Refusal("it needs a name. Add `name: Rubber Duck`.")
        called = quote(name)
        return _cards(name, fields)
    except Refusal as refusal:
        raise Refusal(f"{called}: {refusal}") from None


def _fields(entries: Mapping[str, object]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for key, value in entries.items():
        label = " ".join(tokens(key))
        if label not in FIELDS:
            near = closest(label, FIELDS)
            hint = f"Did you mean `{near}`?" if near else "See `/rules writing cards`."
            raise Refusal(f"a card has no {quote(key)}. {hint}")
        lines = value if isinstance(value, list) else [value]
        if any(isinstance(line, bool) or not isinstance(line, str | int | float) for line in lines):
            raise Refusal(f"{quote(key)} must be plain text or a number.")
        if any(isinstance(line, int) and abs(line) > 10**9 for line in lines):
            raise Refusal(f"the number for {quote(key)} is too large.")
        if FIELDS[label] in fields:
            raise Refusal(f"it has its {FIELDS[label]} twice. Keep one.")
        fields[FIELDS[label]] = "\n".join(map(str, lines)).strip()
    return {field: value for field, value in fields.items() if value}


def _text(fields: Mapping[str, str], field: str) -> str:
    # Runs of backticks would be taken for a code fence when the card is read again.
    text = re.sub("`+", "'", " ".join(one_line(fields.get(field, ""), 2000).split()))
    if len(text) > LONGEST[field]:
        raise Refusal(
            f"the {field} {quote(text, 40)} is too long: {LONGEST[field]} letters at most."
        )
    return text


def _cards(name: str, fields: Mapping[str, str]) -> list[Card]:
    if not is_usable_name(name):
        raise Refusal(
            "orders could not name this card. Give it a word that is not a command, a colour or a"
            " number. Leave out semicolons."
        )
    written = [word for word in tokens(fields.get("type", "")) if word not in ("a", "an", "card")]
    card_type = _TYPES.get(" ".join(written))
    if card_type is None:
        raise Refusal("its type must be `character`, `location`, `event` or `equipment`.")
    figures = _figures(fields, card_type)
    effects = _effects(fields.get("effects", ""), card_type)
    card = Card(name, card_type, text=_text(fields, "text"), flavour=_text(fields, "flavour"))
    if card_type == "equipment":
        boosts = (("power", figures.get("power")), ("speed", figures.get("move")))
        effects[:0] = [Effect("always", action, "it", by) for action, by in boosts if by]
    elif card_type == "character":
        if not figures.get("power"):
            raise Refusal("a character needs a power of 1 or more: add `power: 3`.")
        card = replace(card, power=figures["power"], move=figures.get("move", 1))
    if len(effects) > MOST_EFFECTS:
        raise Refusal(f"it has {len(effects)} effects. Keep {MOST_EFFECTS} at most.")
    if card_type == "event" and not effects and not card.text:
        raise Refusal("an event must do something. Give it effects, free text or both.")
    card = replace(card, pot=figures.get("pot", 0), effects=tuple(effects))
    copies = figures.get("copies", 1)
    if not 1 <= copies <= MOST_COPIES:
        raise Refusal(f"copies must be from 1 to {MOST_COPIES}.")
    if copies == 1:
        return [card]
    if len(name) > LONGEST["name"] - 2:
        raise Refusal("shorten its name by two letters, to leave room to number its copies.")
    return [replace(card, name=f"{name} {copy + 1}") for copy in range(copies)]


def _figures(fields: Mapping[str, str], card_type: CardType) -> dict[str, int]:
    """Power, move, pot and copies, from their own fields or from the form's one box for them."""
    figures: dict[str, int] = {}
    allowed = _FIGURES_OF[card_type]
    for field in ("figures", "power", "move", "pot", "copies"):
        written = re.sub(r"\.0+\b", "", fields.get(field, ""))
        words = [word for part in clauses(written) for word in part]
        if field == "figures" and words in ([], ["none"], ["n", "a"]):
            continue
        values = [value for word in words if (value := number(word)) is not None]
        labels = [word for word in words if number(word) is None]
        if len(labels) == len(values) - 1 and number(words[0]) is not None:
            labels.insert(0, (*allowed, "power")[0] if field == "figures" else field)
        if len(labels) != len(values) or (written and not values):
            raise Refusal(f"{quote(written)} should be whole numbers, like `power 3, move 2`.")
        for label, value in zip(labels, values, strict=True):
            if label not in allowed:
                can = f"It can have {listed(allowed)}." if allowed else "Leave it out."
                raise Refusal(f"this type of card has no {quote(label)}. {can}")
            least = -MOST_AMOUNT if card_type == "equipment" else 0
            if label in figures or not least <= value <= MOST_AMOUNT:
                raise Refusal(f"give its {label} once, from {least} to {MOST_AMOUNT}.")
            figures[label] = value
    return figures


def _effects(text: str, card_type: CardType) -> list[Effect]:
    if len(text) > _LONGEST_EFFECTS:
        raise Refusal(f"its effects are too long. Keep them to {_LONGEST_EFFECTS:,} characters.")
    if tokens(text) in (["none"], ["n", "a"]):
        return []
    effects = [effect for line in text.split("\n") for effect in read_line(line, card_type)]
    chosen: dict[str, str] = {}
    for effect in effects:
        target = effect.target
        if target.startswith("chosen") and chosen.setdefault(effect.trigger, target) != target:
            raise Refusal(
                f"it has both a {chosen[effect.trigger]} and a {target}. A card chooses one target"
                " at a time, so use the same words for it."
            )
    if card_type == "event" and names_players(chosen.get("played", "you")):
        for effect in effects:
            if effect.target == "it" or effect.target.endswith("here") or effect.to == "here":
                raise Refusal(
                    f"{quote(clause(effect))} does not say which character is meant. Have the"
                    " event act on `a chosen enemy`, `a chosen friend` or `every character`."
                )
    return effects
