"""The words that people use for Arena's items, actions and players."""

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from rules.arena.model.items import GRENADES, LASER, LAUNCHER, LEGS, SWORD, TELEPORTER, TESLA, Slot
from rules.arena.model.state import SEATS
from rules.game import Refusal

T = TypeVar("T")

_LONGEST_CACHED = 80

_SIGNED = re.compile(r"(?<![aA][kK])(?<!\b[mM])[-−–+]\d|\d[.,]\d|\d%")


def synonyms(groups: Mapping[T, str]) -> dict[str, T]:
    """Each meaning by its words. A phrase is written without its spaces."""
    return {word: meaning for meaning, words in groups.items() for word in words.split()}


# "heavy" alone may be a slot or an armor, so each reader settles that for itself.
ITEM_WORDS = synonyms(
    {
        "ak-47": "ak47 ak kalashnikov assaultrifle",
        "desert-eagle": "deserteagle desserteagle deagle eagle desert de pistol handgun",
        "m24": "m24 m24sniper sniper sniperrifle m24sniperrifle",
        "shotgun": "shotgun shotty shottie",
        SWORD: "electrosword electricsword esword electro sword blade",
        LAUNCHER: "rocketlauncher rocket rockets launcher rpg rl bazooka missile missiles",
        TESLA: "teslagun tesla taser stungun",
        "light": "light lite lightarmor lightarmour",
        "heavy": "heavyarmor heavyarmour",
        LEGS: "legactuators legactuator actuators actuator legs leg boots jumpboots",
        GRENADES: "grenades grenade nades nade frags frag bombs bomb handgrenade handgrenades",
        TELEPORTER: "teleporter tele tp",
        LASER: "mininglaser laser lazer mining",
    }
)
SLOT_WORDS: dict[str, Slot] = synonyms(
    {
        "main": "main mains mainweapon mainweapons maingun primary gun guns rifle",
        "heavy": "heavy heavies heavyweapon heavyweapons secondary",
        "armor": "armor armour armors armours",
        "special": "special specials specialitem",
    }
)
SEAT_WORDS = {word: seat for seat in SEATS for word in (seat, f"{seat}s")}
NUMBER_WORDS = {"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}

FILLER = frozenset(
    synonyms(
        {
            "manners": "please pls plz thanks thankyou thx ty ok okay hi hey umpire lol yes",
            "intent": "i ill im id me myself will would want wanna like let lets gonna going just "
            "also do can could you",
            "grammar": "a an the my to at on onto in into for of is its it but some plus",
            "time": "now rightnow thisturn thisround",
            "prefixes": "order orders text txt slot player",
        }
    )
)


def phrases(words: Sequence[str], known: Container[str]) -> Iterator[str]:
    """The words, with each run of up to four that spells a known phrase joined into one."""
    start = 0
    while start < len(words):
        sizes = range(min(4, len(words) - start), 1, -1)
        size = next((n for n in sizes if "".join(words[start : start + n]) in known), 1)
        yield "".join(words[start : start + size])
        start += size


def number(word: str) -> int | None:
    if word.isascii() and word.isdigit():
        return int(word) if len(word) < 10 else 10**9
    return NUMBER_WORDS.get(word)


def cached_if_short(read: Callable[[str], T]) -> Callable[[str], T]:
    """Short orders come again and again. Keeping long ones would only fill memory."""
    cached = lru_cache(maxsize=4096)(read)
    return lambda text: cached(text) if len(text) <= _LONGEST_CACHED else read(text)


def refuse_if_signed(text: str) -> None:
    """Punctuation is otherwise ignored, which would read "-10" and "+10" as 10."""
    if _SIGNED.search(text):
        raise Refusal("Give the new value as a whole number, without a sign.")


def within(what: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise Refusal(f"{what} must be from {least} to {most}.")
    return value
