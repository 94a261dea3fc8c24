"""Classes, weapons, items and action cards: the entries of a set."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from rules.words import normalised, tokens

LONGEST_NAME = 30
MOST_NAME_WORDS = 6


def name_words(name: str) -> list[str]:
    """What makes a name valid rests on this, so it must not follow changes to typing."""
    return re.findall(r"[^\W_]+", re.sub(r"^[0-9]{1,2}[.)] |['’]", "", name.casefold()))


def _plain_name(name: str) -> str:
    """Names go into reports as they are, so they may hold nothing that formats or pings."""
    name = " ".join(normalised("NFKC", name).split())
    if not 0 < len(name) <= LONGEST_NAME or len(name_words(name)) > MOST_NAME_WORDS:
        raise ValueError(
            f"a name has 1 to {LONGEST_NAME} characters, {MOST_NAME_WORDS} words at most"
        )
    plain = all(unicodedata.category(char)[0] in "LMN" or char in " '’-.,!?&()" for char in name)
    if not (
        plain and name[0].isalnum() and any(char.isalpha() for char in name) and name_words(name)
    ):
        raise ValueError("a name starts with a letter or digit, and has letters but no symbols")
    return name


def _without_percent(value: object) -> object:
    return value.strip().removesuffix("%").strip() if isinstance(value, str) else value


def _keyword(value: object) -> object:
    return " ".join(tokens(value)) if isinstance(value, str) else value


Name = Annotated[str, AfterValidator(_plain_name)]
Cost = Annotated[int, Field(ge=0, le=10_000)]
Count = Annotated[int, Field(ge=0, le=20)]
Positive = Annotated[int, Field(ge=1, le=20)]
Change = Annotated[int, Field(ge=-20, le=20)]
# Dice have ten sides, so percentages come in tens.
Percent = Annotated[int, Field(ge=-200, le=200, multiple_of=10), BeforeValidator(_without_percent)]
Accuracy = Annotated[int, Field(ge=10, le=200, multiple_of=10), BeforeValidator(_without_percent)]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_serializer(mode="wrap")
    def _without_defaults(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Every snapshot holds the catalogue, and most of its fields are zero."""
        fields = type(self).model_fields
        return {
            key: value
            for key, value in dump(self).items()
            if getattr(self, key) != fields[key].default
        }


class Entry(Record):
    name: Name
    aliases: Annotated[tuple[Name, ...], Field(max_length=8)] = ()


class PlayerClass(Entry):
    speed: Positive
    points: Cost
    lives: Annotated[int, Field(ge=1, le=999)]


class Sights(Record):
    bbs: Positive
    accuracy: Accuracy


class Weapon(Entry):
    cost: Cost
    bbs: Positive
    accuracy: Accuracy
    damage: Annotated[int, Field(ge=1, le=99)]
    aimed: Sights | None = None


class Effect(Entry):
    """What a card or a piece of gear does. Every field acts on the player whom `on` names."""

    on: Annotated[Literal["self", "opponent"], BeforeValidator(_keyword)] = "self"
    range: Count = 0
    """How near, and in sight, an opponent must be; 0 for anywhere."""
    damage: Annotated[int, Field(ge=0, le=99)] = 0
    heal: Annotated[int, Field(ge=0, le=99)] = 0
    speed: Change = 0
    accuracy: Percent = 0
    bbs: Change = 0
    cover: Percent = 0
    shield: Count = 0
    move: Count = 0
    miss_turns: Annotated[int, Field(ge=0, le=5)] = 0
    respawn: bool = False
    steal: bool = False
    spy: bool = False
    cut_wires: bool = False

    def active(self) -> list[str]:
        return [name for name in EFFECTS if getattr(self, name)]

    def _require_sense(self) -> None:
        if not self.active():
            raise ValueError(f"it does nothing; give it one of {', '.join(EFFECTS)}")
        if self.on == "self" and (self.steal or self.spy or self.range):
            raise ValueError('steal, spy and range need on = "opponent"')
        if self.move and (self.on == "opponent" or self.damage or self.respawn):
            raise ValueError("move is for its own player, and cannot go with damage or respawn")


EFFECTS = tuple(
    name for name in Effect.model_fields if name not in ("name", "aliases", "on", "range")
)


class Item(Effect):
    """For a thrown item or a grenade, range, bbs, accuracy and damage are those of its attack."""

    kind: Annotated[Literal["thrown", "grenade", "tripwire", "gear"], BeforeValidator(_keyword)]
    cost: Cost
    reusable: bool = False

    @property
    def attacks(self) -> bool:
        return self.kind in ("thrown", "grenade")

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if self.kind == "gear":
            self._require_sense()
            return self
        needed = ("range", "bbs", "accuracy", "damage") if self.attacks else ()
        if missing := [name for name in needed if getattr(self, name) <= 0]:
            raise ValueError(f"a {self.kind} item needs {', '.join(missing)} above 0")
        if extra := [name for name in self.active() if name not in needed]:
            raise ValueError(f'{", ".join(extra)} only works with kind = "gear"')
        return self


class Card(Effect):
    copies: Positive = 1
    harmful: bool = False
    """It acts on whoever draws it, at once."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        self._require_sense()
        if self.harmful and (self.on == "opponent" or self.move):
            raise ValueError("a harmful card acts on its drawer at once, so drop on and move")
        return self


class Catalogue(Record):
    classes: Annotated[tuple[PlayerClass, ...], Field(min_length=1, max_length=10)]
    weapons: Annotated[tuple[Weapon, ...], Field(min_length=1, max_length=25)]
    items: Annotated[tuple[Item, ...], Field(max_length=25)]
    cards: Annotated[tuple[Card, ...], Field(max_length=80)]
    default_kit: Annotated[tuple[Name, ...], Field(max_length=30)]

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.classes, *self.weapons, *self.items, *self.cards)

    @cached_property
    def class_named(self) -> dict[str, PlayerClass]:
        return {entry.name: entry for entry in self.classes}

    @cached_property
    def weapon_named(self) -> dict[str, Weapon]:
        return {entry.name: entry for entry in self.weapons}

    @cached_property
    def item_named(self) -> dict[str, Item]:
        return {entry.name: entry for entry in self.items}

    @cached_property
    def card_named(self) -> dict[str, Card]:
        return {entry.name: entry for entry in self.cards}

    @cached_property
    def spellings(self) -> tuple[tuple[str, ...], ...]:
        """Each entry's name, then its aliases."""
        return tuple((entry.name, *entry.aliases) for entry in self.entries)

    def price(self, names: Iterable[str]) -> int:
        goods = (self.weapon_named.get(name) or self.item_named.get(name) for name in names)
        return sum(entry.cost for entry in goods if entry)

    def effect(self, name: str) -> Effect:
        return self.card_named.get(name) or self.item_named[name]
