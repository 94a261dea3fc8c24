"""Reading an outcome that is proposed or ruled: effects that name their targets outright (C17)."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, groupby

from rules.attack.model.effects import NAMED, Effect
from rules.attack.model.names import name_words
from rules.attack.model.state import Firing, Table
from rules.attack.model.targets import subject_of
from rules.attack.orders.card_effects import PLACED, is_vocabulary, read_clause
from rules.attack.orders.card_fields import MOST_EFFECTS
from rules.attack.orders.naming import characters_role, fits, one_of, places_role, shown
from rules.attack.orders.vocabulary import CARD, scan
from rules.game import Refusal
from rules.kit.everyday import MANNERS, SEAT
from rules.kit.lexicon import BREAK, FILLER, NUMBER, WORD, Lexicon, Token, said

_NOTHING = ("nothing", "nothing happens", "no effect")
_MOVES = ("move", "moves", "send", "teleport")
_HEADINGS = ("propose", "proposal", "outcome", "that", "rule", "ruling", "i-propose", "i-rule")
# An effect needs its small words, which an order can do without.
EFFECT_WORDS = Lexicon(
    {kind: MANNERS[kind] for kind in (FILLER, BREAK, NUMBER, SEAT)},
    {WORD: "i this-turn i-propose i-rule"},
    open=True,
)


def read_outcome(table: Table, text: str, firing: Firing | None) -> tuple[Effect, ...]:
    """Without a firing, as in a GM's edit, there is no "you" or "it" to refer to."""
    headed = scan(text, table.cards, lexicon=EFFECT_WORDS)
    parts = [
        part for each in headed if (part := [*dropwhile(lambda w: w.value in _HEADINGS, each)])
    ]
    if len(parts) == 1 and said(parts[0]) in _NOTHING:
        return ()
    if not 0 < len(parts) <= MOST_EFFECTS:
        raise Refusal(f"Give 1 to {MOST_EFFECTS} effects, or say `nothing`.")
    return tuple(_effect(table, words, firing) for words in parts)


def _effect(table: Table, words: Sequence[Token], firing: Firing | None) -> Effect:
    if len(words) > 30:
        raise Refusal(f"{shown(words)} is too long for one effect.")
    who, where = _without_place(table, words)
    names = [word for each in table.characters for word in name_words(each.name)]
    effect = read_clause([*_with_names(table, who), *where], [*names, *table.seats])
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


def _without_place(table: Table, words: Sequence[Token]) -> tuple[Sequence[Token], list[str]]:
    """The words before the location that a move names, and that location marked as one."""
    typed = [word.word for word in words]
    if "to" not in typed or not any(word in _MOVES for word in typed):
        return words, []
    at, places = typed.index("to"), places_role(table)
    where = [w._replace(lead=("to",)) for w in words[at + 1 :] if w.word not in ("location", "of")]
    is_named = any(word.kind in (NUMBER, CARD) or not is_vocabulary(word.word) for word in where)
    if is_named or (fits(where, [places]) and "location" not in typed):
        return words[:at], [PLACED + one_of(where, places)]
    return words, []


def _with_names(table: Table, words: Sequence[Token]) -> list[str]:
    """The words, with each colour and each character's name, full or short, marked as a name."""
    on_board = characters_role(table.characters)
    named: list[str] = []
    for known, group in groupby(words, lambda word: word.kind != CARD and is_vocabulary(word.word)):
        run = list(group)
        for some in [run] if known or on_board.matches(run) else [[word] for word in run]:
            if said(some) in table.seats:
                named.append(NAMED + said(some))
            elif not known and (on_board.matches(some) or some[0].kind == CARD):
                named.append(NAMED + one_of(some, on_board))
            else:
                named += said(some).split()
    return named
