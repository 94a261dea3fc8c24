"""Reading effects as people write them. Words are looked up in tables, and nothing is run."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from rules.attack.model.effects import (
    ACTIONS,
    BATTLE_TRIGGERS,
    MEASURES,
    MOST_AMOUNT,
    NAMED,
    TARGETS,
    TRIGGERS,
    CardType,
    Effect,
    clause,
    names_players,
)
from rules.attack.orders.vocabulary import number, word_set
from rules.game import Refusal
from rules.kit.lexicon import Unknown
from rules.kit.scanning import MARKS, split
from rules.words import quote

PLACED = "#"
"""Starts a word that is a location's number, in a proposal."""

_HELP = "`/rules effects` lists the effects, and a card can say anything else as free text."
_ARTICLES = word_set("a an the")
_CHANGES = word_set("get gain change lose")
_FILLER = _CHANGES | word_set(
    "a an the to of from by with make card turn up everything is be game its their please at random"
)
# After "you", these name what you do to somebody else.
_DEEDS = word_set(
    "steal give take control counter cancel move down knock injure heal kill destroy revive junk"
)
_SYNONYMS = {
    "move": "teleport, send",
    "down": "knock down, knock out, stun, downed",
    "stand": "wake",
    "injure": "hurt, wound, injured",
    "heal": "cure, healed",
    "kill": "die, slay, destroy, killed",
    "revive": "resurrect, revived, revive dead",
    "junk": "remove",
    "drop": "drop equipment",
    "control": "control",
    "power": "strength, give power",
    "speed": "speed, movement",
    "protect": "protect, cant attacked",
    "steal": "take",
    "counter card": "cancel, counter target",
    "counter battle": "counter attack, cancel attack, cancel battle",
    "counter pot": "counter pot",
    **{
        f"goal {key}": f"can win {key}, goal {key}, goal {words}" for key, words in MEASURES.items()
    },
}
_TRIGGER_FILLER = word_set(
    "when whenever if it its wearer a an the this character card is gets of on at your you battle"
    " here each every anyone someone"
)
_TRIGGER_WORDS = {
    **{trigger: trigger for trigger in TRIGGERS},
    **dict.fromkeys(("play", "enters", "enters play"), "played"),
    **dict.fromkeys(("while", "while in play", "while worn"), "always"),
    **dict.fromkeys(
        ("ends move", "moves", "stop", "land", "lands", "arrive", "arrives", "arrives somewhere"),
        "stops",
    ),
    **dict.fromkeys(("starts turn", "start turn", "turn starts", "turn start"), "turn"),
    "attack": "attacks",
    "attacked": "defends",
    "win": "wins",
    "lose": "loses",
    "killed": "dies",
    "death": "dies",
    "uses pot": "pot",
    "use pot": "pot",
}
_TARGET_PHRASES = {
    **{printed.removeprefix("a "): target for target, printed in TARGETS.items()},
    **dict.fromkeys(("itself", "self", "wearer", "its wearer", "this character", "them"), "it"),
    **dict.fromkeys(("foe", "its opponent"), "foe"),
    **dict.fromkeys(("me", "i", "yourself"), "you"),
    **dict.fromkeys(("everyone", "everybody"), "every player"),
    **{f"{who} at random": f"random {who}" for who in ("character", "enemy")},
    "everyone here": "every character here",
    "everyone else here": "every other here",
    "characters here": "every character here",
    **dict.fromkeys(("ally", "friendly character", "one of your characters"), "chosen friend"),
    **{f"{lead}your characters": "every friend" for lead in ("", "all ", "all of ")},
    **{f"{lead}enemy character": "chosen enemy" for lead in ("", "chosen ", "any ", "target ")},
    **dict.fromkeys(("another player", "any other player"), "chosen opponent"),
    **dict.fromkeys(
        ("everyone else", "all other players", "each other player", "every other player"),
        "every opponent",
    ),
    **{
        f"{lead}{noun}": f"chosen {noun}"
        for noun in ("character", "enemy", "friend", "opponent", "player")
        for lead in ("", "any ", "target ")
    },
    **{
        f"{many}{where}": f"every {noun}{where}"
        for noun in ("character", "enemy", "friend", "opponent", "player")
        for many in (f"each {noun}", f"all {noun}s".replace("ys", "ies"))
        for where in ("", " here")
        if f"every {noun}{where}" in TARGETS
    },
}
_DESTINATION_PHRASES = {
    **dict.fromkeys(("chosen location", "any location", "to location", "anywhere"), "chosen"),
    **dict.fromkeys(("random location", "somewhere random"), "random"),
    **dict.fromkeys(("this location", "to here"), "here"),
}
_DURATION_PHRASES = {
    **dict.fromkeys(("this turn", "until end of turn"), "0"),
    **dict.fromkeys(("for turn", "for round"), "1"),
    **dict.fromkeys(("for good", "forever", "permanently"), "good"),
}
# The rulebook calls a character an opponent too.
_AS_CHARACTERS = {
    "chosen opponent": "chosen enemy",
    "every opponent": "every enemy",
    "every player": "every character",
}


