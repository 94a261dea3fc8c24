"""What a GM can alter for the next round (A5)."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NoReturn

from rules.arena.gm.maps import is_drawn, read_map, refuse_if_walled_off
from rules.arena.model.generator import LARGEST, SMALLEST, USUAL
from rules.arena.model.items import ITEMS, SLOTS
from rules.arena.model.loadouts import allowed
from rules.arena.model.maps import built_in
from rules.arena.model.settings import MOST_HP, MOST_SEED, MOST_TURNS, Settings, rules_of
from rules.arena.orders.vocabulary import ITEM, item_words
from rules.files import clean
from rules.game import Refusal
from rules.kit import common_options as common
from rules.kit.forms import KEYWORD
from rules.kit.lexicon import FILLER, REFUSED
from rules.kit.options import MOST_AT_ONCE, Changes, Option, Options
from rules.words import listed, offered

# Each figure, with its least and most, and its other names.
_FIGURES = {
    "bullets": (1, 30, "pellets"),
    "damage": (1, 100, "dmg"),
    "bonus": (0, 100, ""),
    "accuracy": (2, 100, ""),
    "range": (1, 25, "max-range reach"),
    "min_range": (0, 25, "minimum-range"),
    "falloff": (0, 10, ""),
    "splash": (1, 100, ""),
    "speed": (1, 25, ""),
    "fuse": (1, 9, ""),
    "stun": (1, 9, ""),
    "cooldown": (0, 20, ""),
    "reduction": (0, 100, ""),
    "uses": (1, 99, "shots ammo ammunition hits charges durability"),
}
_DIE = re.compile(r"\b(damage|dmg|accuracy|splash)(?: to|[ :=]){0,6}1?d(?=[0-9])", re.IGNORECASE)
_HP = "health hit-points starting-hp start-hp starting-health"
_NO_MAP = dict.fromkeys(("map", "own_map", "generated", "seed"))
_MAP_LABEL = re.compile(r"[ \t`*]{0,9}(?:(?:my|own|custom) ){0,2}map\b[ \t:=*]*", re.IGNORECASE)
_LINE = re.compile(r"[^;\s][^;\n]*")


def _generated(_: Settings, side: int = USUAL, size: tuple[int, int] | None = None) -> Changes:
    side, other = size or (side, side)
    if side != other or not SMALLEST <= side <= LARGEST:
        raise Refusal(f"A generated map is square, with a side from {SMALLEST} to {LARGEST}.")
    return {**_NO_MAP, "generated": side}


def _seeded(settings: Settings, seed: int) -> Changes:
    if not settings.generated:
        raise Refusal(f"A seed is for a generated map, as in `map generate seed {seed}`.")
    return {"seed": seed}


def _which_map(_: Settings) -> NoReturn:
    names = offered((*built_in(), "any", "generate"))
    raise Refusal(f"Follow `map` with {names}, or paste or attach a map of your own.")


def _map(settings: Settings) -> str:
    if rows := settings.own_map:
        starts = sum(symbol.isalpha() for row in rows for symbol in row)
        return f"Map: the GM's own, {len(rows[0])} by {len(rows)}, with {starts} starts."
    if side := settings.generated:
        which = "a new one each round" if settings.seed is None else f"seed {settings.seed}"
        return f"Map: generated, {side} by {side}, {which}."
    return f"Map: {str(settings.map).title()}."


def _figure(settings: Settings, item: str, figure: str, number: int | None = None) -> Changes:
    row = ITEMS[item]
    own = [each for each in _FIGURES if getattr(row, each)]
    if figure not in own or number is None:
        like = f"{item} {_spoken(own[0])} {getattr(row, own[0]) + 1}"
        figures = offered(map(_spoken, own))
        raise Refusal(f"For the {row.name}, alter {figures}, one at a time, as in `{like}`.")
    least, most, _ = _FIGURES[figure]
    if not least <= number <= most:
        raise Refusal(f"{row.name} {_spoken(figure)} must be from {least} to {most}.")
    changed = {**settings.figures.get(item, {}), figure: number}
    changed = {name: each for name, each in changed.items() if each != getattr(row, name)}
    return {
        "figures": {key: each for key, each in (settings.figures | {item: changed}).items() if each}
    }


def _figures(settings: Settings) -> Iterator[str]:
    for item, figures in settings.figures.items():
        row = ITEMS[item]
        changes = (f"{_spoken(key)} {figures[key]}, not {getattr(row, key)}" for key in figures)
        yield f"{row.name}: {'; '.join(changes)}."


def _ban(settings: Settings, items: tuple[str, ...]) -> Changes:
    return {"banned": tuple(item for item in ITEMS if item in (*settings.banned, *items))}


def _unban(settings: Settings, items: tuple[str, ...]) -> Changes:
    return {"banned": tuple(item for item in settings.banned if item not in items)}


def _reset(settings: Settings, items: tuple[str, ...]) -> Changes:
    figures = {item: each for item, each in settings.figures.items() if item not in items}
    return {"figures": figures, **_unban(settings, items)}


def _ban_none(_: Settings) -> NoReturn:
    raise Refusal("Going without armor cannot be banned. To lift every ban, send `unban all`.")


def _spoken(figure: str) -> str:
    return figure.replace("_", " ")


OPTIONS: Options[Settings] = Options(
    Settings,
    Option(
        name="map",
        synonyms="maps",
        fields=tuple(_NO_MAP),
        forms={
            "[map] {name:built_in}": lambda _, name: {**_NO_MAP, "map": name},
            "[map] any": _NO_MAP,
            "[map] generate {side:number?}": _generated,
            "[map] generate {size}": _generated,
            "map": _which_map,
        },
        says=_map,
        examples=(*(f"map {name}" for name in (*built_in(), "any", "generate")),),
    ),
    Option(
        name="seed",
        fields=("seed",),
        forms={f"seed {{seed:0-{MOST_SEED}}}": _seeded},
        says=lambda _: (),
        examples=(),
        adds_up=True,
    ),
    common.number("hp", "hp", 1, MOST_HP, 60, "Starting HP: {}, not 100.".format, _HP),
    common.turn_limit(MOST_TURNS, 40, "Turn limit: {}, not 100.".format),
    Option(
        name="figures",
        fields=("figures",),
        forms={
            "{item} {figure} {number?}": _figure,
            "{item} {figure} {number} turn-limit": _figure,  # "fuse 3 turns"
            "reset {items:item+}": _reset,
        },
        says=_figures,
        examples=("shotgun bullets 12",),
        adds_up=True,
    ),
    Option(
        name="ban",
        synonyms="bans banned forbid",
        fields=("banned",),
        forms={
            "ban {items:item+}": _ban,
            "off {items:item+}": _ban,
            "unban {items:item+}": _unban,
            "unban all": {"banned": ()},
            "amnesty": {"banned": ()},
            "ban off": _ban_none,
        },
        says=lambda s: f"Banned: {listed(ITEMS[item].name for item in s.banned)}.",
        examples=("ban m24", "unban m24", "unban all"),
        adds_up=True,
    ),
    Option(
        name="closing",
        synonyms="close closes shrink shrinking closing-turn",
        fields=("closes_from",),
        forms={
            f"closing {{turn:1-{MOST_TURNS}}}": lambda _, turn: {"closes_from": turn},
            "closing off": {"closes_from": None},
        },
        says=lambda settings: f"The arena closes in from turn {settings.closes_from}.",
        examples=("closing from 15", "closing off"),
    ),
    words=[
        {
            FILLER: "arena size from from-turn on-turn at-turn",
            KEYWORD: {
                "any": "random rotate rotation",
                "generate": "generated",
                "unban": "allow",
                "amnesty": "no-bans bans-off",
                "off": "no-armor no-armour",
            },
            "built_in": " ".join(built_in()),
            "figure": {key: f"{key} {also}" for key, (_, _, also) in _FIGURES.items()},
            REFUSED: {"Give the new value, and not what to change it {}.": "by"},
        }
    ],
    names=lambda settings: {ITEM: item_words(rules_of(settings).items.values())},
)
EXAMPLES = (*OPTIONS.examples, "map R..#..P/..~+~../T..#..G")


def alter(settings: Settings, text: str) -> Settings:
    typed, drawn = _split_off_map(clean(text).strip())
    if not drawn or _LINE.search(typed):
        settings = OPTIONS.alter(settings, _DIE.sub(r"\1 ", typed))
        _refuse_if_unplayable(settings)
    if not drawn:
        return settings
    own = read_map(drawn)
    refuse_if_walled_off(own)
    return settings.model_copy(update={**_NO_MAP, "own_map": own.rows()})


def _split_off_map(text: str) -> tuple[str, str]:
    """A map of one's own comes last."""
    for line in islice(_LINE.finditer(text), MOST_AT_ONCE):
        label = _MAP_LABEL.match(line[0])
        start = line.start() + (label.end() if label else 0)
        rest = text[start : line.end()]
        if is_drawn(rest) or (label and line.end() < len(text) and not rest.strip()):
            return text[: line.start()], text[start:]
    return text, ""


def _refuse_if_unplayable(settings: Settings) -> None:
    rules = rules_of(settings)
    mains, heavies, armors, specials = (len(allowed(rules, slot)) for slot in SLOTS)
    if not (mains and heavies and specials and armors + specials > 1):
        raise Refusal(
            "That would leave no whole loadout. Leave a main weapon, a heavy weapon, a special, "
            "and an armor or a second special."
        )
    for item in rules.items.values():
        if not item.bullets_at(1):
            raise Refusal(
                f"The {item.name} would fire nothing. Keep its bullets above its falloff."
            )
