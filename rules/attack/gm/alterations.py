"""A GM's typed changes to the settings."""

from collections.abc import Sequence
from typing import Any

from rules.attack.model import goals
from rules.attack.model.cards import by_name
from rules.attack.model.names import number, scan, shown, word_set
from rules.attack.model.settings import Settings
from rules.attack.orders.card_files import (
    MOST_CARDS,
    check_name_is_free,
    read_cards,
    split_off_cards,
    standard_deck,
)
from rules.attack.orders.own_cards import allowance
from rules.durations import parse_span, spoken
from rules.game import COLOURS, Refusal
from rules.words import counted, listed, tokens, within_limit

EXAMPLES = (
    "goal money",
    "goal drugs 5",
    "quick start on",
    "dealt characters off",
    "face down 3",
    "teams red green vs pink teal",
    "hand size 7",
    "turn limit 20",
    "response deadline 2 hours",
    "promotion on",
    "events and equipment off",
    "own cards one of each type",
    "own cards to deck",
    "deck standard",
)

_FILLER = word_set(
    "set the a to of is make use please house rule board each player cards card size"
)
_SWITCHES = {
    "dealt characters": "dealt_characters",
    "quick start": "quick_start",
    "quickstart": "quick_start",
    "promotion": "promotion",
    "promote": "promotion",
    "events equipment": "events_and_equipment",
}
_ON, _OFF = word_set("on yes true with"), word_set("off no false without none")
_NUMBERS = {
    "hand": ("hand_size", 1, 20),
    "turn limit": ("turn_limit", 1, 200),
    "turns": ("turn_limit", 1, 200),
    "face down": ("face_down", 0, 9),
    "facedown": ("face_down", 0, 9),
    "own": ("own_cards", 0, 8),
}
_USUAL_FACE_DOWN = 3
_OWN_CARDS: dict[str, dict[str, Any]] = {
    "own pair": {"own_cards": "pair"},
    "own type": {"own_cards": "each type"},
    "own deck": {"own_cards_to_deck": True},
    "own hand": {"own_cards_to_deck": False},
}
# Each switch off, and on.
_SWITCH_LINES = {
    "dealt_characters": (
        "No characters are dealt: the first that you play is your starter.",
        "Starting characters are dealt.",
    ),
    "quick_start": ("The players lay the board.", "Quick start: the bot lays the board."),
    "promotion": (
        "Dead starters are not replaced.",
        "If all your starters are dead, the next character that you play is one.",
    ),
    "events_and_equipment": (
        "The deck has no events or equipment.",
        "The deck has events and equipment.",
    ),
    "own_cards_to_deck": (
        "Approved cards go into their author's hand.",
        "Approved cards go into the deck, not their author's hand.",
    ),
    "standard_deck": ("The standard deck is left out.", "The standard deck is used."),
}


def alter(settings: Settings, text: str) -> Settings:
    lead, written = split_off_cards(text)
    if written:
        return _with_cards(settings, tokens(lead.partition("\n")[0]), written)
    if set(tokens(text)) in ({"add", "cards"}, {"add", "card"}, {"deck"}):
        raise Refusal("I found no cards. Attach a file that starts each with `name: Rubber Duck`.")
    changes: dict[str, Any] = {}
    for part in within_limit(text).replace("\n", ";").split(";"):
        if words := [word for words in scan(part) for word in words]:
            changes |= read_change(words)
    if not changes:
        raise Refusal("Say what to change, such as `goal money` or `quick start on`.")
    return settings.model_copy(update=changes)


