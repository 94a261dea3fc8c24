"""The words that mean the same in every game."""

import re
from collections.abc import Mapping
from itertools import product
from typing import TypeVar

from rules.game import COLOURS, Refusal, Seat
from rules.grid import DIRECTION_NAMES
from rules.kit.lexicon import AFRESH, ASIDE, BREAK, FILLER, LINK, NUMBER, REFUSED, Token, Words

T = TypeVar("T")

SEAT, DIRECTION = "seat", "direction"

_COUNTS = "zero one two three four five six seven eight nine ten"


def joined(*choices: str) -> str:
    """Every phrase that has one spelling from each, in order."""
    return " ".join(map("-".join, product(*map(str.split, choices))))


MANNERS: Words = {
    FILLER: "a an the my please pls plz thanks thank-you thx ty ok okay alright hi hey umpire lol "
    "i ill im id i-am i-think i-guess will would want wanna like lets let-me gonna going-to "
    "can-you could-you just also now actually quickly carefully this-turn",
    LINK: "to at on onto in into",
    BREAK: "and then after-that followed-by",
    NUMBER: dict(enumerate(_COUNTS.split())),
    SEAT: {seat: f"{seat} {seat}s" for seat in COLOURS},
}

UNITS = "cell square space tile spot"
_GREETINGS = "hi hey hello heya hiya yo howdy morning good-morning evening good-evening"
_PARTINGS = "thanks thank-you cheers good-luck gl"
_CHAT = (
    f"{_GREETINGS} {_PARTINGS}",
    joined(f"{_GREETINGS} {_PARTINGS}", "all everyone everybody there guys folks again"),
    joined("thanks thank-you cheers", " ".join(COLOURS)),
    "ugh oof yikes wow argh meh omg",
    "bot ref referee gm mate dude bro buddy well um umm uh er erm hmm hmmm hm ah oh ooh k kk okey "
    "alrighty righto anyway cool great fine sure yes yeah yep yup haha hahaha hehe lmao xd ta "
    "tysm thanks-a-lot thanks-so-much thank-you-very-much many-thanks if-you-please if-thats-ok "
    "if-thats-okay if-you-dont-mind gg hf glhf yolo fingers-crossed wish-me-luck here-goes "
    "here-goes-nothing here-we-go lets-do-this lets-see let-me-see boom bang pew muahaha",
    "am shall think guess reckon suppose lemme imma ima gotta try tries trying attempt attempts "
    "wants decides go-ahead-and try-and might-as-well may-as-well id-better id-rather would-you "
    "will-you kindly simply slowly quietly cautiously bravely immediately promptly",
    joined("need needs have has time plan intend decide decided wish love", "to"),
    joined("my-order my-orders my-move my-action my-turn my-plan my-choice", "is will-be"),
    joined("for-my for-this on-my as-my this", "turn go move action round"),
    "ive is-fine is-ok is-okay is-going-to will-do im-new im-good if-you-can",
    f"my-turn my-order my-orders this-time for-now today character {UNITS}",
)
_PURPOSES = (
    "get-closer get-nearer get-close get-away get-clear get-out get-in-range get-into-range "
    "get-within-range get-in-position get-into-position get-a-better get-a-clear get-an-angle "
    "get-some-distance get-revenge close-the-gap close-the-distance be stay-safe stay-alive "
    "stay-out keep-my-distance keep-away play-it-safe avoid dodge escape flank flush scare "
    "protect defend survive prepare explore weaken soften slow finish-him finish-her finish-them "
    "line-up get-line-of-sight get-cover take-a-look"
)

