"""The words that players may use in an order. A set's own are in `names`."""

from rules.airsoft.model.order import AUTOPASS_OFF, AUTOPASS_ON, PASS
from rules.kit import everyday
from rules.kit.everyday import COMPASS, MANNERS, ON_A_GRID, SEAT, TALK, inflected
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
    "run": f"{everyday.WALKING} {everyday.RUNNING} sneak duck continue return fall-back-to "
    "hide-at hide-on end-at end-on stop-at stop-on finish-at finish-on end-up",
    "approach": "approach chase charge close-in go-after run-after chase-after run-at",
    "shoot": f"{everyday.SHOOTING} spray hit kill eliminate take-out take-down tag unload light-up",
    "hipfire": "hip hip-fire hip-shot from-hip from-the-hip",
    "aim": "sights down-sight down-sights down-the-sights down-my-sights take-careful-aim",
    "throw": everyday.THROWING,
    "use": "activate apply pop deploy set-off throw-down-a throw-down-my",
    "wear": "wear equip raise put-up put-on consume chug eat",
    "play": "respond respond-with react-with counter-with answer-with",
    "take": "take grab get",
    "lay": "lay set set-up place put put-down lay-down set-down plant drop leave rig string",
    "wire": "wire trap",
    "heal": "heal heal-up patch-up patch-myself-up",
    "draw": "open-it loot-it open-chest open-the-chest loot-chest loot-the-chest draw-a-card "
    "draw-card take-a-card grab-a-card get-a-card pick-up-a-card take-the-card grab-the-card "
    "get-the-chest grab-the-chest",
    "pause": "see-the-dice see-the-result see-what-happens wait-and-see wait-for-the-dice",
    "stay": f"remain {everyday.STANDING_STILL} {everyday.ENDING}",
    "done": everyday.THATS_ALL,
    "skip": everyday.DOING_NOTHING,
}
_WORDS: Words = {
    FILLER: "step steps times x card item it his their for-a-card on-the-way on-my-way in-response "
    "as-far-as-i-can as-far-as-possible",
    LINK: "against right-to all-the-way-to",
    BREAK: "but",
    NUMBER: {1: "once one-block 1-block", 2: "twice"},
    SEAT: {"red": "r", "green": "g", "pink": "p", "teal": "t"},
    WEAPON: "weapon gun rifle",
    LANDMARK: {"chest": "chest treasure middle centre center", "spawn": "spawn home"},
    MARK: {
        "via": "via through thru by by-way-of",
        "towards": "towards toward closer nearer",
        "back": "back back-again",
        "from": "from",
        "here": "here from-here from-where-i-am where-i-am my-position my-cell my-square",
        "there": "there",
        "first": "first actually",
        "order": "before after",
        "again": "again",
        "later": "next-turn on-my-next-turn",
        "them": "him her them",
        "myself": "myself me self himself herself",
    },
    ANSWER: {
        PASS: f"{everyday.NO_RESPONSE} no none nope nah dont-want-to-play-a-card take-the-hit "
        "let-him-shoot let-her-shoot let-them-shoot let-the-dice-roll roll roll-the-dice go-ahead",
        AUTOPASS_ON: "autopass auto-pass autopass-on auto-pass-on turn-on-autopass always-pass "
        "pass-always pass-in-advance pass-ahead dont-ask-me stop-asking-me",
        AUTOPASS_OFF: "autopass-off auto-pass-off turn-off-autopass no-autopass no-auto-pass "
        "stop-autopass stop-auto-pass ask-me",
    },
    REFUSED: {
        "Nobody runs diagonally. For {}, give the two directions with a space between.": (
            "ne nw se sw northeast northwest southeast southwest diagonal diagonally"
        ),
    },
}
BASIC = Lexicon(MANNERS, COMPASS, {VERB: _BASIC_VERBS}, open=True)
LEXICON = Lexicon(
    MANNERS,
    TALK,
    ON_A_GRID,
    COMPASS,
    {VERB: inflected(_VERBS)},
    {VERB: inflected(_BASIC_VERBS)},
    _WORDS,
    cells=True,
    open=True,
)
