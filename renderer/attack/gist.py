"""A location's text in a word or two, to fit on its tile."""

from rules.attack.model.cards import Card
from rules.attack.model.effects import Effect

_WORDS = {
    "move": "moves you",
    "down": "downs",
    "stand": "wakes",
    "injure": "injures",
    "heal": "heals",
    "kill": "kills",
    "revive": "revives",
    "junk": "junks",
    "drop": "drop all",
    "power": "{amount:+} power",
    "speed": "{amount:+} move",
    "protect": "no attacks",
    "draw": "draw {amount}",
    "discard": "discard {amount}",
    "give": "give {amount}",
    "steal": "steal {amount}",
    "win": "win",
}
_PREFIXES = {"stops": "", "always": "", "pot": "pot: "}
_UNSAID = "has text"


def gist(card: Card) -> str:
    """The first effect, with an ellipsis if the card says more."""
    if not card.effects:
        return "free text" if card.text else ""
    first = _one(card.effects[0])
    return first + ("…" if first != _UNSAID and (card.effects[1:] or card.text) else "")


def _one(effect: Effect) -> str:
    if effect.action not in _WORDS or effect.trigger not in _PREFIXES:
        return _UNSAID
    return _PREFIXES[effect.trigger] + _WORDS[effect.action].format(amount=effect.amount)
