"""The vocabulary of effects (C17), and the sentence that each effect is printed as.

Cards and orders are stored in these sentences, which `printed` reads back. So none can be reworded.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.game import COLOURS
from rules.words import counted

CardType = Literal["character", "location", "event", "equipment"]

NAMED = "@"
"""Starts a target that is a character's name, or a seat."""
MOST_AMOUNT = 99
LOOP_LIMIT = 60
"""How many times cards may set each other off before the rest of the chain is dropped."""


@dataclass(frozen=True, slots=True)
class Effect:
    trigger: str
    """A key of `TRIGGERS`."""
    action: str
    """A key of `ACTIONS`."""
    target: str
    """A key of `TARGETS`; in a proposal also `NAMED` and a character or seat; "" for a counter."""
    amount: int = 0
    turns: int | None = None
    """How long it lasts: 0 is this turn, None is for good."""
    to: str = ""
    """Where a move ends: a key of `DESTINATIONS`, or in a proposal a location's number."""


@dataclass(frozen=True, slots=True)
class Action:
    sentence: str
    on: Literal["character", "player", "stack"]
    worth: float
    """Roughly how welcome one unit of it is to its target, for computer players."""
    amount: Literal["none", "count", "signed"] = "none"
    lasts: bool = False
    """Whether it takes a duration."""
    steady: bool = False
    """Whether it can simply hold while its card is in play."""


def _figure(sentence: str, worth: float) -> Action:
    return Action(sentence, "character", worth, "signed", True, True)


MEASURES = {
    "pot": "pot used",
    "battles": "battles won",
    "kills": "kills",
    "equipment": "pieces of equipment",
    "power": "power",
    "visits": "locations visited",
}
"""What a winning condition can count on one starting character."""

ACTIONS: dict[str, Action] = {
    "move": Action("move {who} {to}", "character", -0.5),
    "down": Action("down {who}", "character", -1.5, lasts=True),
    "stand": Action("stand {who} up", "character", 1.5),
    "injure": Action("injure {who}", "character", -2, lasts=True),
    "heal": Action("heal {who}", "character", 2),
    "kill": Action("kill {who}", "character", -6, lasts=True),
    "revive": Action("revive {who}", "character", 6, lasts=True),
    "junk": Action("junk {who}", "character", -6),
    "drop": Action("{who} drops everything", "character", -1),
    "control": Action("take control of {who}", "character", -2, lasts=True),
    "power": _figure("{who} gets {signed} power", 0.5),
    "speed": _figure("{who} gets {signed} move", 0.5),
    "battles": _figure("{who} gets {signed} {battle} a turn", 0.5),
    "knockout": Action(
        "whoever {who} beats stays down {turns} longer", "character", 0.7, "count", True, True
    ),
    "protect": Action("{who} cannot be attacked", "character", 1, "none", True, True),
    "pot": Action("{who} uses {n} pot", "character", 4, "count"),
    "draw": Action("{who} draw{s} {cards}", "player", 0.7, "count"),
    "discard": Action("{who} discard{s} {cards}", "player", -0.7, "count"),
    "give": Action("give {cards} to {who}", "player", 1, "count"),
    "steal": Action("steal {cards} from {who}", "player", -1, "count"),
    "draws": Action("{who} get{s} {signed} {draw} a turn", "player", 1, "signed", True, True),
    "counter card": Action("counter a card", "stack", 0),
    "counter battle": Action("counter a battle", "stack", 0),
    "counter pot": Action("counter a use of pot", "stack", 0),
    "counter anything": Action("counter anything", "stack", 0),
    **{
        f"goal {measure}": Action(
            f"{{who}} can win with {{n}} {words}", "player", 0.3, "count", True, True
        )
        for measure, words in MEASURES.items()
    },
    "win": Action("{who} win{s} the game", "player", 100),
}

TRIGGERS = {
    "played": "when played",
    "always": "always",
    "stops": "when {it} arrives somewhere",
    "turn": "when {it} starts your turn",
    "attacks": "when {it} attacks",
    "defends": "when {it} is attacked",
    "wins": "when {it} wins a battle",
    "loses": "when {it} loses a battle",
    "downed": "when {it} is downed",
    "injured": "when {it} is injured",
    "healed": "when {it} is healed",
    "dies": "when {it} dies",
    "revived": "when {it} is revived",
    "pot": "when {it} uses pot",
}
BATTLE_TRIGGERS = ("attacks", "defends", "wins", "loses")

TARGETS = {
    "it": "it",
    "foe": "its foe",
    "chosen character": "a chosen character",
    "chosen enemy": "a chosen enemy",
    "chosen friend": "a chosen friend",
    "random character": "a random character",
    "random enemy": "a random enemy",
    "every character": "every character",
    "every enemy": "every enemy",
    "every friend": "every friend",
    "every character here": "every character here",
    "every other here": "every other character here",
    "every enemy here": "every enemy here",
    "every friend here": "every friend here",
    "you": "you",
    "chosen opponent": "a chosen opponent",
    "chosen player": "a chosen player",
    "every opponent": "every opponent",
    "every player": "every player",
}
PLAYER_TARGETS = ("you", "chosen opponent", "chosen player", "every opponent", "every player")

DESTINATIONS = {
    "chosen": "to a chosen location",
    "random": "to a random location",
    "here": "to this location",
}

_SUBJECTS = {"character": "it", "equipment": "its wearer", "location": "a character here"}
_LOCATION_TRIGGERS = {
    "stops": "when a character stops here",
    "always": "while a character is here",
    "turn": "when a character starts its turn here",
}


def names_players(target: str) -> bool:
    return target in PLAYER_TARGETS or target.removeprefix(NAMED) in COLOURS


def sentence(effect: Effect, card_type: CardType = "event") -> str:
    """The effect as it is printed on a card of this type."""
    when = TRIGGERS[effect.trigger].format(it=_SUBJECTS.get(card_type))
    if card_type == "location":
        when = _LOCATION_TRIGGERS.get(effect.trigger, when)
    elif card_type == "event" or effect.trigger == "always":
        when = ""
    wearer = card_type == "equipment" and effect.trigger in ("always", "played")
    text = clause(effect, "its wearer" if wearer else "it")
    text = f"{when}: {text}" if when else text
    return f"{text[0].upper()}{text[1:]}."


def clause(effect: Effect, it: str = "it") -> str:
    """The effect without its trigger."""
    who = it if effect.target == "it" else TARGETS.get(effect.target, effect.target[1:])
    plural = "" if abs(effect.amount) == 1 else "s"
    text = ACTIONS[effect.action].sentence.format(
        who=who.title() if who in COLOURS else who,
        s="" if effect.target == "you" else "s",
        n=effect.amount,
        signed=f"{effect.amount:+}",
        cards=counted(effect.amount, "card"),
        turns=counted(effect.amount, "turn"),
        battle=f"battle{plural}",
        draw=f"draw{plural}",
        to=DESTINATIONS.get(effect.to, f"to location {effect.to}"),
    )
    if effect.turns is None:
        return text
    return f"{text} for {counted(effect.turns, 'turn')}" if effect.turns else f"{text} this turn"


def spell_outcome(effects: Sequence[Effect]) -> str:
    """What is proposed, ruled or edited: effects that name their targets outright (C17)."""
    return "; ".join(map(clause, effects)) or "nothing"
