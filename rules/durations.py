"""Lengths of time, as people write them and as they are told."""

import re

from rules.game import Refusal
from rules.words import counted, quote, tidy

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY

_UNITS = {
    spelling: seconds
    for seconds, spellings in (
        (1, "s sec secs second seconds"),
        (MINUTE, "m min mins minute minutes"),
        (HOUR, "h hr hrs hour hours"),
        (DAY, "d day days"),
        (WEEK, "w wk wks week weeks"),
        (2 * WEEK, "fortnight"),
    )
    for spelling in spellings.split()
}
_NEXT_SMALLER = {WEEK: DAY, DAY: HOUR, HOUR: MINUTE, MINUTE: 1}
_NUMBER_WORDS = {
    "half an": "0.5",
    "half a": "0.5",
    "an": "1",
    "a": "1",
    **{
        word: str(number)
        for number, word in enumerate(
            ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1
        )
    },
}
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(_NUMBER_WORDS)})\b")
_AMOUNT = re.compile(r"([0-9]{1,7}(?:[.,][0-9]{1,3})?)\s*([a-z]*)[\s,.]*(?:and\s+)?")
_LONGEST_INPUT = 60


def bare(text: str) -> str:
    """A short answer without the markup, quotes and spaces round it."""
    return " ".join(tidy(text[:_LONGEST_INPUT]).strip('`*_"“”.! \n').split())


def parse_duration(text: str) -> int:
    rest = _NUMBER_WORD.sub(lambda word: _NUMBER_WORDS[word[0]], bare(text))
    rest = re.sub(r"^([0-9]+):([0-5][0-9])$", r"\1h\2", rest.removeprefix("for "))
    total, unit = 0.0, None
    while match := _AMOUNT.match(rest):
        # In "1h30", the bare number takes the next unit down.
        unit = _UNITS.get(match[2]) if match[2] else _NEXT_SMALLER.get(unit or 0)
        if unit is None:
            break
        total += float(match[1].replace(",", ".")) * unit
        rest = rest[match.end() :]
    if rest or unit is None:
        raise Refusal(f"I can't read {quote(text)} as a length of time. Try `36h` or `2 days`.")
    return round(total)


def parse_span(text: str, shortest: int = MINUTE, longest: int = 2 * WEEK) -> int:
    seconds = 0 if bare(text) in ("0", "none", "off") else parse_duration(text)
    if not shortest <= seconds <= longest:
        raise Refusal(
            f"{quote(text)} is out of range: give from {spoken(shortest)} to {spoken(longest)}."
        )
    return seconds


def spoken(seconds: float) -> str:
    words, left = [], round(seconds)
    for size, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (1, "second")):
        count, left = divmod(left, size)
        if count:
            words.append(counted(count, unit))
    return " ".join(words) or "0 seconds"