TALK: Words = {
    FILLER: " ".join(_CHAT),
    BREAK: "next finally lastly afterwards plus once-there",
    ASIDE: "so because cause cos coz cuz bc since hes shes theyre hoping hopefully i-hope and-hope "
    "and-pray just-in-case out-of-sight for-cover for-safety for-luck for-fun for-revenge "
    + joined("to in-order-to", _PURPOSES),
    AFRESH: {
        "alone": "actually instead",
        "last": "sorry soz no-hard-feelings",
        "first": "oops whoops i-mean i-meant no-wait wait-no scratch-that correction my-bad "
        "on-second-thought on-second-thoughts change-of-plan change-of-plans new-order "
        "change-that-to change-my-order-to changed-my-mind make-that",
    },
    REFUSED: {
        "An order cannot have {} in it. Say just what to do.": (
            "if unless or else otherwise when while until not dont never maybe instead-of i-could "
            "so-long-as as-long-as provided assuming"
        ),
        "{} sounds like a question, so nothing is ordered. `/rules` and `/status` may answer it.": (
            "can-i could-i should-i may-i do-i what whats how why where who which"
        ),
        "{} sounds like asking for time, so nothing is ordered. Send your order when ready.": (
            "hold-on hang-on hold-up wait-up wait-for-me wait-a-sec wait-a-second wait-a-minute "
            "wait-a-moment wait-a-bit one-sec one-second one-moment stand-by hang-tight brb"
        ),
        "There is no {} for an order. Until it is played, a new one replaces it.": (
            "cancel undo never-mind nvm"
        ),
        "{} is for another turn. Say just what to do in this one.": "next-turn later last-turn",
        "{} sounds like a remark, so nothing is ordered.": (
            f"heads-up is-cool is-great is-good {joined('got was been', 'hit shot')} "
            f"well-done {joined('oh ah ugh argh omg', 'no')} {joined('im i-am', 'up down')} "
            "gotta-run gotta-go gotta-dash "
            + joined("good great cool fine nice lucky", "shot shooting move throw hit run play")
        ),
    },
}
"""What people say around an order, and what must not be played."""

_TAUNTS = "eat-this eat-that eat-lead take-this take-that die bye bye-bye goodbye gotcha watch-out"
_TAUNTS += f" {joined(_TAUNTS, ' '.join(COLOURS))}"
ON_A_GRID: Words = {
    FILLER: f"{UNITS.replace(' ', 's ')}s block blocks pace paces direction straight directly "
    f"player guy enemy opponent from-there my-last my-only my-trusty {_TAUNTS} "
    f"{joined('in-the right-in-the', 'face head back leg')} for-the-kill for-the-win "
    "for-a-turn for-me have-me choose-to chooses-to",
    DIRECTION: {
        "n": "north-of-me above-me up-north",
        "s": "south-of-me below-me down-south",
        "e": "east-of-me right-of-me",
        "w": "west-of-me left-of-me",
    },
    LINK: "with using for over-to up-to down-to right-at",
    REFUSED: {
        "{} is not a place that I can be sure of. Name the cell.": "next-to near beside behind "
        "away back-up back-off get-down get-up duck-down "
        f"{joined('north south east west left right', 'of')}"
    },
}

# Verbs that several games have, to be `inflected`.
WALKING = (
    "move go walk head travel advance proceed retreat stroll wander march creep crawl shuffle "
    "shift slide scoot relocate reposition make-my-way keep-going keep-moving keep-walking "
    "move-me move-myself go-off head-off walk-off wander-off back-off-to back-away-to"
)
RUNNING = (
    "run sprint dash rush jog race hustle bolt flee leg-it keep-running make-a-run make-a-dash "
    "make-a-break run-off dash-off run-away-to"
)
SHOOTING = (
    "shoot fire blast open-fire return-fire fire-back shoot-back take-a-shot take-my-shot "
    "take-another-shot take-a-pot-shot pop-a-shot open-up-on fire-a-shot fire-a-burst fire-away "
    "pull-the-trigger"
)
THROWING = "throw toss lob chuck hurl fling yeet"
STANDING_STILL = " ".join(
    (
        joined(
            "stay remain stand sit hold keep wait", "still here in-place where-i-am where-im-at"
        ),
        joined("hold keep maintain stay-in", "position my-position"),
        joined("hold stand", "ground my-ground firm"),
        "stay-put sit-tight stay-right-here stay-right-where-i-am idle camp dont-move do-not-move "
        "wont-move not-moving not-going-anywhere no-move no-movement without-moving",
    )
)
DOING_NOTHING = " ".join(
    (
        joined("pass skip", "turn my-turn my-go go round this-round this-one me"),
        "do-nothing take-no-action no-action no-actions no-order no-orders nothing-to-do "
        "dont-do-anything wont-do-anything not-doing-anything sit-this-one-out sit-this-turn-out "
        "wait-it-out wait-a-turn skip-a-turn bide-my-time",
    )
)
ENDING = f"{joined('end finish', 'turn my-turn my-go')} end-of-turn turn-over"
THATS_ALL = (
    "thats-it thats-all thats-me that-is-all thats-my-turn nothing-else nothing-more all-done "
    "thats-everything no-more-actions no-more-moves"
)
CHOOSING = (
    "take pick choose select use have get grab buy bring carry equip go go-with go-for gimme "
    f"give-me {joined('can-i could-i may-i', 'have get')}"
)
NO_RESPONSE = " ".join(
    (
        joined("no have-no got-no", "card cards response responses reaction counter"),
        joined("let", "it that this him her them", "happen through go be stand resolve roll hit"),
        joined("dont wont", "respond react counter play-anything play-a-card want-to-respond"),
        joined("not", "responding reacting countering playing-anything playing-a-card this-time"),
        joined("save keep", "my-card my-cards"),
        "have-nothing got-nothing nothing-to-play nothing-from-me play-nothing play-no-card",
    )
)
ANYWHERE = (
    "anywhere wherever whatever whichever random randomly auto automatically idc dont-care "
    "dont-care-where dont-mind dont-mind-where doesnt-matter surprise-me up-to-you "
    "your-choice pick-for-me choose-for-me do-it-for-me "
    + joined("you bot let-the-bot", "pick picks choose chooses decide decides do does do-it")
)

