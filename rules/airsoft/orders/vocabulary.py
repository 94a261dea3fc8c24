"""The words that players may use in an order. A set's own are in `names`."""

from rules.airsoft.model.order import AUTOPASS_OFF, AUTOPASS_ON, PASS
from rules.kit.everyday import COMPASS, MANNERS, NO_ORDER, SEAT, inflected
from rules.kit.lexicon import BREAK, FILLER, LINK, NUMBER, REFUSED, Lexicon, Words

STAYS = ("stay", "done", "skip", "pass")
VERB, ANSWER, MARK, LANDMARK, WEAPON = "verb", "answer", "mark", "landmark", "weapon"

# No set's name can take these over, so add new words to the next table.
_BASIC_VERBS = {
    "go": "go",
    "run": "run move walk sprint dash head retreat advance",
    "shoot": "shoot fire attack",
    "hipfire": "hipfire",
    "aim": "aim aimed ads snipe",
    "throw": "throw toss lob chuck",
    "use": "use",
    "play": "play",
    "pause": "pause",
    "stay": "stay wait hold",
    "done": "done end stop",
    "skip": "skip nothing",
    "pass": "pass",
}
# "take", "lay" and "wear" get their meaning from what is named with them.
_VERBS = {
    "go": "went",
    "run": "ran moved walked sprinted dashed headed retreated rush jog sneak proceed continue "
    "travel return make-my-way make-a-run make-a-dash keep-moving keep-going fall-back-to "
    "hide-at hide-on end-at end-on stop-at stop-on",
    "approach": "approach chase charge close-in go-after run-after chase-after run-at",
    "shoot": "shot fired attacked blast spray hit kill eliminate take-out open-fire return-fire "
    "shoot-back fire-back",
    "hipfire": "hip hip-fire from-hip from-the-hip",
    "aim": "sniped sights down-sight down-sights down-the-sights down-my-sights",
    "throw": "threw tossed lobbed hurl yeet fling",
    "use": "used activate apply pop deploy",
    "wear": "wear equip raise put-up put-on consume chug eat",
    "play": "played",
    "take": "take took grab get",
    "lay": "lay laid set set-up place placed put put-down lay-down set-down plant drop leave rig",
    "wire": "wire trap",
    "heal": "heal healed heal-up patch-up patch-myself-up",
    "draw": "open-it loot-it open-chest open-the-chest loot-chest loot-the-chest draw-a-card "
    "draw-card take-a-card grab-a-card get-a-card pick-up-a-card take-the-card grab-the-card",
    "pause": "see-the-dice see-the-result see-what-happens wait-and-see wait-for-the-dice",
    "stay": "stayed remain stay-put stays-put stay-still stand-still hold-still sit-tight "
    "hold-position hold-my-position stay-where-i-am stay-in-place dont-move no-move "
    "staying-put stand-my-ground camp not-moving without-moving end-turn end-my-turn end-of-turn",
    "done": "thats-it thats-all",
    "skip": "passed do-nothing does-nothing skip-turn skip-my-turn pass-turn pass-my-turn",
}
_WORDS: Words = {
    FILLER: "cell cells square squares space spaces tile tiles blocks step steps times x "
    "card item it player guy enemy opponent straight directly try from-there",
    LINK: "with using for against over-to up-to down-to right-to all-the-way-to",
    BREAK: "next finally afterwards but",
    NUMBER: {1: "once one-block 1-block", 2: "twice"},
    SEAT: {"red": "r", "green": "g", "pink": "p", "teal": "t"},
    WEAPON: "weapon gun rifle",
    LANDMARK: {"chest": "chest treasure middle centre center", "spawn": "spawn home"},
    MARK: {
        "via": "via through thru by by-way-of",
        "towards": "towards toward closer nearer",
        "back": "back back-again",
        "from": "from",
        "here": "here from-here where-i-am my-position my-cell my-square",
        "there": "there",
        "first": "first actually",
        "again": "again",
        "later": "next-turn on-my-next-turn",
        "them": "him her them",
        "myself": "myself me self himself herself",
    },
    ANSWER: {
        PASS: "no none nope nah no-card no-cards play-no-card play-nothing dont-play-a-card "
        "dont-want-to-play-a-card not-playing-a-card not-playing-anything let-it-hit "
        "take-the-hit let-it-roll let-the-dice-roll roll roll-the-dice go-ahead",
        AUTOPASS_ON: "autopass auto-pass autopass-on auto-pass-on turn-on-autopass always-pass "
        "pass-always pass-in-advance pass-ahead dont-ask-me stop-asking-me",
        AUTOPASS_OFF: "autopass-off auto-pass-off turn-off-autopass no-autopass no-auto-pass "
        "stop-autopass stop-auto-pass ask-me",
    },
    REFUSED: {
        "Nobody runs diagonally. For {}, give the two directions with a space between.": (
            "ne nw se sw northeast northwest southeast southwest diagonal diagonally"
        ),
        "{} is not a place that I can be sure of. Name the cell.": (
            "next-to near beside behind away back-up back-off north-of south-of east-of west-of "
            "left-of right-of get-down get-up"
        ),
        "Leave out {}, and give the parts in the order in which they happen.": "after before",
    },
}
BASIC = Lexicon(MANNERS, COMPASS, {VERB: _BASIC_VERBS}, open=True)
LEXICON = Lexicon(
    MANNERS,
    NO_ORDER,
    COMPASS,
    {VERB: inflected(_BASIC_VERBS)},
    {VERB: inflected(_VERBS)},
    _WORDS,
    cells=True,
    open=True,
)
