"""The words that players and GMs may use, and the cards' names among them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

from rules.attack.model.names import LONGEST_NAME, is_grammar, name_words, words_of
from rules.kit import everyday
from rules.kit.everyday import DIRECTION, EIGHT_WAYS, MANNERS, TALK, forms_of, inflected, joined
from rules.kit.lexicon import (
    AFRESH,
    ASIDE,
    FILLER,
    LINK,
    NUMBER,
    REFUSED,
    WORD,
    Lexicon,
    Token,
    Words,
)
from rules.kit.scanning import split
from rules.words import within_limit

CARD, VERB, ANSWER, ASKING, THING, MARK = "card", "verb", "answer", "asking", "thing", "mark"
Parts = Sequence[Sequence[Token]]

MOST_STEPS = 150
LONGEST_ORDER = 100 * MOST_STEPS
"""Room for any canonical order, which spells out the names that a typed one may shorten."""

# "use", "have", "bring" and "place" take their meaning from what follows, or from the stage.
_VERBS = {
    "play": "play cast summon deploy put throw respond react lay build put-down lay-down play-down",
    "use": "use",
    "have": "have make send",
    "equip": "equip give wear wield attach put-on",
    "counter": "counter cancel block",
    "place": "place start begin spawn",
    "loot": "loot",
    "move": "move go walk run head travel",
    "attack": "attack battle fight hit punch bash smack whack beat-up kill",
    "pot": "smoke drink get-pot get-the-pot get-some-pot",
    "take": "take pick pickup grab collect",
    "invoke": "invoke activate",
    "choose": "choose select go-with take-from",
    "end": "end finish pass skip",
    "propose": "propose",
    "bring": "bring",
    "forget": "forget",
}
# These give way to the name of any card in sight.
_RARER_VERBS = {
    "play": f"{everyday.THROWING} drop add target unleash slap-down set-down bring-out "
    "send-out send-in",
    "have": "let get tell",
    "move": f"{everyday.WALKING} {everyday.RUNNING} step waddle hop sneak return",
    "attack": "strike slap kick bite peck thump clobber wallop challenge go-after go-for take-on "
    "pick-a-fight-with start-a-fight-with vs versus",
    "equip": "hand arm",
    "pot": "toke sip have-a-smoke take-a-hit take-a-puff",
    "end": f"{everyday.DOING_NOTHING} {everyday.ENDING} {everyday.THATS_ALL}",
}
_OTHER_FORMS = {
    "end": "done nothing-this-turn over-to-you next-player",
    "propose": "proposal outcome",
    "ask": "ask",
    "team": "team teams ally team-up join-team",
    "goal": "goal change-goal change-the-goal set-the-goal new-goal",
}
_ONLY_BY_CARD = "heal revive steal discard defend"
_WORDS: Words = {
    FILLER: "our we its his their card room location locations number turn some again out i-need "
    "do-the-rest from-my-hand rest the-others stay-here stay-put stay-where-i-am draw-a-card "
    "a-step into-play on-the-board onto-the-board "
    + joined("one 1", f"step room location {everyday.UNITS}"),
    LINK: "with using of against targeting for over towards toward up-to down-to back-to",
    DIRECTION: {"n": "above", "s": "below under underneath"},
    THING: {
        "pot": "pot pots tea teapot cuppa",
        "gear": "equipment gear stuff items everything all",
    },
    MARK: {
        "auto": f"{everyday.ANYWHERE} for-me "
        + joined("let-the-bot", "lay place", "them the-rest the-rest-of-your the-rest-of-my"),
        "me": "me myself my-character my-guy my-starter",
        "it": "it him her them that this",
        "here": "here",
        "there": "there",
        "from": "from",
        "beside": "beside next-to adjacent-to",
        "face down": "face-down facedown",
        "alone": "alone solo leave off nobody go-solo play-alone",
        "plan": "plan",
        "first": "first",
        "vote": "vote both",
    },
    ANSWER: {
        "yes": "yes y yeah yep yup aye approve approved agree agreed accept vote-for",
        "fine": "fine sure allow go-ahead carry-on continue let-it-through let-it-resolve "
        "let-it-happen let-it-go let-it-be let-it-stand go-for-it "
        "no-objection no-objections no-problem sounds-good looks-good fine-by-me "
        "fine-with-me thats-fine all-good im-good why-not",
        "no": "no nope nah nay object reject veto disagree decline vote-against",
        "none": f"{everyday.NO_RESPONSE} none nothing no-proposal withdraw",
        "abstain": "abstain",
    },
    ASKING: {
        "always": "ask-always ask-me-always always-ask always-ask-me",
        "concerned": "ask-concerned ask-me-concerned ask-when-concerned ask-me-when-concerned "
        "ask-me-when-it-concerns-me ask-default ask-normal ask-mine",
        "never": "ask-never ask-me-never never-ask never-ask-me stop-asking stop-asking-me "
        "dont-ask dont-ask-me",
    },
    REFUSED: {"Only a card can {}. Play one that does.": _ONLY_BY_CARD},
}
LEXICON = Lexicon(
    *(MANNERS, TALK, EIGHT_WAYS),
    *({VERB: verbs} for verbs in (inflected(_RARER_VERBS), inflected(_VERBS), _OTHER_FORMS)),
    _WORDS,
    open=True,
)
_KNOWN = frozenset(LEXICON.spellings())
_GIVING_WAY = {
    *Lexicon(TALK, {VERB: inflected(_RARER_VERBS)}).spellings(FILLER, ASIDE, AFRESH, VERB),
    *(verb for verb in LEXICON.spellings(VERB) if verb.endswith("ed")),
    *f"{_ONLY_BY_CARD} just quickly again out some rest room first".split(),
} - {*forms_of(_VERBS["move"]).split(), *LEXICON.spellings(ANSWER)}
"""The words that lose their usual meaning while a card in sight has them in its name."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def number(word: str) -> int | None:
    """In digits, with any sign, or as a word."""
    if re.fullmatch("[+-]?[0-9]{1,6}", word):
        return int(word)
    token, _ = LEXICON.match([word], 0)
    return int(token.value) if token.kind == NUMBER and word.isalpha() else None


