"""What is stored is read strictly, and whatever release 1.0.0 stored still reads."""

import json
from dataclasses import replace
from importlib.resources import files

import pytest

from rules.attack import GAME
from rules.attack.model.cards import standard_deck
from rules.attack.model.effects import ACTIONS, NAMED, Effect, clause
from rules.attack.model.names import name_words
from rules.attack.model.printed import effect_of, outcome_of
from rules.attack.orders.card_files import read_cards
from rules.dice import Dice
from tests.rules.attack.helpers import at, position

ODD_NAMES = [
    *("Hold", "Going", "If", "Please", "Right Now", "P.O.T.", "Anteater", "🔴 Ball", "~~Old~~ Jo"),
    *("2.5 Men", "1. Fish", "Surprise!", "approve Bob", "Ox for 2 turns", "Forget Me Not"),
    "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p",
]


@pytest.mark.parametrize("typed", ["move ant to 2", "move Ant east", "use pot", "end please"])
def test_only_a_canonical_order_is_resolved(typed):
    with pytest.raises(ValueError, match="canonical"):
        GAME.resolve(position().state, {"red": typed}, Dice(b""))


@pytest.mark.parametrize("typed", ["heal bat", "red resigns", "60 turns"])
def test_only_a_canonical_edit_is_applied(typed):
    with pytest.raises(ValueError, match="canonical"):
        GAME.edit(position().state, typed, Dice(b""))


@pytest.mark.parametrize("typed", ["Hurt it.", "injure it", "Draw 1 card.", "You draw 1 cards."])
def test_only_a_printed_effect_is_loaded(typed):
    with pytest.raises(ValueError, match="printed"):
        effect_of(typed, "character")


def test_our_deck_reads_alike_as_an_authors_file():
    text = (files("rules.attack") / "data" / "deck.toml").read_text("utf-8")
    assert tuple(read_cards(text)) == standard_deck()


def test_every_outcome_reads_as_itself():
    match = position(cards="name: Wish\ntype: event\ntext: Hm.", hands={"red": ["Wish"]})
    match.play("play wish")
    for name, action in ACTIONS.items():
        who = {"character": NAMED + "Bat", "player": NAMED + "green", "stack": ""}[action.on]
        effect = Effect("played", name, who, 2 * (action.amount != "none"))
        effect = replace(effect, to="3" * (name == "move"), turns=2 if action.lasts else None)
        text = f"{clause(effect)}; heal Ant"

        assert outcome_of(text, ["Ant", "Bat"])[0] == effect
        assert match.check("red", f"propose {text}").text == f"propose {text}"
        if name not in ("control", "give", "steal"):
            assert GAME.check_edit(match.view(), text).text == text


@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_name_that_the_first_release_took_can_be_ordered_and_edited(name):
    cards = [{"name": each, "type": "character", "power": 2} for each in (name, "Ant Eater")]
    match = position(cards=json.dumps(cards), red=[at(name)], green=[at("Ant Eater")])
    order = f"use pot with {name}; attack Ant Eater with {name}; move {name} to 2"
    assert match.check("red", order).text == order
    match.edit(f"{name} gets +1 power for 1 turn").edit(f"set {name} pot 1")
    assert (match.table.lasting[0].target, match[name].pot) == (name, 1)
    assert match.play(f"move {name} to 2").edit(f"hand {name} to green")[name].place == 2


def test_the_key_that_a_card_is_kept_under_does_not_change():
    names = ["1. Fish", "Zoë's Ox!", "+2.5 Sword", "Go ➡"]
    assert [*map(" ".join, map(name_words, names))] == ["1 fish", "zoes ox", "2 5 sword", "go e"]


@pytest.mark.parametrize(
    ("stored", "canonical", "field", "value"),
    [
        ("turn limit to 60 please", "turn limit 60", "turn_limit", 60),
        ("turns house rule ten", "turn limit 10", "turn_limit", 10),
        ("response time is 1h30", "response deadline 1 hour 30 minutes", "response_seconds", 5400),
        (
            "responses use the tables deadline",
            "response deadline default",
            "response_seconds",
            None,
        ),
        ("own cards each player 1 type", "own cards one of each type", "own_cards", "each type"),
        ("own none", "own cards 0", "own_cards", 0),
        ("own card 1 deck", "own cards to deck", "own_cards_to_deck", True),
        ("promote with", "promotion on", "promotion", True),
        ("quick start yes", "quick start on", "quick_start", True),
    ],
)
def test_a_setting_that_the_first_release_stored_as_typed(stored, canonical, field, value):
    match = position(rules="response 5h")
    assert GAME.check_edit(match.view(), stored).text == canonical
    for text in (stored, canonical):
        assert getattr(GAME.edit(match.state, text, Dice(b"")).state.table.settings, field) == value
