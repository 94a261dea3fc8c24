"""Reading a GM's alterations for the next round, and listing those in force (A5)."""

import re
from typing import Any

from rules.arena.model import generator
from rules.arena.model.items import ITEMS, SLOTS
from rules.arena.model.loadouts import allowed
from rules.arena.model.maps import built_in, read_map, refuse_if_walled_off
from rules.arena.model.settings import MOST_HP, MOST_SEED, Settings, rules_of
from rules.arena.orders.vocabulary import (
    FILLER,
    ITEM_WORDS,
    number,
    phrases,
    refuse_if_signed,
    synonyms,
    within,
)
from rules.files import clean
from rules.game import Refusal
from rules.words import listed, tokens, unknown, within_limit

EXAMPLES = (
    *(f"map {name}" for name in built_in()),
    "map any",
    "map generate",
    "map R..#..P/..~+~../T..#..G",
    "hp 60",
    "turn limit 40",
    "shotgun bullets 12",
    "ban m24",
    "unban m24",
    "closing from 15",
    "closing off",
    "reset",
)
_ADVICE = (
    "Try `map canals`, `map generate`, `hp 60`, `turn limit 40`, `shotgun bullets 12`, "
    "`ban m24`, `closing from 15` or `reset`, with `;` between several."
)
_LIMITS = {
    "bullets": (1, 30),
    "damage": (1, 100),
    "bonus": (0, 100),
    "accuracy": (2, 100),
    "range": (1, 25),
    "min_range": (0, 25),
    "falloff": (0, 10),
    "splash": (1, 100),
    "speed": (1, 25),
    "fuse": (1, 9),
    "stun": (1, 9),
    "cooldown": (0, 20),
    "reduction": (0, 100),
    "uses": (1, 99),
}
_KEYWORDS = {
    **{figure: figure for figure in _LIMITS},
    **synonyms(
        {
            "damage": "dmg",
            "bullets": "pellets",
            "range": "maxrange reach",
            "min_range": "minrange minimumrange",
            "uses": "shots ammo ammunition hits charges durability",
            "hp": "hp health hitpoints startinghp starthp startinghealth",
            "turn_limit": "turnlimit limit turns maxturns",
            "closing": "closing close closes shrink shrinking",
            "off": "off never no none",
            "ban": "ban bans banned forbid",
            "unban": "unban allow",
            "reset": "reset default defaults standard",
            "all": "all everything",
            "map": "map maps",
            "any": "any rotate rotation",
            "random": "random",
            "generate": "generate generated",
            "seed": "seed",
        }
    ),
    **{name: name for name in built_in()},
}
_ITEMS = {**ITEM_WORDS, "heavy": "heavy"}
_FILLER = FILLER | {"set", "use", "and", "from", "turn", "arena", "size", "with", "by", "x"}
_KNOWN = {*_KEYWORDS, *_ITEMS}
_NO_MAP: dict[str, Any] = {"map": None, "own_map": None, "generated": None, "seed": None}
_MAP_LABEL = re.compile(r"[ \t`*]{0,9}(?:(?:my|own|custom) ){0,2}map\b[ \t:=*]*", re.IGNORECASE)
_ALTERATION = re.compile(r"[^;\s][^;\n]*")
_MOST_AT_ONCE = 500
"""More than can be typed, so only a file can reach it."""
_COMMA = re.compile(r"(?:,|\band\b)(?:\s*and\b)?", re.IGNORECASE)
_SQUARE = re.compile(r"\b([0-9]{1,2}) ?[x×] ?\1\b")


def alter(settings: Settings, text: str) -> Settings:
    """Alterations are parted by `;` or a new line. A map of one's own comes last."""
    text = clean(text).strip()
    if not text:
        raise Refusal(f"Say what to alter. {_ADVICE}")
    for count, found in enumerate(_ALTERATION.finditer(text), 1):
        if count > _MOST_AT_ONCE:
            raise Refusal(f"That is too many alterations. Send {_MOST_AT_ONCE} at a time.")
        line, is_last = found[0], found.end() == len(text)
        label = _MAP_LABEL.match(line)
        start = label.end() if label else 0
        if _is_drawn(line[start:]) or (label and not is_last and not line[start:].strip()):
            drawn = read_map(text[found.start() + start :])
            refuse_if_walled_off(drawn)
            return settings.model_copy(update={**_NO_MAP, "own_map": drawn.rows()})
        settings = _altered(settings, line)
    return settings


def alterations(settings: Settings) -> list[str]:
    lines, usual = [], Settings()
    if settings.map:
        lines.append(f"Map: {settings.map.title()}.")
    if rows := settings.own_map:
        starts = sum(symbol.isalpha() for row in rows for symbol in row)
        lines.append(f"Map: the GM's own, {len(rows[0])} by {len(rows)}, with {starts} starts.")
    if size := settings.generated:
        which = "a new one each round" if settings.seed is None else f"seed {settings.seed}"
        lines.append(f"Map: generated, {size} by {size}, {which}.")
    if settings.hp != usual.hp:
        lines.append(f"Starting HP: {settings.hp}, not {usual.hp}.")
    if settings.turn_limit != usual.turn_limit:
        lines.append(f"Turn limit: {settings.turn_limit}, not {usual.turn_limit}.")
    for item, figures in settings.figures.items():
        changes = (
            f"{_spoken(figure)} {value}, not {getattr(ITEMS[item], figure)}"
            for figure, value in figures.items()
        )
        lines.append(f"{ITEMS[item].name}: {'; '.join(changes)}.")
    if settings.banned:
        lines.append(f"Banned: {listed(ITEMS[item].name for item in settings.banned)}.")
    if settings.closes_from:
        lines.append(f"The arena closes in from turn {settings.closes_from}.")
    return lines


