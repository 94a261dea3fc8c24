"""Works out which single action a typed order names."""

from rules.game import Refusal
from rules.snipr.orders import Verb
from rules.snipr.parsing import Typed
from rules.snipr.state import Stage

# What an item does when it is named with no verb, or with "use".
_USES = {
    "knife": "stab",
    "rifle": "shoot",
    "bullet": "shoot",
    "grenade": "throw",
    "flare": "flare",
    "decoy": "spend",
    "scope": "install",
    "silencer": "install",
    "barricade": "build",
}
# Each action, with the things that may be named along with it.
_ACTIONS: dict[Verb, tuple[str, ...]] = {
    **dict.fromkeys(("start", "walk", "run", "hide", "pass"), ()),
    "aim": ("rifle",),
    "stab": ("knife",),
    "shoot": ("rifle", "bullet", "scope", "silencer"),
    "scavenge": ("barricade",),
    "build": ("barricade",),
    "tear down": ("barricade",),
    "throw": ("grenade",),
    "flare": ("flare",),
    "install": ("scope", "silencer", "rifle"),
    "spend": ("decoy",),
    "keep": ("decoy",),
}
ANSWERS: dict[Stage, tuple[Verb, ...]] = {
    "start": ("start",),
    "route": ("run",),
    "hide": ("hide",),
    "build": ("build",),
    "decoy": ("spend", "keep"),
}
"""The actions that answer each decision but a turn's own."""


def intent(typed: Typed, asked: Stage) -> Verb:
    if "radio" in typed.things:
        raise Refusal("The radio does nothing by itself: it only explains the flare.")
    named = _named(typed, asked)
    with_barricades = named == {"scavenge", "build"}
    if with_barricades or (asked == "build" and named == {"scavenge"}):
        named = {"build" if asked == "build" else "scavenge"}
    if len(named) > 1 or typed.actions > 1 + with_barricades:
        raise Refusal("A turn is one action. Send just the one that you want.")
    verb = next((verb for verb in _ACTIONS if verb in named), None)
    if verb is None:
        raise Refusal("Say what to do.")
    for thing in typed.things:
        if thing not in _ACTIONS[verb]:
            raise Refusal(f"A turn is one action, and `{verb}` does not go with a {thing}.")
    return verb


def _named(typed: Typed, asked: Stage) -> set[str]:
    meant = {"tear": "tear down", "lurk": "spend" if asked == "decoy" else "pass"}
    verbs = {meant.get(verb, verb) for verb in typed.verbs}
    if "flare" in typed.things and verbs <= {"use", "shoot", "throw"}:
        return {"flare"}
    if definite := verbs - {"go", "use", "attack"}:
        return definite if definite & {"stab", "shoot", "throw"} else verbs - {"go", "use"}
    if typed.things:
        return {_USES[thing] for thing in typed.things} | ({"walk"} if "go" in verbs else set())
    if "attack" in verbs:
        raise Refusal("Say how to attack: `stab`, `shoot` or `throw`.")
    if asked == "action":
        return {"walk"} if verbs == {"go"} else set()
    if asked != "decoy" and (typed.places or typed.anywhere):
        return set(ANSWERS[asked])
    return set()
