"""Cards (C2), and the compact form in which they are stored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from rules.attack.model.effects import CardType, Effect, sentence
from rules.attack.orders.card_effects import read_line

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


# Every snapshot holds the same short lines. What people type is not worth keeping.
_read_stored = lru_cache(maxsize=4096)(read_line)


def _load(data: Card | Mapping[str, Any]) -> Card:
    if isinstance(data, Card):
        return data
    lines = data.get("effects", ())
    effects = tuple(effect for line in lines for effect in _read_stored(line, data["type"]))
    return Card(**{**data, "effects": effects})


def by_name(cards: Iterable[Card]) -> dict[str, Card]:
    return {card.name: card for card in cards}


def _load_all(data: Any) -> dict[str, Card]:
    return by_name(map(_load, data.values() if isinstance(data, Mapping) else data))


def _dump_all(cards: Mapping[str, Card]) -> list[Mapping[str, Any]]:
    return [card_data(card) for card in cards.values()]


# Every snapshot holds the whole deck, and this form is a third of the size of the plain one.
StoredCard = Annotated[Card, PlainValidator(_load), PlainSerializer(card_data)]
Catalogue = Annotated[dict[str, Card], PlainValidator(_load_all), PlainSerializer(_dump_all)]
