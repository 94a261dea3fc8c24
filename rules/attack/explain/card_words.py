"""A card in words."""

from rules.attack.explain.phrases import capital
from rules.attack.model.cards import Card
from rules.words import literal


def kind_of(card: Card) -> str:
    return ", ".join(filter(None, (card.type, card.figures)))


def card_line(card: Card) -> str:
    """A card in full, on one line of a message."""
    return f"**{literal(card.name)}** ({kind_of(card)}). {card_text(card)}".rstrip()


def card_text(card: Card) -> str:
    free = [f"Free text: “{literal(card.text)}”"] if card.text else []
    return " ".join([*card.printed, *free])


def card_summary(card: Card) -> str:
    """Plain text, for a menu."""
    figures = f"{capital(card.figures)}." if card.figures else ""
    return " ".join(filter(None, (figures, *card.printed, card.text)))
