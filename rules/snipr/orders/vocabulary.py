"""The words that players and GMs may use."""

from rules.kit import everyday
from rules.kit.everyday import (
    DIRECTION,
    EIGHT_WAYS,
    MANNERS,
    ON_A_GRID,
    TALK,
    forms_of,
    inflected,
    joined,
)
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
    "start": "start begin spawn start-me spawn-me drop-me start-off",
    "go": everyday.WALKING,
    "walk": "walk step take-a-step sidestep",
    "run": f"{everyday.RUNNING} route charge chase run-away run-for-it make-a-run-for-it",
    "stab": "stab slash shank backstab lunge slice",
    "shoot": f"{everyday.SHOOTING} snipe headshot",
    "hide": "hide sneak conceal rehide take-cover find-cover get-in-cover get-into-cover duck "
    "go-into-hiding hide-myself go-hidden conceal-myself sneak-off hide-out hide-me "
    "duck-down hunker-down",
    "aim": "aim take-aim keep-aiming line-up-a-shot line-up-my-shot steady-my-aim steady-my-rifle "
    "take-careful-aim aim-down-sights aim-down-my-sights aim-down-my-scope",
    "scavenge": "scavenge scav scrounge",
    "search": "search check-the-area check-the-zone see-what-i-can-find forage rummage "
    "look-around look-for have-a-look-around",
    "loot": "loot",
    "build": "build erect construct put-up set-up",
    "put": "put place put-me place-me",
    "tear down": "tear tear-down take-down knock-down pull-down break-down demolish destroy "
    "dismantle remove break smash clear rip-down kick-down smash-down knock-over get-rid-of",
    "throw": everyday.THROWING,
    "install": "install equip attach fit mount put-on add screw-on",
    "use": "use light launch set-off send-up pop deploy activate",
    "spend": "spend yes yeah yep",
    "keep": "keep no nope nah save reveal reveal-me lose-cover",
    "pass": f"pass wait hold skip rest nothing {everyday.DOING_NOTHING}",
    "stay": f"stay {everyday.STANDING_STILL}",
    "end": everyday.ENDING,
    "attack": "attack kill hit go-for take-out finish-off",
    "lurk": "lurk lie-low lay-low " + joined("stay remain keep", "hidden in-hiding in-cover"),
}
_WORDS: Words = {
    FILLER: "diagonally diagonal again blind blindly it from-here from-hiding "
    "from-cover him his her their them some more another all-the-way of-me as-far-as-i-can "
    f"as-far-as-possible as-fast-as-i-can {everyday.THATS_ALL} "
    f"{forms_of('pick choose take roll give-me gimme')} "
    "can-i-have can-i-get spend-the-turn spend-my-turn spend-this-turn "
    "into-the-sky into-the-air in-the-air",
    LINK: "towards toward closer-to back",
    DIRECTION: {"n": "top", "s": "bottom"},
    "verb": inflected(_VERBS),
    "thing": {
        **ITEM_WORDS,
        "scope": f"{ITEM_WORDS['scope']} scope-on",
        "silencer": f"{ITEM_WORDS['silencer']} silencer-on",
        "bullet": f"{ITEM_WORDS['bullet']} last-bullet",
        "knife": "knife blade dagger",
        "rifle": "rifle gun sniper-rifle",
        "radio": "radio",
        "barricade": "barricade barricades wall walls barrier barriers",
        "supplies": "supplies gear items stuff equipment for-loot something "
        "anything anything-useful something-useful",
        "zone": "zone area around here this-zone this-area",
    },
    "mark": {
        "anywhere": f"{everyday.ANYWHERE} any",
        "via": "via through",
        "from": "from away-from",
        "corner": "corner",
        "middle": "middle centre center "
        + joined("middle centre center", "of-the-board of-the-map"),
        "or": "or else otherwise",
    },
    REFUSED: {"{} is no order. To do nothing, send `pass`.": "take-a-break break-cover hold-fire"},
}
LEXICON = Lexicon(MANNERS, TALK, ON_A_GRID, EIGHT_WAYS, _WORDS, cells=True)