def read_change(written: Sequence[str]) -> dict[str, Any]:
    words = [word for word in written if word not in _FILLER] or [""]
    if words[0] == "goal":
        return {"goal": goals.read_goal(words[1:])}
    if "teams" in words[:2] or words[0] == "team":
        return {"teams": _teams([word for word in words if word not in ("team", "teams")])}
    if words[0] in ("response", "responses"):
        return {"response_seconds": _seconds(words[1:])}
    counts = [value for word in words if (value := number(word)) is not None]
    off, on = bool(_OFF & set(words)), bool(_ON & set(words))
    phrase = " ".join(word for word in words if number(word) is None and word not in _ON | _OFF)
    if phrase in _SWITCHES and not counts and not (on and off):
        return {_SWITCHES[phrase]: not off}
    if phrase in _OWN_CARDS and counts in ([], [1]) and not off:
        return _OWN_CARDS[phrase]
    if phrase in ("deck standard", "standard deck") and not counts and not off:
        return {"standard_deck": True, "cards": {}}
    if phrase in _NUMBERS:
        field, least, most = _NUMBERS[phrase]
        counts = counts or ([0] if off else [_USUAL_FACE_DOWN] if field == "face_down" else [])
        if len(counts) != 1 or not least <= counts[0] <= most:
            raise Refusal(f"{shown(written)} needs one number from {least} to {most}.")
        return {field: counts[0]}
    examples = listed((f"`{example}`" for example in EXAMPLES[:9]), "or")
    raise Refusal(f"{shown(written)} is not a setting. Try {examples}, or attach a file of cards.")


def _teams(words: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    if words and set(words) <= _OFF:
        return ()
    teams: list[list[str]] = [[]]
    for word in words:
        if word in ("vs", "v", "versus", "against"):
            teams.append([])
        elif word not in COLOURS or any(word in team for team in teams):
            raise Refusal(
                f"{shown([word])} is not a colour, or is in two teams."
                " Try `teams red green vs pink teal`."
            )
        else:
            teams[-1].append(word)
    if len(teams) == 1 and len(teams[0]) > 3:
        raise Refusal("Put `vs` between the teams. For one big team, end with `vs`.")
    if not any(len(team) > 1 for team in teams):
        raise Refusal(
            "A team needs two colours. Try `teams red green vs pink teal`, or `teams off`."
        )
    return tuple(tuple(team) for team in teams if len(team) > 1)


def _seconds(written: Sequence[str]) -> int | None:
    words = [word for word in written if word not in ("deadline", "time", "window")]
    if words and set(words) <= {"table", "tables", "default", "usual"}:
        return None
    return parse_span(" ".join(words))


def _with_cards(settings: Settings, lead: Sequence[str], written: str) -> Settings:
    """`deck` replaces the standard cards. Anything else adds to them."""
    if not set(lead) <= word_set("deck add card cards new replace use the this my own to with"):
        raise Refusal("Send cards with `add cards` to add them, or with `deck` to replace ours.")
    cards = read_cards(written)
    if "deck" in lead and "add" not in lead:
        if not {"location", "character"} <= {card.type for card in cards}:
            raise Refusal(
                "A whole deck needs locations and characters. To add to ours, say `add cards`."
            )
        return settings.model_copy(update={"standard_deck": False, "cards": by_name(cards)})
    ours = [card.name for card in standard_deck()] if settings.standard_deck else []
    for card in cards:
        check_name_is_free(
            card.name, [*ours, *(name for name in settings.cards if name != card.name)]
        )
    merged = {**settings.cards, **by_name(cards)}
    if len(merged) > MOST_CARDS:
        raise Refusal(
            f"A table can have {MOST_CARDS} cards of its own. `deck standard` clears them."
        )
    return settings.model_copy(update={"cards": merged})


def describe_setting(settings: Settings, field: str) -> str:
    value = getattr(settings, field)
    if field in _SWITCH_LINES:
        return _SWITCH_LINES[field][bool(value)]
    teams = " against ".join(listed(map(str.title, team)) for team in settings.teams)
    seconds = settings.response_seconds
    wait = spoken(seconds) if seconds else "the usual deadline"
    return {
        "goal": f"The goal is {goals.describe_goal(settings.goal)}.",
        "face_down": f"Each player lays {counted(settings.face_down, 'location')} face down.",
        "hand_size": f"Hands start at {counted(settings.hand_size, 'card')}.",
        "teams": f"Teams: {teams}.",
        "own_cards": f"Each player may bring {allowance(settings)}.",
        "turn_limit": f"The game ends after {counted(settings.turn_limit, 'turn')} each.",
        "response_seconds": f"Responses and votes get {wait}.",
        "cards": f"The deck has {counted(len(settings.cards), 'card')} of the GM's own.",
    }[field]


def alterations(settings: Settings) -> list[str]:
    usual = Settings(most_events=settings.most_events)
    changed = (field for field, value in settings if value != getattr(usual, field))
    return [describe_setting(settings, field) for field in changed]
