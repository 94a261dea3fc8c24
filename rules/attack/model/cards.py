"""Cards (C2), and the compact form in which they are stored."""

import json
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from rules.attack.model.effects import CardType, Effect, sentence
from rules.attack.model.names import name_words
from rules.attack.model.printed import effect_of

INSTANT_TYPES = ("event", "equipment")
"""What may be played at any time (C9)."""


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    """Unique at a table, so the name is the card's identity. Copies are numbered."""
    type: CardType
    power: int = 0
    move: int = 1
    pot: int = 0
    """How much pot a location is stocked with."""
    effects: tuple[Effect, ...] = ()
    text: str = ""
    """Free text, settled by proposal and vote."""
    flavour: str = ""
    author: str = ""
    """The seat that brought it."""

    def on(self, trigger: str) -> list[Effect]:
        return [effect for effect in self.effects if effect.trigger == trigger]

    @property
    def key(self) -> str:
        """What it is kept under: a card with the same key replaces it."""
        return " ".join(name_words(self.name))

    @property
    def figures(self) -> str:
        if self.type == "character":
            return f"power {self.power}, move {self.move}"
        return f"{self.pot} pot" if self.pot else ""

    @property
    def printed(self) -> list[str]:
        return [sentence(effect, self.type) for effect in self.effects]


@lru_cache(maxsize=2048)
def card_data(card: Card) -> Mapping[str, Any]:
    """The card as its author would write it, without what goes without saying."""
    blank = Card("", card.type)
    data: dict[str, Any] = {"name": card.name, "type": card.type}
    for field in ("power", "move", "pot", "effects", "text", "flavour", "author"):
        if getattr(card, field) != getattr(blank, field):
            data[field] = card.printed if field == "effects" else getattr(card, field)
    return data


def _load(data: Card | Mapping[str, Any]) -> Card:
    if isinstance(data, Card):
        return data
    effects = tuple(effect_of(line, data["type"]) for line in data.get("effects", ()))
    return Card(**{**data, "effects": effects})


def write_cards(cards: Iterable[Card]) -> str:
    """As one line of JSON, for a canonical order or a keepsake."""
    data = [card_data(replace(card, author="")) for card in cards]
    return json.dumps(data[0] if len(data) == 1 else data, ensure_ascii=False)


def cards_of(written: str) -> list[Card]:
    """The strict inverse of `write_cards`."""
    data = json.loads(written)
    return [_load(each) for each in (data if isinstance(data, list) else [data])]


@cache
def standard_deck() -> tuple[Card, ...]:
    text = (files("rules.attack") / "data" / "deck.toml").read_text("utf-8")
    return tuple(map(_load, tomllib.loads(text)["card"]))


def by_name(cards: Iterable[Card]) -> dict[str, Card]:
    return {card.name: card for card in cards}


def _load_all(data: Any) -> dict[str, Card]:
    return by_name(map(_load, data.values() if isinstance(data, Mapping) else data))


def _dump_all(cards: Mapping[str, Card]) -> list[Mapping[str, Any]]:
    return [card_data(card) for card in cards.values()]


# Every snapshot holds the whole deck, and this form is a third of the size of the plain one.
StoredCard = Annotated[Card, PlainValidator(_load), PlainSerializer(card_data)]
Catalogue = Annotated[dict[str, Card], PlainValidator(_load_all), PlainSerializer(_dump_all)]
