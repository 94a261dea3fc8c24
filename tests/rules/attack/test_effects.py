from dataclasses import replace
from itertools import product

import pytest

from rules.attack import GAME, figures
from rules.attack.card_files import standard_deck
from rules.attack.effect_reader import read_line
from rules.attack.effects import ACTIONS, TARGETS, TRIGGERS, Effect, names_players, sentence
from rules.attack.forecast import Forecast
from rules.attack.legality import legal_steps
from rules.attack.spelling import spell
from rules.attack.state import Item, Step
from rules.game import Refusal
from tests.rules.attack.helpers import at, position


def cast(effects, order="", **bat):
    match = position(
        cards=f"name: Spell\ntype: event\neffects: {effects}",
        hands={"red": ["Spell", "Cat"], "green": ["Mime", "Nope"]},
        red=[at("Ant")],
        green=[at("Bat", **bat)],
    )
    return match.play(f"play spell {order}")


def sizes(match):
    return [len(match.state.hands[seat]) for seat in ("red", "green")]


@pytest.mark.parametrize(
    ("effects", "before", "after"),
    [
        ("move a chosen enemy to a random location", {}, lambda bat: bat.place != 1),
        ("down a chosen enemy for 3 turns", {}, lambda bat: bat.down == 3),
        ("stand every character up", {"down": 2}, lambda bat: bat.standing),
        ("injure every enemy", {}, lambda bat: bat.injured),
        ("heal a random enemy", {"injured": True}, lambda bat: not bat.injured),
        ("kill a chosen enemy", {}, lambda bat: bat.dead),
        ("revive a chosen character", {"dead": True}, lambda bat: bat.standing),
        ("a chosen enemy drops everything", {"gear": ("Clipboard",)}, lambda bat: not bat.gear),
        ("take control of a chosen enemy", {}, lambda bat: bat.controller == "red"),
        ("every enemy uses 2 pot", {}, lambda bat: bat.pot == 2),
    ],
)
def test_c17_effects_on_characters(effects, before, after):
    assert after(cast(effects, **before)["Bat"])


@pytest.mark.parametrize(
    ("effects", "hands"),
    [
        ("draw 2 cards", [3, 2]),
        ("every opponent discards 5 cards", [1, 0]),
        ("give 1 card to an opponent", [0, 3]),
        ("steal a card", [2, 1]),
    ],
)
def test_c17_effects_on_hands(effects, hands):
    assert sizes(cast(effects)) == hands


@pytest.mark.parametrize(
    ("duration", "turns"), [("this turn", 1), ("for 1 turn", 2), ("for 2 turns", 4)]
)
def test_c17_durations(duration, turns):
    match = cast(f"every enemy gets +2 power {duration}\ninjure every friend {duration}")
    for _ in range(turns):
        assert (figures.power(match.table, match["Bat"]), match["Ant"].injured) == (5, True)
        match.play("end")
    assert (figures.power(match.table, match["Bat"]), match["Ant"].injured) == (3, False)


def test_c2_cards_override_battle_drawing_movement_and_down_time():
    match = cast(
        "every friend gets +1 battle a turn\nwhoever every friend beats stays down 2 turns longer\n"
        "every friend gets +2 move\nevery opponent gets -1 draw a turn"
    )
    match.play("attack bat; attack bat; move to 4", d6=(5, 2))
    assert (match["Ant"].battles, match["Bat"].down, match["Ant"].place) == (2, 3, 4)
    assert sizes(match.play("end")) == [1, 2]
    assert "cannot be attacked" in cast("protect every enemy").refusal("red", "attack bat")


def test_c17_every_effect_reads_back_from_its_printed_text():
    effects = [Effect(trigger, "protect", "it") for trigger in TRIGGERS]
    for (name, action), target in product(ACTIONS.items(), TARGETS):
        if action.on != "character" or not names_players(target):
            amount = {"none": 0, "count": 2, "signed": -1}[action.amount]
            who, to = "" if action.on == "stack" else target, "here" if name == "move" else ""
            effects.append(Effect("wins", name, who, amount, 2 if action.lasts else None, to))
    for effect, kind in product(effects, ("character", "equipment", "location")):
        if (kind, effect.trigger) != ("location", "played"):
            assert read_line(sentence(effect, kind), kind) == (effect,)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("- KNOCK DOWN an opponent for two turns!", ["Down a chosen enemy for 2 turns."]),
        ("All enemies lose 2 power this turn", ["Every enemy gets -2 power this turn."]),
        ("heal an ally and draw a card", ["Heal a chosen friend.", "You draw 1 card."]),
        ("everyone discards 1", ["Every player discards 1 card."]),
        ("discard a chosen character", ["Junk a chosen character."]),
    ],
)
def test_effects_as_people_write_them(typed, printed):
    assert [sentence(effect) for effect in read_line(typed, "event")] == printed


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("injur it", "Did you mean `injure`"),
        ("do not kill it", "I do not know `do`"),
        ("kill it 3", "takes no number"),
        ("move it 2", "takes no number"),
        ("heal it for 2 turns", "happens at once"),
        ("draw 100 cards", "from 1 to 99"),
        ("when it sneezes: heal it", "not a trigger"),
        ("injure its foe", "needs a battle"),
        ("always: draw 1 card", "cannot hold all the time"),
        ("kill you", "not a player"),
        ("you lose the game", "not one effect"),
    ],
)
def test_a_bad_effect_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_line(typed, "character")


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