def _altered(settings: Settings, text: str) -> Settings:
    try:
        settings = settings.model_copy(update=_changes(settings, text))
    except Refusal as refusal:
        # Commas come second, since they also part the items of "ban m24, tesla".
        within_limit(text)
        try:
            for piece in _COMMA.split(text):
                settings = settings.model_copy(update=_changes(settings, piece))
        except Refusal:
            raise refusal from None
    _refuse_if_unplayable(settings)
    return settings


def _is_drawn(text: str) -> bool:
    symbols = [char for char in text if not char.isspace() and char not in ",`"]
    return bool(symbols) and 2 * sum(char in ".#~+…/RGPT" for char in symbols) >= len(symbols)


def _changes(settings: Settings, text: str) -> dict[str, Any]:
    """The fields that one alteration sets."""
    within_limit(text)
    refuse_if_signed(text)
    keys: set[str] = set()
    items: list[str] = []
    numbers: list[int] = []
    for word in phrases(tokens(_SQUARE.sub(r"\1", text)), _KNOWN):
        if word in _KEYWORDS:
            keys.add(_KEYWORDS[word])
            if word == "seed" and not numbers:
                numbers.append(generator.USUAL)
        elif word in _ITEMS and (keys != {"map"} or items):
            items.append(_ITEMS[word])
        elif (value := number(word.removeprefix("1d").removeprefix("d"))) is not None:
            numbers.append(value)
        elif word not in _FILLER:
            maps = f"The maps are {listed(f'`{name}`' for name in built_in())}. "
            raise unknown(word, sorted(_KNOWN), (maps if "map" in keys else "") + _ADVICE)

    if "reset" in keys and not numbers:
        return _reset(settings, keys - {"reset", "all"}, items)
    if items:
        return _item_changes(settings, keys, items, numbers)
    match sorted(keys), numbers:
        case ["hp"], [hp]:
            return {"hp": within("Starting HP", hp, 1, MOST_HP)}
        case ["turn_limit"], [limit]:
            return {"turn_limit": within("The turn limit", limit, 1, 500)}
        case ["closing"], [turn]:
            return {"closes_from": within("The first turn of closing", turn, 1, 500)}
        case ["closing", "off"], []:
            return {"closes_from": None}
        case ["all", "unban"] | ["ban", "off"], []:
            return {"banned": ()}
    return {**_NO_MAP, **_map_changes(keys, numbers)}


def _map_changes(keys: set[str], numbers: list[int]) -> dict[str, Any]:
    match sorted(keys - {"map"}), numbers:
        case ["any"] | ["random"], []:
            return {}
        case [name], [] if name in built_in():
            return {"map": name}
        case ["generate"], [] | [_]:
            return {"generated": _size(*numbers)}
        case ["generate", "seed"], [size, seed]:
            return {"generated": _size(size), "seed": within("A seed", seed, 0, MOST_SEED)}
        case [], [] if keys:
            names = listed((f"`{name}`" for name in (*built_in(), "any", "generate")), "or")
            raise Refusal(f"Follow `map` with {names}, or paste or attach a map of your own.")
    raise Refusal(f"That is not one whole alteration. {_ADVICE}")


def _size(size: int = generator.USUAL) -> int:
    return within("A generated map's side", size, generator.SMALLEST, generator.LARGEST)


def _item_changes(
    settings: Settings, keys: set[str], items: list[str], numbers: list[int]
) -> dict[str, Any]:
    if keys in ({"ban"}, {"off"}, {"unban"}) and not numbers:
        banned = {*settings.banned} - {*items} if "unban" in keys else {*settings.banned, *items}
        return {"banned": tuple(item for item in ITEMS if item in banned)}
    item = ITEMS[items[0]]
    own = [figure for figure in _LIMITS if getattr(item, figure)]
    if len(items) > 1 or len(numbers) != 1 or len(keys) != 1 or not keys <= {*own}:
        offered = listed((f"`{_spoken(figure)}`" for figure in own), "or")
        example = f"{item.id} {_spoken(own[0])} {getattr(item, own[0]) + 1}"
        raise Refusal(f"For the {item.name}, alter {offered}, one at a time, as in `{example}`.")
    figure = keys.pop()
    value = within(f"{item.name} {_spoken(figure)}", numbers[0], *_LIMITS[figure])
    changed = {**settings.figures.get(item.id, {}), figure: value}
    changed = {name: each for name, each in changed.items() if each != getattr(item, name)}
    figures = {**settings.figures, item.id: changed}
    return {"figures": {name: each for name, each in figures.items() if each}}


def _reset(settings: Settings, keys: set[str], items: list[str]) -> dict[str, Any]:
    usual = dict(Settings())
    if not keys and not items:
        return usual
    fields = {"hp": ["hp"], "turn_limit": ["turn_limit"], "closing": ["closes_from"]}
    fields |= {"ban": ["banned"], "map": list(_NO_MAP)}
    if not keys <= fields.keys():
        raise Refusal("Reset `map`, `hp`, `turn limit`, `closing`, `bans`, an item, or `all`.")
    return {
        "figures": {item: each for item, each in settings.figures.items() if item not in items},
        "banned": tuple(item for item in settings.banned if item not in items),
        **{name: usual[name] for key in keys for name in fields[key]},
    }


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


def _spoken(figure: str) -> str:
    return figure.replace("_", " ")