_SCREEN = {"n": "up", "s": "down", "e": "right", "w": "left"}
_CORNERS = {"n": "top upper", "s": "bottom lower"}


def _spelled(way: str) -> str:
    names = [DIRECTION_NAMES[way], "-".join(map(_SCREEN.__getitem__, way))]
    if len(way) == 2:
        ups = (DIRECTION_NAMES[way[0]], _SCREEN[way[0]], *_CORNERS[way[0]].split())
        sides = f"{DIRECTION_NAMES[way[1]]} {_SCREEN[way[1]]}"
        names += [joined(" ".join(ups), sides), joined("diagonally", " ".join(ups), "and", sides)]
    return " ".join(
        (*names, "-".join(way), *(f"{n}{e}" for n in names[:2] for e in ("ward", "wards")))
    )


COMPASS: Words = {DIRECTION: {way: _spelled(way) for way in _SCREEN}}
EIGHT_WAYS: Words = {DIRECTION: {way: _spelled(way) for way in DIRECTION_NAMES}}


_IRREGULAR = (
    "go:went run:ran shoot:shot throw:threw take:took hide:hid hold:held stand:stood sit:sat "
    "do:did make:made keep:kept build:built tear:tore break:broke lay:laid wear:wore give:gave "
    "fight:fought drink:drank eat:ate get:got send:sent swing:swung strike:struck flee:fled "
    "light:lit creep:crept slide:slid fling:flung choose:chose begin:began spend:spent draw:drew "
    "blow:blew fall:fell bring:brought buy:bought "
    "put:put set:set hit:hit cut:cut leave:leave have:have"
)
_PAST = dict(pair.split(":") for pair in _IRREGULAR.split())
_NO_VERB = re.compile(
    r".|yes|no|not|dont|wont|thats?|all|can|could|may|gimme|without|from|down|.{4,}ing|.{3,}[^e]ed"
)


def without_subject(part: list[Token], seat: Seat | None) -> list[Token]:
    """In "Red shoots Green", Red must be the player who says so."""
    if [token.kind for token in part[:2]] != [SEAT, "verb"]:
        return part
    if part[0].value != seat:
        raise Refusal("You give orders for yourself only. A target goes after the action.")
    return part[1:]


def without_owner(part: list[Token], seat: Seat | None) -> list[Token]:
    """In "Red takes the starter kit", likewise. With no seat, anyone may be named."""
    if seat and any(token.kind == SEAT and token.value != seat for token in part):
        raise Refusal("You choose for yourself only, so name no other player.")
    return [token for token in part if token.kind != SEAT]


def inflected(verbs: Mapping[T, str]) -> dict[T, str]:
    return {meaning: forms_of(spellings) for meaning, spellings in verbs.items()}


def forms_of(verbs: str) -> str:
    """With "takes aim", "taking aim" and "took aim", and "his turn" as well as "my turn"."""
    return " ".join(form for verb in verbs.split() for form in _forms(verb))


def _forms(spelling: str) -> list[str]:
    verb, hyphen, rest = spelling.partition("-")
    if _NO_VERB.fullmatch(verb):
        return [spelling]
    doubles = re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]|equip|begin", verb)
    stem = verb + verb[-1] if doubles else re.sub("(?<!e)e$", "", verb)
    softened = re.sub("(?<=[^aeiou])y$", "i", stem)
    third = f"{softened}es" if re.search("(s|sh|ch|o|[^aeiou]y)$", verb) else f"{verb}s"
    tenses = (
        verb,
        third.replace("haves", "has"),
        f"{stem}ing",
        f"is-{stem}ing",
        _PAST.get(verb, f"{softened}ed"),
    )
    owners = (rest.replace("my-", f"{whose}-") for whose in ("my", "his", "her", "their", "the"))
    return [tense + hyphen + each for each in dict.fromkeys(owners) for tense in tenses]
