"""Reading a loadout as people type it."""

import re
from dataclasses import dataclass, field

from rules.arena.model.items import ITEMS, SLOTS, STARTER_KIT, Loadout, Slot
from rules.arena.model.loadouts import (
    NO_ARMOR,
    allowed,
    fallback_loadout,
    loadout_names,
    loadout_text,
)
from rules.arena.model.state import Rules, View
from rules.arena.orders import shorthand
from rules.arena.orders.vocabulary import (
    FILLER,
    ITEM_WORDS,
    SEAT_WORDS,
    SLOT_WORDS,
    phrases,
    synonyms,
)
from rules.game import Reading, Refusal
from rules.words import listed, tidy, unknown

STARTER, SAME = "starter kit", "same as last round"
EXAMPLE = "A loadout looks like `ak-47, sword, light, grenades`, or just `starter kit`."

_TOKEN = re.compile(r"[^\W_]+|[:=;,\n]")
_COLONS, _BREAKS = (":", "="), (";", ",", "\n")
_KITS = synonyms(
    {
        STARTER: "starter starting beginner default defaults standard basic",
        SAME: "same again repeat last previous sameasbefore keepmyloadout",
    }
)
_PICKS = {
    **ITEM_WORDS,
    **synonyms(
        {
            NO_ARMOR: "none no noarmor noarmour nothing unarmored unarmoured na "
            "withoutarmor withoutarmour skiparmor skiparmour insteadofarmor insteadofarmour",
            "leg-actuators": "jump",
            "teleporter": "teleport swap",
        }
    ),
}
_LABELS: dict[str, Slot] = {
    **{word: slot for word, slot in SLOT_WORDS.items() if word != "rifle"},
    **dict.fromkeys(("secondspecial", "2ndspecial", "special2", "extraspecial"), "armor"),
    "special1": "special",
    "melee": "heavy",
}
_FILLER = FILLER.union(
    ("and", "then", "with", "plus", "as", "take", "pick", "choose", "use", "have", "give"),
    ("loadout", "kit", "pack", "weapon", "rifle", "item", "round", "game", "time"),
    ("gowith", "gofor", *SEAT_WORDS),
)
_KNOWN = {*_KITS, *_PICKS, *_LABELS, *_FILLER}
_KINDS = {"main": "main weapon", "heavy": "heavy weapon", "armor": "armor", "special": "special"}


@dataclass(slots=True)
class _Picks:
    by_kind: dict[Slot, list[str]] = field(default_factory=lambda: {slot: [] for slot in SLOTS})
    for_armor_slot: str | None = None
    """A special that was labelled as the second."""

    def add(self, item: str, label: Slot | None) -> None:
        kind = "armor" if item == NO_ARMOR else ITEMS[item].slot
        if kind == "special" and label == "armor":
            self.for_armor_slot = item
        elif label not in (None, kind):
            if item == NO_ARMOR:
                raise Refusal(f"Only armor can be left out: pick a {_KINDS[label]}. {EXAMPLE}")
            raise Refusal(f"{ITEMS[item].name} goes in the {kind} slot, not {label}. {EXAMPLE}")
        self.by_kind[kind].append(item)


def check_loadout(view: View, text: str) -> Reading:
    words = _words(text)
    kits = {_KITS.get(word) for word in words if word not in (*_COLONS, *_BREAKS)}
    warnings: tuple[str, ...] = ()
    if kits in ({STARTER}, {SAME}):
        wanted = STARTER_KIT if kits == {STARTER} else view.last_loadout
        if wanted is None:
            raise Refusal(f"You have no loadout from an earlier round. {EXAMPLE}")
        loadout = fallback_loadout(view.rules, wanted)
        warnings = tuple(
            f"{ITEMS[item].name}: banned this round, so replaced."
            for item in wanted
            if item in view.rules.banned
        )
    else:
        loadout = read_loadout(view.rules, text)
    return Reading(loadout_text(loadout), f"{loadout_names(loadout)}.", warnings)


