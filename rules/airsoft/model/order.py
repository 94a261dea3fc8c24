"""An order's canonical text. The steps themselves are in `state`, which stores some."""

from collections.abc import Iterable

from rules.airsoft.model.content import Catalogue
from rules.airsoft.model.state import Step, Verb
from rules.game import COLOURS
from rules.grid import parse_cell

PASS, AUTOPASS_ON, AUTOPASS_OFF = "pass", "autopass on", "autopass off"
STAY = Step("stay")
ATTACKS = ("shoot", "aim", "throw")

# What may follow each verb, after any name.
_TAKES: dict[Verb, tuple[str, ...]] = {
    "run": ("cell", "cells"),
    "shoot": ("target",),
    "aim": ("target",),
    "wire": ("cell",),
    "pause": ("",),
    "stay": ("",),
}


def step_text(step: Step) -> str:
    words = (step.verb, step.name, step.target or "", *map(str, step.cells))
    return " ".join(word for word in words if word)


def order_text(steps: Iterable[Step]) -> str:
    return "; ".join(map(step_text, steps))


def verb_for(catalogue: Catalogue, name: str) -> Verb:
    """What is done with an item or a card."""
    if item := catalogue.item_named.get(name):
        return "throw" if item.attacks else "wire" if item.kind == "tripwire" else "use"
    return "play"


def takes(catalogue: Catalogue, name: str) -> tuple[str, ...]:
    """What may follow the name of an item or a card: a "cell", a "target" or nothing."""
    effect, item = catalogue.effect(name), catalogue.item_named.get(name)
    if item and item.attacks:
        return ("cell", "target") if item.kind == "grenade" else ("target",)
    return ("target",) if effect.on == "opponent" else ("cell",) if effect.move else ("",)


def order_of(catalogue: Catalogue, canonical: str) -> tuple[Step, ...]:
    """The steps whose `order_text` is this. They may not be legal, and have no routes yet."""
    return tuple(_step_of(catalogue, text) for text in canonical.split("; "))


def _step_of(catalogue: Catalogue, text: str) -> Step:
    word, _, rest = text.partition(" ")
    verb = next((verb for verb in _TAKES if verb == word), None)
    name, allowed = "", _TAKES[verb] if verb else ()
    for each in () if verb else (rest.rpartition(" ")[0], rest):
        if each in catalogue.item_named or each in catalogue.card_named:
            name, verb, allowed = each, verb_for(catalogue, each), takes(catalogue, each)
    words = rest.removeprefix(name).split()
    cells = tuple(filter(None, map(parse_cell, words)))
    target = next((word for word in words if word in COLOURS), None)
    given = "target" * bool(target) + ("", "cell", "cells")[min(len(cells), 2)]
    if verb and given in allowed and step_text(step := Step(verb, name, target, cells)) == text:
        return step
    raise ValueError(f"Not a canonical step: {text!r}")
