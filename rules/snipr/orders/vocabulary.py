"""The words that players and GMs may use."""

from rules.kit.everyday import DIRECTION, EIGHT_WAYS, MANNERS, NO_ORDER, inflected
from rules.kit.lexicon import FILLER, LINK, REFUSED, Lexicon, Words

ITEM_WORDS = {
    "bullet": "bullet bullets ammo ammunition",
    "flare": "flare flares",
    "decoy": "decoy decoys",
    "grenade": "grenade grenades nade frag bomb",
    "scope": "scope scopes",
    "silencer": "silencer silencers suppressor silenced",
}

# "go", "use", "put" and "lurk" take their meaning from the open decision, or from the item named.
_VERBS = {
    "start": "start begin spawn",
    "go": "go move head advance keep-going keep-moving",
    "walk": "walk step take-a-step",
    "run": "run sprint dash rush jog route charge flee keep-running run-for-it make-a-run-for-it",
    "stab": "stab slash",
    "shoot": "shoot fire snipe shot take-a-shot take-the-shot open-fire",
    "hide": "hide sneak conceal rehide take-cover find-cover get-in-cover get-into-cover "
    "go-into-hiding hide-myself go-hidden",
    "aim": "aim take-aim keep-aiming line-up-a-shot line-up-my-shot steady-my-aim",
    "scavenge": "scavenge scav",
    "search": "search forage rummage look-around look-for",
    "loot": "loot",
    "build": "build erect put-up",
    "put": "put place",
    "tear down": "tear tear-down take-down knock-down pull-down break-down demolish destroy "
    "dismantle remove break smash",
    "throw": "throw toss lob chuck hurl",
    "install": "install equip attach fit mount put-on",
    "use": "use light launch set-off send-up",
    "spend": "spend yes",
    "keep": "keep no save reveal reveal-me lose-cover",
    "pass": "pass wait hold skip stay rest do-nothing nothing stay-put stay-still stand-still "
    "sit-tight hold-still hold-position hold-my-position stay-where-i-am end-turn end-my-turn "
    "skip-turn skip-my-turn pass-turn pass-my-turn stay-here wait-here",
    "attack": "attack kill hit go-for",
    "lurk": "lurk stay-hidden remain-hidden keep-hidden stay-in-hiding stay-in-cover lie-low",
}
_WORDS: Words = {
    FILLER: "cell cells square squares space spaces tile tiles direction diagonally player again "
    "blind blindly try pick choose take it from-here from-hiding from-cover guy him her them "
    "as-far-as-i-can as-far-as-possible as-fast-as-i-can straight all-the-way",
    LINK: "towards toward for with using up-to down-to over-to",
    DIRECTION: {"n": "top", "s": "bottom"},
    "verb": inflected(_VERBS),
    "thing": {
        **ITEM_WORDS,
        "scope": f"{ITEM_WORDS['scope']} scope-on",
        "silencer": f"{ITEM_WORDS['silencer']} silencer-on",
        "knife": "knife blade dagger",
        "rifle": "rifle gun sniper-rifle",
        "radio": "radio",
        "barricade": "barricade barricades wall walls barrier barriers",
        "supplies": "supplies gear items stuff equipment for-loot something",
        "zone": "zone area around here this-zone this-area",
    },
    "mark": {
        "anywhere": "anywhere any random randomly wherever auto bot-picks you-pick you-choose",
        "via": "via through",
        "from": "from away-from",
        "corner": "corner",
        "or": "or else otherwise",
    },
    REFUSED: {
        "{} is no order. To do nothing, send `pass`.": "take-a-break break-cover hold-fire",
        "{} is not a place that I can be sure of. Name the cell.": " ".join(
            f"{way}-of" for way in ("north", "south", "east", "west", "left", "right")
        ),
    },
}
LEXICON = Lexicon(MANNERS, NO_ORDER, EIGHT_WAYS, _WORDS, cells=True)
