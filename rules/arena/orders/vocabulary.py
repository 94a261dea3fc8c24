"""The words that players may use. Those for items come from the round's own rows."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.arena.explain.behaviours import BEHAVIOURS
from rules.arena.model.board import Terrain
from rules.arena.model.items import SHOOT, Item
from rules.arena.model.state import SEATS
from rules.kit.everyday import DIRECTION, EIGHT_WAYS, MANNERS, NO_ORDER, SEAT, inflected
from rules.kit.lexicon import BREAK, FILLER, LINK, NUMBER, REFUSED, Lexicon, Words

VERB, ITEM, SLOT, GROUND = "verb", "item", "slot", "terrain"
TIMING, FROM, PRONOUN, NEAREST, VOTE = "timing", "from", "pronoun", "nearest", "vote"


class Verb(NamedTuple):
    sense: str
    """A key of `_VERBS`, or "swap", or "own" for one that only a certain kind of item has."""
    suits: tuple[str, ...]
    """The ids of the items that it can go with. A step's and a hold's begin with their sense."""


LEAVES_OUT = {"hold": "movement", "no attack": "attack", "no special": "special", "done": ""}
"""The verbs that order nothing, and what each of them rules out."""
TOWARDS = ("toward", "towards", "closer", "close to", "close in on")
CHASING = ("approach", "chase", "charge")
PAST = ("through", "thru", "over", "across", "past")
WITH = ("with", "using")

SLOT_WORDS = {
    "main": "main mains main-weapon main-weapons main-gun primary gun guns rifle",
    "heavy": "heavy heavies heavy-weapon heavy-weapons secondary",
    "armor": "armor armour armors armours",
    "special": "special specials special-item",
}

_VERBS = {
    "move": "move moved movement mv go went goto step stepped walk walked run ran head sneak "
    "advance retreat dash sprint approach chase charge move-me move-myself sidestep get duck "
    "fall-back",
    "hold": "hold held wait pass skip stay stand idle remain nothing no-move dont-move do-not-move "
    "not-moving no-movement move-none movement-none without-moving no-action dont-do-anything "
    "stay-put staying-put stay-still stand-still hold-still sit-still sit-tight stay-in-place "
    "stay-where-i-am staying-where-i-am hold-pos hold-position holding-position hold-my-position "
    "hold-ground hold-my-ground stand-my-ground skip-turn skip-my-turn pass-turn pass-my-turn "
    "stand-ground",
    "done": "end-turn end-my-turn thats-it thats-all nothing-else",
    "no attack": "no-attack attack-none dont-attack dont-shoot hold-fire hold-my-fire cease-fire "
    "no-shooting no-shot",
    "no special": "no-special special-none",
    "fire": "shoot shot fire fired blast blasted open-fire take-a-shot take-the-shot unload spray "
    "light-up",
    "attack": "attack attacked atk hit strike kill target aim take-aim finish finish-off",
    "ambush": "ambush",
    "use": "use used send activate",
}
_BY_TRAIT = {
    "melee": "slash slashed stab stabbed slice chop swing swung melee",
    "stun": "zap zapped shock stun tase taze electrocute",
}
_WORDS: Words = {
    FILLER: "yes do can could can-i its it is some slot player guy order orders text action "
    "cell cells square squares tile tiles space spaces diagonal diagonally straight directly here "
    "there from-here from-there again another once keep take try gotta have-to need-to "
    "this-round for-now for-this-turn of-me for-mine with-mine enemy opponent position",
    LINK: {None: ["for", "of", "by", "back", *TOWARDS, *PAST, *WITH]},
    BREAK: "but plus next finally lastly",
    NUMBER: {1: "a-step one-step 1-step"},
    SEAT: {seat: seat[0] for seat in SEATS},
    DIRECTION: {
        "n": "north-of-me above-me",
        "s": "south-of-me below-me",
        "e": "east-of-me",
        "w": "west-of-me",
        "nw": "up-and-to-the-left",
        "ne": "up-and-to-the-right",
        "sw": "down-and-to-the-left",
        "se": "down-and-to-the-right",
    },
    TIMING: {
        "before": "before beforehand before-that first",
        "after": "after afterward afterwards",
    },
    FROM: "from",
    PRONOUN: "him her them his their",
    NEAREST: "nearest closest",
    VOTE: {
        "vote": "vote votes voting",
        "close": "close closing shrink close-in vote-yes",
        "open": "open vote-no",
        "arena": "arena arena-in",
        "unvote": "unvote cancel-vote cancel-my-vote withdraw-vote withdraw-my-vote",
    },
    REFUSED: {
        "{} is not a place that I can be sure of. Name the cell, or the direction.": (
            "next-to near beside behind away back-up backward backwards forward forwards left-of "
            "right-of north-of south-of east-of west-of"
        ),
        "There is no {} in Arena: you can step, attack, and use a special.": (
            "heal heals healing medkit rest reload repair dodge block defend guard crouch "
            "hide cover loot search pick-up grab build punch kick push"
        ),
        "A door needs no {}: step into it.": "open-door open-the-door",
        "{} is not needed: your weapons are all at hand. Just attack with one.": "switch-to equip",
    },
}
_LEXICON = Lexicon(MANNERS, NO_ORDER, EIGHT_WAYS, _WORDS, cells=True, open=True)


def item_words(items: Iterable[Item]) -> dict[str, list[str]]:
    """By id."""
    return {item.id: [*item.words.split(), item.name, item.id] for item in items}


def terrain_words(terrain: Iterable[Terrain]) -> dict[str, list[str]]:
    return {kind.name: [kind.name] for kind in terrain}


@lru_cache(maxsize=32)
def lexicon(items: tuple[Item, ...], terrain: tuple[Terrain, ...]) -> Lexicon:
    spellings = item_words(items)
    return _LEXICON.plus(
        {
            VERB: _verbs([item for item in items if item.verb]),
            LINK: "using",  # Not a form of "use".
            GROUND: terrain_words(terrain),
            ITEM: {item: spellings[item.id] for item in items},
            SLOT: SLOT_WORDS,
        }
    )


def _verbs(items: list[Item]) -> dict[Verb, list[str]]:
    suited = {
        "move": ["move", *(item.id for item in items if item.does == "jump")],
        "fire": [i.id for i in items if i.verb == SHOOT or (i.damage and not i.melee)],
        "attack": [item.id for item in items if item.damage],
        **dict.fromkeys(("ambush", "use"), tuple(item.id for item in items)),
    }
    verbs = {
        Verb(sense, tuple(suited.get(sense, [sense]))): words.split()
        for sense, words in inflected(_VERBS).items()
    }
    # These say too little by themselves: "drop down" throws nothing.
    verbs[Verb("use", tuple(item.id for item in items if item.fuse))] = ["drop", "put", "place"]
    owners: dict[str, list[Item]] = defaultdict(list)
    for item in items:
        own = "snipe gun-down" if item.verb == SHOOT else item.verb
        traits = (words for trait, words in _BY_TRAIT.items() if getattr(item, trait))
        for word in {*" ".join((own, BEHAVIOURS[item.does].verbs, *traits)).split()}:
            owners[word].append(item)
    for word, forms in inflected({word: word for word in sorted(owners)}).items():
        sense = "swap" if owners[word][0].does == "swap" else "own"
        verb = Verb(sense, tuple(item.id for item in owners[word]))
        verbs.setdefault(verb, []).extend(forms.split())
    return verbs
