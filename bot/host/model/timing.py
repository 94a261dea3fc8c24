"""Dates and quiet hours, as people write them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from rules.durations import bare, parse_duration
from rules.game import Refusal
from rules.words import quote

Quiet = tuple[int, int]
"""From and to, in minutes after local midnight."""

_CLOCK_TIME = r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?\s*(am|pm)?"
_HOURS = re.compile(rf"(?:from\s+)?{_CLOCK_TIME}\s*(?:[-–—]|to|until)\s*{_CLOCK_TIME}")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def stamp(moment: float) -> str:
    """A moment as each reader's own time, and how far off it is."""
    return f"<t:{int(moment)}:F> (<t:{int(moment)}:R>)"


def parse_until(text: str, now: float, zone: str) -> float:
    """The end of a named day, or the moment that lies a duration from now."""
    words = re.sub(r"^(?:until |till |to |in |for )?(?:next (?!week|month))?", "", bare(text))
    words = re.sub(r"^(?:next|a|one|1) month$", "30 days", words).replace("next week", "1 week")
    day = _parse_day(words, datetime.fromtimestamp(now, ZoneInfo(zone)).date())
    if day:
        return datetime.combine(day, time(23, 59), ZoneInfo(zone)).timestamp()
    with suppress(Refusal):
        return now + parse_duration(words)
    raise Refusal(
        f"I can't read {quote(text)} as a date. Try `friday`, `3 jan`, `2027-01-03` or `5 days`."
    )


def _parse_day(words: str, today: date) -> date | None:
    if words in ("today", "tomorrow"):
        return today + timedelta(days=words == "tomorrow")
    for number, name in enumerate(_WEEKDAYS):
        if len(words) >= 3 and name.startswith(words):
            return today + timedelta(days=(number - today.weekday() - 1) % 7 + 1)
    words = re.sub(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=sep)t\b", "", words)
    words = " ".join(
        re.sub(r"(?<=[0-9])(?:st|nd|rd|th)\b|\b(?:of|the)\b|[-/,.]", " ", words).split()
    )
    # Not 3/1: it means January to some people and March to others.
    for dated in (words, f"{words} {today.year}", f"{words} {today.year + 1}"):
        for layout in ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"):
            with suppress(ValueError):
                day = datetime.strptime(dated, layout).date()
                if (day >= today or dated == words) and 1970 < day.year < 3000:
                    return day
    return None


def parse_quiet(text: str) -> Quiet | None:
    if bare(text) in ("off", "none", "no"):
        return None
    match = _HOURS.fullmatch(bare(text).replace("midnight", "12am").replace("noon", "12pm"))
    if match and not _could_be_either_half(match):
        start, end = _minutes(*match.groups()[:3]), _minutes(*match.groups()[3:])
        if start is not None and end is not None and start != end:
            return start, end
    raise Refusal(
        f"I can't read {quote(text)} as quiet hours. Try `23:00-07:30`, `10pm to 8am` or `off`."
    )


def _could_be_either_half(match: re.Match[str]) -> bool:
    """As in "11-7" and "9-11pm". A leading zero or an hour past 12 shows a 24-hour clock."""
    start, _, start_half, end, _, end_half = match.groups()
    unclear = [
        not half and not hour.startswith("0") and int(hour) <= 12
        for hour, half in ((start, start_half), (end, end_half))
    ]
    if start_half or end_half:
        return any(unclear)
    return all(unclear) and int(start) > int(end)


def _minutes(hour_text: str, minute_text: str | None, half: str | None) -> int | None:
    hour, minute = int(hour_text), int(minute_text or 0)
    if hour > (12 if half else 24) or minute > 59:
        return None
    if half:
        hour = hour % 12 + 12 * (half == "pm")
    return hour % 24 * 60 + minute


def spoken_quiet(quiet: Quiet) -> str:
    return " to ".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in quiet)


def quiet_span(moment: float, quiet: Quiet | None, zone: str) -> tuple[float, float] | None:
    """The start and end of the quiet hours in which a moment falls, if it does."""
    if quiet is None:
        return None
    local = ZoneInfo(zone)
    today = datetime.fromtimestamp(moment, local).date()
    for day in (today - timedelta(days=1), today):
        # Sums on aware datetimes follow the wall clock, so summer time is taken care of.
        midnight = datetime.combine(day, time(), local)
        start = midnight + timedelta(minutes=quiet[0])
        end = midnight + timedelta(days=quiet[1] < quiet[0], minutes=quiet[1])
        span = start.timestamp(), max(end.timestamp(), end.replace(fold=1).timestamp())
        if span[0] <= moment < span[1]:
            return span
    return None