def _stem(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word


def _key(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(_stem, words)) - _FILLER


def _action_keys() -> dict[frozenset[str], str]:
    keys: dict[frozenset[str], str] = {}
    for name, action in ACTIONS.items():
        printed = re.sub(r"\{(battle|draw)\}|\{\w+\}", r"\1", action.sentence)
        for phrase in f"{printed}, {_SYNONYMS.get(name, printed)}".split(", "):
            keys.setdefault(_key(phrase.split()), name)
    return keys


_ACTION_KEYS = _action_keys()
_ACTION_WORDS = frozenset(word for key in _ACTION_KEYS for word in key)
_PHRASE_WORDS = word_set(" ".join([*_TARGET_PHRASES, *_DESTINATION_PHRASES, *_DURATION_PHRASES]))


def is_vocabulary(word: str) -> bool:
    return word in _PHRASE_WORDS or _key(word.split()) <= _ACTION_WORDS or number(word) is not None


def is_action(word: str) -> bool:
    return _stem(word) in _ACTION_WORDS


def clauses(text: str) -> list[list[str]]:
    """Not scanned as a message is, since on a card an emoji or a × is only decoration."""
    words = split(text.replace("×", " "))
    runs = groupby(words, lambda word: word in MARKS or word in ("and", "then"))
    return [list(run) for is_break, run in runs if not is_break]


def _shown(words: Iterable[str]) -> str:
    return quote(" ".join(word.lstrip(NAMED + PLACED) for word in words))


def read_line(line: str, card_type: CardType) -> tuple[Effect, ...]:
    """The effects on one line of a card. A trigger holds until the next trigger or line."""
    effects = []
    trigger = None
    for written in re.split(r"[.;](?:\s|$)", re.sub(r"^\s*(?:[-*•]|[0-9]{1,2}[.)])\s+", "", line)):
        head, *body = re.split(r"[:,]", written, maxsplit=1)
        opening = [word for part in clauses(head) for word in part]
        phrase = " ".join(word for word in opening if word not in _TRIGGER_FILLER)
        announced = opening[:1] in (["when"], ["whenever"], ["while"], ["if"])
        timed = announced or opening[:1] in (["at"], ["on"], ["each"], ["every"])
        if body and phrase in _TRIGGER_WORDS and (timed or written[len(head)] == ":"):
            trigger, written = _TRIGGER_WORDS[phrase], body[0]
            trigger = "stops" if (phrase, card_type) == ("enters", "location") else trigger
            if card_type != "location" and {"anyone", "someone"} & set(opening):
                raise Refusal(
                    f"A card is set off only by its own character, not as in {quote(head)}."
                )
            if not clauses(written):
                raise Refusal(f"Put what happens on the same line as {quote(head)}.")
        elif announced:
            raise Refusal(
                f"{quote(head)} is not a trigger. Write one like `When it wins a battle: draw 1"
                " card`; `/rules effects` lists them all."
            )
        for words in clauses(written):
            effects.append(_suited(read_clause(words), trigger, card_type))
    return tuple(effects)


def read_clause(written: Sequence[str], names: Sequence[str] = ()) -> Effect:
    """One effect, without a trigger. `names` are more words to suggest for a slip."""
    words = [word for word in written if word not in _ARTICLES]
    if len(words) > 1 and words[0] in ("you", "i") and words[1] in _DEEDS:
        del words[0]
    duration = _take_duration(words)
    to = _take_marked(words, PLACED)[1:] or _take(words, _DESTINATION_PHRASES)
    target = _take_marked(words, NAMED) or _take(words, _TARGET_PHRASES)
    if not to and "here" in words:
        to = _take(words, {"here": "here"})
    figure = next((word for word in words if number(word) is not None), "")
    if figure:
        words.remove(figure)
    stems = set(map(_stem, words))
    changes = figure.startswith(("+", "-")) or bool(stems & _CHANGES)
    name = _ACTION_KEYS.get(_key(words)) or _unknown(written, words, names)
    if changes and figure:
        name = {"move": "speed", "draw": "draws" if "turn" in stems else "draw"}.get(name, name)
    if name == "discard" and target and not figure and "card" not in stems:
        name = name if names_players(target) else "junk"
    if word := _doubtful(name, target, figure, [w for w in written if w not in _ARTICLES], stems):
        raise Refusal(f"In {_shown(written)}, no effect does what `{word}` asks. {_HELP}")
    effect = Effect(
        "played",
        name,
        _target(name, target, written),
        _amount(name, number(figure), "lose" in stems, written),
        _turns(name, duration, written),
        to,
    )
    if name == "move" and not to:
        raise Refusal(f"{_shown(written)} needs a place, such as `to a random location`.")
    if name != "move" and to:
        raise Refusal(
            f"In {_shown(written)}, only a move can have a place. Try `every enemy here`."
        )
    return effect


def _take(words: list[str], phrases: Mapping[str, str]) -> str:
    """Removes the longest of these phrases, and gives its meaning."""
    for size in (4, 3, 2, 1):
        for at in range(len(words) - size + 1):
            if meaning := phrases.get(" ".join(words[at : at + size])):
                del words[at : at + size]
                return meaning
    return ""


def _take_marked(words: list[str], mark: str) -> str:
    return _take(words, {word: word for word in words if word.startswith(mark)})


def _take_duration(words: list[str]) -> str:
    for at, word in enumerate(words[:-1]):
        turns = number(word)
        if turns is not None and _stem(words[at + 1]) in ("turn", "round", "lap"):
            led = at > 0 and words[at - 1] == "for"
            if led or "longer" not in words:
                del words[at - led : at + 2]
                return str(turns)
    return _take(words, _DURATION_PHRASES)


def _unknown(written: Sequence[str], left: Sequence[str], names: Sequence[str]) -> str:
    if strange := next((word for word in left if not is_vocabulary(word)), None):
        known = [*names, *sorted(_ACTION_WORDS | _PHRASE_WORDS)]
        raise Unknown(strange.lstrip(NAMED + PLACED), known, f"It is in {_shown(written)}. {_HELP}")
    raise Refusal(f"{_shown(written)} is not one effect that I know. {_HELP}")


def _doubtful(name: str, target: str, figure: str, words: list[str], left: set[str]) -> str:
    """A word that is filler in most effects, but would mean something in this one."""
    action, before = ACTIONS[name], dict(zip(words[1:], words, strict=False))
    sets_a_figure = action.amount == "signed" and figure[:1] not in "+-"
    doubts = {
        "everything": name != "drop",  # "discard everything"
        "turn": "turn" not in action.sentence,  # "draw 1 card a turn"
        "from": name == "draw",  # "draw 1 card from an opponent"
        "random": target.startswith("chosen") and before.get("card") != "random" != words[-1],
        "to": bool(figure) and before.get(figure) == "to",  # "change its power to 2"
        **dict.fromkeys(("make", "is"), sets_a_figure),
    }
    return next((word for word, doubted in doubts.items() if doubted and word in left), "")


def _target(name: str, target: str, written: Sequence[str]) -> str:
    on = ACTIONS[name].on
    if on == "stack":
        if target:
            raise Refusal(f"{_shown(written)} takes no target. Write `counter a card`.")
        return ""
    if on == "player":
        return target or ("chosen opponent" if name in ("give", "steal") else "you")
    target = _AS_CHARACTERS.get(target, target)
    if names_players(target):
        raise Refusal(f"{_shown(written)} must act on a character, not a player.")
    return target or "it"


def _amount(name: str, figure: int | None, loses: bool, written: Sequence[str]) -> int:
    kind = ACTIONS[name].amount
    if loses and kind != "signed":
        raise Refusal(f"In {_shown(written)}, only a figure such as power can be lost.")
    if kind == "none":
        if figure is not None:
            raise Refusal(
                f"{_shown(written)} takes no number. For a duration, write `for 2 turns`."
            )
        return 0
    if figure is None:
        if kind == "signed" or name.startswith("goal"):
            raise Refusal(f"{_shown(written)} needs a number.")
        return 1
    if not 0 < (abs(figure) if kind == "signed" else figure) <= MOST_AMOUNT:
        raise Refusal(f"The number in {_shown(written)} must be from 1 to {MOST_AMOUNT}.")
    return -abs(figure) if loses else figure


def _turns(name: str, duration: str, written: Sequence[str]) -> int | None:
    if name == "down" and duration in ("0", "good"):
        raise Refusal(f"In {_shown(written)}, say how long in turns: `for 2 turns`.")
    if duration in ("", "good"):
        return None
    if not ACTIONS[name].lasts:
        raise Refusal(f"{_shown(written)} happens at once, so leave out how long it lasts.")
    if not 0 <= int(duration) <= MOST_AMOUNT:
        raise Refusal(f"{_shown(written)} can last up to {MOST_AMOUNT} turns.")
    return int(duration)


def _suited(effect: Effect, trigger: str | None, card_type: CardType) -> Effect:
    """The effect with its trigger, or the usual one, if that makes sense on this type of card."""
    steady = (
        ACTIONS[effect.action].steady
        and effect.turns is None
        and not effect.target.startswith(("chosen", "random", "foe"))
    )
    if trigger is None:
        trigger = "stops" if card_type == "location" else "played"
        trigger = "always" if steady and card_type != "event" else trigger
    text = quote(clause(effect))
    if card_type == "event" and trigger != "played":
        raise Refusal(f"An event happens when it is played, so leave the trigger off {text}.")
    if card_type == "location" and trigger == "played":
        raise Refusal(f"On a location, start {text} with `When a character stops here:`.")
    if trigger == "always" and not steady:
        raise Refusal(f"{text} cannot hold all the time. Give it a trigger: `When it attacks:`.")
    if effect.target == "foe" and trigger not in BATTLE_TRIGGERS:
        raise Refusal(f"{text} needs a battle to have a foe. Start with `When it wins a battle:`.")
    if (card_type, trigger, effect.target) == ("location", "always", "every character here"):
        # It holds once for each character there, so in a crowd each would get it many times.
        effect = replace(effect, target="it")
    return replace(effect, trigger=trigger)
