"""The words that players and GMs may use."""

from rules.snipr.state import Item


def synonyms(groups: dict[str, str]) -> dict[str, str]:
    """Each word, with the key of its group."""
    return {word: key for key, words in groups.items() for word in (key, *words.split())}


# "go", "use" and "lurk" take their meaning from the decision that is open, or from the item named.
VERBS = synonyms(
    {
        "start": "begin spawn",
        "go": "move head",
        "walk": "step",
        "run": "sprint dash rush jog route",
        "stab": "slash",
        "shoot": "fire snipe shot",
        "hide": "sneak conceal rehide",
        "aim": "",
        "scavenge": "search loot forage rummage scav",
        "build": "place put erect",
        "tear": "teardown demolish destroy dismantle remove break smash",
        "throw": "toss lob chuck hurl",
        "install": "equip attach fit mount",
        "use": "light launch",
        "spend": "yes",
        "keep": "no save reveal",
        "pass": "wait hold skip stay rest",
        "attack": "kill hit",
        "lurk": "",
    }
)
PHRASES = {
    ("tear", "down"): "tear",
    ("take", "down"): "tear",
    ("knock", "down"): "tear",
    ("pull", "down"): "tear",
    ("break", "down"): "tear",
    ("take", "aim"): "aim",
    ("take", "cover"): "hide",
    ("lose", "cover"): "keep",
    ("do", "nothing"): "pass",
    ("stay", "put"): "pass",
    ("stay", "hidden"): "lurk",
    ("stay", "here"): "pass",
    ("hold", "position"): "pass",
    ("end", "turn"): "pass",
    ("set", "off"): "use",
    ("bot", "picks"): "anywhere",
    ("you", "pick"): "anywhere",
}
ITEM_WORDS: dict[str, Item] = {
    **dict.fromkeys(("bullet", "bullets", "ammo", "ammunition"), "bullet"),
    **dict.fromkeys(("flare", "flares"), "flare"),
    **dict.fromkeys(("decoy", "decoys"), "decoy"),
    **dict.fromkeys(("grenade", "grenades", "nade", "frag", "bomb"), "grenade"),
    **dict.fromkeys(("scope", "scopes"), "scope"),
    **dict.fromkeys(("silencer", "silencers", "suppressor", "silenced"), "silencer"),
}
THINGS = {
    **ITEM_WORDS,
    **synonyms(
        {
            "knife": "blade dagger",
            "rifle": "gun",
            "radio": "",
            "barricade": "barricades wall walls barrier barriers",
        }
    ),
}
ANYWHERE = frozenset({"anywhere", "any", "random", "randomly", "wherever", "auto"})
SCREEN_SIDES = {"top": "north", "upper": "north", "bottom": "south", "lower": "south"}
FILLER = frozenset(
    synonyms(
        {
            "the": "a an my i ill im id me will would want wanna like lets gonna just now",
            "to": "towards toward at on onto in into of for with from",
            "cell": "corner square space tile zone direction diagonally steps player here turn",
            "again": "blind blindly try take pick choose or else ok okay please pls thanks it this",
        }
    )
)
