"""Time zones, by the names, abbreviations, places and offsets that people use."""

import re
import tomllib
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from rules.durations import bare
from rules.game import Refusal
from rules.words import closest, normalised, offered, quote, without

MOST_CHOICES = 6

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?0?([0-9]{1,2}?)(?::?00|:?(30|45))?")
_FILLER = re.compile(r"\b(?:the|time|zone|timezone|standard|daylight|savings?|summer)\b")


def _key(text: str) -> str:
    return re.sub(r"[\W_]", "", _FILLER.sub("", without(normalised("NFKD", text.lower()), "Mn")))


@cache
def _known() -> dict[str, list[str]]:
    """By key: the zone that it names or, where it is ambiguous, each of them."""

    def rows(name: str) -> list[list[str]]:
        text = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8")
        return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]

    # Not Etc/GMT-5 and its kin: their signs are the reverse of what people mean.
    names = sorted(name for name in available_timezones() if not re.search(r"GMT[+-]", name))
    places = rows("zone.tab")
    cities = [*names, *(row[2] for row in places)]  # Today's names win over the older ones.
    known = {_key(name.rpartition("/")[2]): [name] for name in cities}
    # Australia/West and Brazil/East are not what anyone means by these.
    known |= {word: [] for word in ("north", "south", "east", "west")}
    for code, country in rows("iso3166.tab"):
        known.setdefault(_key(country), [row[2] for row in places if row[0] == code])
    everyday: dict[str, list[str]] = {}
    listing = tomllib.loads(files(__package__).joinpath("zones.toml").read_text("utf-8"))
    for zone, words in listing.items():
        for word in words.split(","):
            everyday.setdefault(_key(word), []).append(zone)
    return known | {_key(name): [name] for name in names if "/" in name} | everyday


def _named(text: str) -> list[str]:
    """One zone for each different clock that this could mean."""
    words = bare(text).replace("−", "-").replace("–", "-")
    if offset := _OFFSET.fullmatch(words):
        sign, hours, minutes = offset.groups()
        if minutes:
            return _known().get(_key(f"{'plus' if sign == '+' else 'minus'} {hours} {minutes}"), [])
        if int(hours) > (14 if sign == "+" else 12):
            return []
        return [f"Etc/GMT{-int(sign + hours):+}" if int(hours) else "UTC"]
    clocks: dict[object, str] = {}
    for zone in _known().get(_key(words), ()):
        seasons = (datetime(2026, month, 1, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7))
        clocks.setdefault(tuple(seasons), zone)
    return list(clocks.values())


def parse(text: str) -> str:
    found = _named(text)
    if len(found) == 1:
        return found[0]
    if found:
        choices = offered(found[:MOST_CHOICES])
        raise Refusal(f"{quote(text)} is more than one time zone. Name a city, such as {choices}.")
    place = _key(re.split("[,(]", bare(text))[0])
    near = None if re.search("[0-9]", place) else closest(place, _known())
    example = [*_known().get(near or "", ()), "Europe/London"][0]
    raise Refusal(f"I don't know the time zone {quote(text)}. Name a city, like `{example}`.")


def starting(typed: str) -> list[str]:
    """What it names already, and then whatever it could be the start of."""
    start = _key(bare(typed))
    later = {zone for key, zones in _known().items() if key.startswith(start) for zone in zones}
    return list(dict.fromkeys(map(spoken, [*_named(typed), *sorted(later)])))


def as_meant(stored: str) -> str:
    """Release 1.0.0 stored `EST` as typed, and the zone of that name has no summer time."""
    return "America/New_York" if stored == "EST" else stored


def spoken(zone: str) -> str:
    fixed = re.fullmatch(r"Etc/GMT([+-][0-9]+)", zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone


def local_time(zone: str, now: float) -> str:
    fixed = " An offset has no summer time: for that, name a city." * (spoken(zone) != zone)
    moment = datetime.fromtimestamp(now, ZoneInfo(zone))
    return f"It is now {moment:%H:%M on %A} in `{spoken(zone)}`.{fixed}"