def read_loadout(rules: Rules, text: str) -> Loadout:
    picks = _picks(_words(text))
    for kind, items in picks.by_kind.items():
        for item in items:
            if item in rules.banned:
                raise Refusal(f"{ITEMS[item].name}: banned this round. {_offer(rules, kind)}")
    mains, heavies, armors, specials = picks.by_kind.values()
    if len(specials) > 1 and not armors:
        armors.append(NO_ARMOR)
    if missing := [kind for kind, items in picks.by_kind.items() if not items]:
        if len(missing) == len(SLOTS):
            raise Refusal(f"Pick your loadout first. {EXAMPLE}")
        offers = " ".join(_offer(rules, kind) for kind in missing)
        lacking = listed((_KINDS[kind] for kind in missing), "or")
        raise Refusal(f"That has no {lacking}. Send all four slots at once. {offers}")
    for kind in ("main", "heavy", "armor"):
        if len(items := picks.by_kind[kind]) > 1:
            both = listed(f"`{item}`" for item in items[:3])
            raise Refusal(f"That names {both}. Pick one {_KINDS[kind]}.")
    if armors == [NO_ARMOR]:
        if len(specials) != 2 or specials[0] == specials[1]:
            offer = _offer(rules, "special")
            raise Refusal(f"With no armor you take two different specials. {offer}")
        first, second = specials
        if first == picks.for_armor_slot:
            first, second = second, first
        return (mains[0], heavies[0], second, first)
    if len(specials) > 1:
        raise Refusal("A second special takes the place of armor. Drop the armor or a special.")
    return (mains[0], heavies[0], armors[0], specials[0])


def _words(text: str) -> list[str]:
    tokens = _TOKEN.findall(tidy(shorthand.in_loadout(text)))
    # In "sword heavy armor: light", "armor" labels what follows it.
    for index in reversed(range(1, len(tokens) - 1)):
        if tokens[index] in ("armor", "armour") and tokens[index + 1] in _COLONS:
            tokens.insert(index, ",")
    return [word for word in phrases(tokens, _KNOWN) if word not in _FILLER]


def _picks(words: list[str]) -> _Picks:
    words = _settle_heavy(words)
    picks = _Picks()
    label: Slot | None = None
    labels_lead = bool(words) and words[0] in _LABELS
    for previous, word, following in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word in _PICKS:
            if _PICKS.get(previous) != _PICKS[word] or previous == word:
                picks.add(_PICKS[word], label)
            label = None
        elif word in _LABELS:
            slot = _LABELS[word]
            # Without a colon, a label matters only for telling two specials apart.
            second = labels_lead and slot == "armor" and _kind(following) == "special"
            label = slot if following in _COLONS or second else None
        elif word in _KITS:
            raise Refusal(f"Send `{_KITS[word]}` by itself, or name all four items. {EXAMPLE}")
        elif word in (";", ","):
            label = None
        elif word in ("move", "go", "hold", "shoot", "fire", "slash"):
            raise Refusal(f"Loadouts come first, and orders start on turn 1. {EXAMPLE}")
        elif word not in (*_COLONS, *_BREAKS):
            raise unknown(word, list(_PICKS), EXAMPLE)
    return picks


def _kind(word: str) -> Slot | None:
    item = _PICKS.get(word)
    return None if item is None else "armor" if item == NO_ARMOR else ITEMS[item].slot


def _settle_heavy(words: list[str]) -> list[str]:
    """Spell out each "heavy" that means the armor, and leave those that label a heavy weapon."""
    settled, doubtful = list(words), []
    for index, word in enumerate(words):
        if word != "heavy":
            continue
        before = next((each for each in reversed(words[:index]) if each not in _COLONS), "")
        after = next((each for each in words[index + 1 :] if each != "\n"), "")
        if after in _COLONS:
            continue
        if "heavy" not in (_kind(before), _kind(after)):
            settled[index] = "heavyarmor"
        elif _kind(after) != "heavy" or "main" not in words or _LABELS.get(before) == "armor":
            doubtful.append(index)
    kinds = [_kind(word) for word in settled]
    if doubtful and "armor" not in kinds and kinds.count("special") < 2:
        settled[doubtful[-1]] = "heavyarmor"
    return settled


def _offer(rules: Rules, kind: Slot) -> str:
    options = [f"`{item.id}`" for item in allowed(rules, kind)]
    if kind == "armor":
        options.append("a second special")
    return f"{_KINDS[kind].capitalize()}: {listed(options, 'or')}."
