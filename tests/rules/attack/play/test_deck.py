import tomllib
from dataclasses import replace
from importlib.resources import files

import pytest

from rules.attack import GAME
from rules.attack.model import figures
from rules.attack.model.cards import standard_deck
from rules.attack.model.order import spell
from rules.attack.model.state import Item, Step
from rules.attack.play.forecast import Forecast
from rules.attack.play.legality import legal_steps
from tests.rules.attack.helpers import at, position


def test_the_deck_has_what_the_rules_ask_for_and_no_free_text():
    effects = [effect for card in standard_deck() for effect in card.effects]
    assert {"counter", "revive", "goal"} <= {effect.action.split()[0] for effect in effects}
    assert any(effect.action == "down" and effect.turns for effect in effects)
    assert all(card.flavour and not card.text for card in standard_deck())


def played(card):
    """The card played into a busy position, and the character that it speaks for."""
    match = position(
        hands={"red": [card.name, "Meadow"], "green": ["Nook", "Kettle"]},
        row=("Lawn", "Duck Pond") if card.type == "event" else ("Lawn",),
        red=[at("Ant", injured=True), at("Cow", dead=True)],
        green=[at("Bat", loot=1), at("Dog", dead=True)],
    )
    match.change_table(
        stack=tuple(
            Item("green", Step(v, "Bat", "Ant", 1), True) for v in ("attack", "pot", "invoke")
        ),
        window=("red",),
    )
    if card.type != "event":
        match.change_table(stack=(), window=())
    verbs = ("lay", "enter", "equip", "event")
    steps = [s for s in legal_steps(Forecast(match.view("red")), verbs) if s.card == card.name]
    step = max(steps, key=lambda step: step.place)
    return match, step


PROVOCATIONS = {
    "attacks": ("attack bat with {}", (5, 2)),
    "wins": ("attack bat with {}", (6, 2)),
    "loses": ("attack bat with {}", (2, 6)),
    "pot": ("use pot with {}", (3,)),
    "stops": ("move {} to 1", (3,)),
}
EDITS = {
    "downed": "down {}",
    "injured": "injure {}",
    "healed": "injure {0}; heal {0}",
    "dies": "kill {}",
    "revived": "kill {0}; revive {0}",
}


@pytest.mark.parametrize("card", standard_deck(), ids=lambda card: card.name)
def test_every_card_is_played_and_each_of_its_triggers_does_something(card):
    match, step = played(card)
    match.all_say(spell(step))
    while match.table.stack:
        match.all_say("pass")
    assert card.name not in match.state.hands["red"]
    for trigger in dict.fromkeys(effect.trigger for effect in card.effects):
        if trigger == "played":
            assert any(getattr(event, "cause", "") == card.name for event in match.events)
        else:
            assert_speaks(card, trigger)


def assert_speaks(card, trigger):
    hero = card.name if card.type == "character" else "Ant"
    gear = (card.name,) if card.type == "equipment" else ()
    arrives = trigger == "stops"
    match = position(
        row=(card.name if card.type == "location" else "Kettle", "Lawn", "Meadow"),
        hands={"red": ["Nook"], "green": ["Cow", "Nope"]},
        red=[
            at(hero, 1 + arrives, gear=gear, loot=1, injured=card.name in NEED_AN_INJURY),
            at("Dog", dead=arrives),
        ],
        green=[at("Bat", loot=1)],
    )
    if trigger == "always":
        blank = {**match.table.cards, card.name: replace(card, effects=())}
        assert standing_facts(match.table) != standing_facts(replace(match.table, cards=blank))
        return
    if trigger in EDITS:
        match.edit(EDITS[trigger].format(hero))
    elif trigger in PROVOCATIONS:
        order, dice = PROVOCATIONS[trigger]
        match.play(order.format(hero), d6=dice)
    else:
        match.play("end").play(f"attack {hero}" if trigger == "defends" else "end")
    if match.table.choosing:
        match.play("choose 3")
    assert any(getattr(event, "cause", "") == card.name for event in match.events), trigger


NEED_AN_INJURY = ("Cottage Hospital", "Somebody's Gran", "Budget Vampire", "Dad at a Barbecue")


def standing_facts(table):
    bonuses = [
        figures.bonus(table, each, action)
        for each in table.characters
        for action in ("power", "speed", "battles", "knockout", "protect")
    ]
    return bonuses, figures.draws(table, "red"), figures.card_goals(table)


def test_the_rulebook_has_every_card_and_pages_that_fit_a_message():
    pages = GAME.rulebook(GAME.settings_type(), None)
    assert all(card.name in pages for card in standard_deck())
    assert max(map(len, pages.values())) < 2000


def test_each_card_is_printed_just_as_the_deck_file_has_it():
    """Effects are read from the file and printed afresh, so a misread word would show here."""
    written = tomllib.loads((files("rules.attack") / "data" / "deck.toml").read_text("utf-8"))
    assert len(written["card"]) >= 80
    assert [card.printed for card in standard_deck()] == [
        entry.get("effects", []) for entry in written["card"]
    ]
