"""Reads a GM's alterations, and lists those in force."""

import re
from functools import lru_cache

from rules.airsoft.sets import ContentSet, read_set, standard_set
from rules.airsoft.settings import MOST_TURNS, Settings
from rules.airsoft.vocabulary import name_key
from rules.durations import parse_span, spoken
from rules.files import clean
from rules.game import Refusal
from rules.words import counted, listed, quote, tidy, tokens

_FILLERS = {"the", "to", "of", "a", "an", "use", "please", "limit", "each", "alter", "is", "by"}
_INTRODUCE_A_FILE = {"set", "content", "file", "cards", "map", "board", "load", "my", "own", "this"}
_USUAL = (["default"], ["standard"], ["table"], ["tables"], ["usual"], ["off"], ["reset"])
_BEFORE_A_SPAN = re.compile(r"^.*\b(?:responses?|deadline|time|window|limit|to|of|is)\b[\s:=]*")
_TOML = re.compile(r"[=\[]")

EXAMPLES = (
    "board Woodland",
    "turns 30",
    "response 2h",
    "response default",
    "kits dealt",
    "kits shop",
    "set standard",
    "reset",
)


def alter(settings: Settings, text: str) -> Settings:
    first, _, rest = (text := clean(text)).partition("\n")
    if _TOML.search(rest) or first.lstrip().startswith("["):
        # The line before the file is the GM's, unless the file was pasted from its first line.
        pasted = _TOML.search(first) or first.lstrip().startswith("#")
        settings = _with_set(settings, read_set(text if pasted else rest))
        if pasted or set(tokens(first)) <= _FILLERS | _INTRODUCE_A_FILE:
            return settings
        text = first
    lines = re.split(r"[;\n]", text.strip())
    worded = [line for line in lines if line and tokens(line)]
    for line in worded if worded or tokens(text) else lines:
        settings = _alter_one(settings, line)
    return settings


def _subject(line: str) -> tuple[str, list[str]]:
    words = [word for word in tokens(line) if word not in _FILLERS]
    if words[:1] == ["set"] and words[1:] and words[1:] not in _USUAL:
        words = words[1:]
    if words[1:] == ["turns"]:
        words.reverse()
    return (words[0], words[1:]) if words else ("", [])


def _alter_one(settings: Settings, line: str) -> Settings:
    subject, words = _subject(line)
    change: dict[str, object]
    if subject in ("board", "map"):
        change = {"board": _board_name(settings, words)}
    elif subject in ("turns", "turn"):
        change = {"turn_limit": _turns(line, words)}
    elif subject in ("response", "responses"):
        words = [word for word in words if word not in ("deadline", "time", "window")]
        change = {"response_seconds": None if words in _USUAL else _seconds(line)}
    elif {subject, *words} & {"kits", "kit"} and (how := _dealing({subject, *words})) is not None:
        change = {"dealt_kits": how}
    elif subject in ("set", "content"):
        if words not in _USUAL:
            raise Refusal("Attach your set as a TOML file, or send `set standard` for ours.")
        return _with_set(settings, None)
    elif subject == "reset" and not words:
        return Settings()
    else:
        examples = listed((f"`{example}`" for example in EXAMPLES), "or")
        raise Refusal(f"I can't read {quote(line)}. Try {examples}; or attach a set file.")
    return settings.model_copy(update=change)


def _with_set(settings: Settings, content: ContentSet | None) -> Settings:
    kept = any(board.name == settings.board for board in (content or standard_set()).boards)
    return settings.model_copy(
        update={"custom_set": content, "board": settings.board if kept else None}
    )


def _board_name(settings: Settings, words: list[str]) -> str | None:
    known = settings.chosen_set.boards
    for board in known:
        if "".join(words) in _spellings(board.name):
            return board.name
    if words in _USUAL:
        return None
    raise Refusal(f"Pick a board of this set: {listed((board.name for board in known), 'or')}.")


@lru_cache(maxsize=64)
def _spellings(name: str) -> tuple[str, str]:
    return name_key(name), "".join(word for word in tokens(name) if word not in _FILLERS)


def _turns(line: str, words: list[str]) -> int:
    if words in _USUAL:
        return Settings().turn_limit
    number = re.fullmatch(r"([0-9]{1,3})( turns)?", " ".join(words))
    if not number or not 1 <= int(number[1]) <= MOST_TURNS or re.search(r"\s-[0-9]", line):
        raise Refusal(f"The turn limit is a whole number from 1 to {MOST_TURNS}, like `turns 30`.")
    return int(number[1])


def _seconds(line: str) -> int:
    return parse_span(_BEFORE_A_SPAN.sub("", tidy(line)))


def _dealing(words: set[str]) -> bool | None:
    words = words - {"kits", "kit", "evenly", "dice"}
    if words and words <= {"dealt", "deal", "random", "even", "on"}:
        return True
    return False if words & {"shop", "bought", "chosen", "off"} and len(words) <= 2 else None


def alterations(settings: Settings) -> list[str]:
    lines = []
    if content := settings.custom_set:
        catalogue = content.catalogue
        sizes = (
            counted(len(catalogue.weapons), "weapon"),
            counted(len(catalogue.items), "item"),
            counted(len(catalogue.cards), "card"),
            counted(len(content.boards), "board"),
        )
        lines.append(f"The GM's own set, {content.name}: {listed(sizes)}.")
    if settings.chosen_board != settings.chosen_set.boards[0]:
        lines.append(f"Board: {settings.chosen_board.name}.")
    if settings.turn_limit != Settings().turn_limit:
        lines.append(f"The round ends after {counted(settings.turn_limit, 'turn')} each.")
    if settings.response_seconds:
        lines.append(f"Targets have {spoken(settings.response_seconds)} to answer an attack.")
    if settings.dealt_kits:
        lines.append("The dice deal the kits, and there is no shop.")
    return lines
