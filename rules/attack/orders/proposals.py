"""Reading an outcome that is proposed or ruled: effects that name their targets outright (C17)."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from rules.attack.model.effects import Effect, clause
from rules.attack.model.names import NAMED, shown
from rules.attack.model.state import Firing, Table
from rules.attack.model.targets import subject_of
from rules.attack.orders.card_effects import PLACED, is_vocabulary, read_clause
from rules.attack.orders.card_fields import MOST_EFFECTS
from rules.attack.orders.naming import characters_role, identify, places_role, plain
from rules.game import Refusal
from rules.words import literal

_NOTHING = (["nothing"], ["nothing", "happens"], ["no", "effect"])
_MOVES = ("move", "moves", "send", "teleport")


def read_outcome(
    table: Table, parts: Sequence[Sequence[str]], firing: Firing | None
) -> tuple[Effect, ...]:
    """Without a firing, as in a GM's edit, there is no "you" or "it" to refer to."""
    parts = [words for words in parts if words]
    if len(parts) == 1 and list(parts[0]) in _NOTHING:
        return ()
    if not 0 < len(parts) <= MOST_EFFECTS:
        raise Refusal(
            f"Give 1 to {MOST_EFFECTS} effects, such as `you draw 2 cards`, or say `nothing`."
        )
    return tuple(_effect(table, words, firing) for words in parts)


def _effect(table: Table, words: Sequence[str], firing: Firing | None) -> Effect:
    if len(words) > 30:
        raise Refusal(f"{shown(words)} is too long for one effect.")
    effect = read_clause(_with_names(table, _with_place(table, words)))
    subject = subject_of(table, firing) if firing else None
    if effect.target == "it" and subject:
        effect = replace(effect, target=NAMED + subject.name)
    vague = effect.target in ("it", "foe") or "chosen" in (*effect.target.split()[:1], effect.to)
    adrift = (
        subject is None and not effect.target.startswith(NAMED) and effect.target.endswith("here")
    )
    if vague or adrift or (subject is None and effect.to == "here"):
        raise Refusal(f"In {shown(words)}, name the character, the player or the location.")
    relative = effect.target.endswith(("you", "enemy", "friend", "opponent"))
    if firing is None and not effect.target.startswith(NAMED) and relative:
        raise Refusal(f"In {shown(words)}, name the character or the player's colour.")
    return effect


def _with_place(table: Table, words: Sequence[str]) -> list[str]:
    if "to" not in words or not any(word in _MOVES for word in words):
        return list(words)
    at = words.index("to")
    where = plain(words[at + 1 :])
    places = places_role(table)
    numbered = any(map(str.isdigit, where))
    if not numbered and all(map(is_vocabulary, where)) and not (where and places.matches(where)):
        return list(words)
    return [*words[:at], PLACED + identify(where, [places], example="a location's number")[0]]


def _with_names(table: Table, words: Sequence[str]) -> list[str]:
    """The words, with each colour and each character's name, full or short, marked as a name."""
    on_board = characters_role("a character on the board", table.characters)
    named: list[str] = []
    for known, group in groupby(words, lambda word: word.startswith(PLACED) or is_vocabulary(word)):
        run = list(group)
        if not known and len(run) == 1 and run[0] in table.seats:
            run = [NAMED + run[0]]
        elif not known and (on_board.matches(run) or run[0].startswith(NAMED)):
            run = [NAMED + identify(run, [on_board], example="a character's name")[0]]
        named += run
    return named


def spell_outcome(effects: Sequence[Effect]) -> str:
    return "; ".join(map(clause, effects)) or "nothing"


def say_outcome(effects: Sequence[Effect]) -> str:
    return literal(spell_outcome(effects)) if effects else "nothing happens"