def opening(text: str) -> Token:
    """The first token that says anything, before any card's name is looked for."""
    words, at = split(text[:200]), 0
    while at < len(words):
        token, at = LEXICON.match(words, at)
        if token.kind not in (FILLER, LINK, ASIDE, AFRESH) and token.value is not None:
            return token
    return Token(WORD, "", "")


def scan(
    text: str, names: Iterable[str], in_sight: Iterable[str] = (), lexicon: Lexicon = LEXICON
) -> list[list[Token]]:
    """The tokens of each part, with a card's full name as one."""
    names = tuple(names)
    lexicon = _with_cards(lexicon, names)
    # "play actually" is short for a card, to someone who holds "Well, Actually".
    if telling := _GIVING_WAY.intersection(in_sight):
        lexicon = _with_plain_words(lexicon, frozenset(telling))
    text = protected(within_limit(text, LONGEST_ORDER), names)
    parts = lexicon.scan(text, len(text))
    return [list(map(as_named, part)) for part in parts]


@lru_cache(maxsize=16)
def _with_cards(lexicon: Lexicon, names: tuple[str, ...]) -> Lexicon:
    return lexicon.plus(card_words(names))


@lru_cache(maxsize=16)
def _with_plain_words(lexicon: Lexicon, words: frozenset[str]) -> Lexicon:
    return lexicon.plus({WORD: " ".join(words)})


def card_words(names: Sequence[str]) -> Words:
    """A name that could be taken for another word, as "P.O.T." for "pot", has only its stand-in."""
    keys = {name: "".join(name_words(name)) for name in names}
    counts = Counter(keys.values())

    def is_distinct(name: str, key: str) -> bool:
        is_a_word = key in _KNOWN or is_grammar(key)
        return counts[key] == 1 and not (is_a_word and len(name_words(name)) > 1)

    spellings = (
        (name, [_stand_in(at), *[name] * is_distinct(name, keys[name])])
        for at, name in enumerate(names)
    )
    return {CARD: dict(spellings)}


def protected(text: str, names: Sequence[str]) -> str:
    """Canonical text with a stand-in for each name, so that no name is misread however odd."""
    places, parts = dict(zip(names, count())), []
    for part in text.split("; "):
        words = []
        for word in words_of(part, places):
            if word not in places and not is_grammar(word.lower().lstrip("+-")):
                return text
            words.append(_stand_in(places[word]) if word in places else word)
        parts.append(" ".join(words))
    return "; ".join(parts)


def _stand_in(place: int) -> str:
    return f"c{place:0{LONGEST_NAME}}"  # Too long to be a name itself.


def as_named(token: Token) -> Token:
    """With a card's own words in place of its stand-in."""
    return token._replace(word=" ".join(name_words(token.value))) if token.kind == CARD else token
