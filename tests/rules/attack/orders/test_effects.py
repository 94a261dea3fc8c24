from itertools import product

import pytest

from rules.attack import GAME
from rules.attack.model import figures
from rules.attack.model.effects import ACTIONS, TARGETS, TRIGGERS, Effect, names_players, sentence
from rules.attack.model.printed import effect_of
from rules.attack.orders.card_effects import read_line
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
            assert effect_of(sentence(effect, kind), kind) == effect


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("- KNOCK DOWN an opponent for two turns!", ["Down a chosen enemy for 2 turns."]),
        ("All enemies lose 2 power this turn", ["Every enemy gets -2 power this turn."]),
        ("heal an ally and draw a card", ["Heal a chosen friend.", "You draw 1 card."]),
        ("down an enemy at random", ["Down a random enemy."]),
        ("steal a random card from an opponent", ["Steal 1 card from a chosen opponent."]),
        ("🔴 draw ×2", ["You draw 2 cards."]),
        ("everyone discards 1", ["Every player discards 1 card."]),
        ("discard a chosen character", ["Junk a chosen character."]),
        ("You steal a card from another player", ["Steal 1 card from a chosen opponent."]),
        ("Target enemy is downed", ["Down a chosen enemy."]),
        ("Gives +2 power to one of your characters", ["A chosen friend gets +2 power."]),
        ("Everyone else discards a card", ["Every opponent discards 1 card."]),
    ],
)
def test_effects_as_people_write_them(typed, printed):
    assert [sentence(effect) for effect in read_line(typed, "event")] == printed


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("injur it", "Did you mean `injure`"),
        ("do not kill it", "know `do`"),
        ("kill it 3", "takes no number"),
        ("move it 2", "takes no number"),
        ("heal it for 2 turns", "happens at once"),
        ("draw 100 cards", "from 1 to 99"),
        ("when it sneezes: heal it", "not a trigger"),
        ("injure its foe", "needs a battle"),
        ("always: draw 1 card", "cannot hold all the time"),
        ("kill you", "not a player"),
        ("you lose the game", "not one effect"),
        ("discard everything", "`everything`"),
        ("draw 1 card a turn", "`turn`"),
        ("draw 1 card from an opponent", "`from`"),
        ("steal 1 card from a random opponent", "`random`"),
        ("change its power to 2", "`to`"),
        ("make its power 2", "`make`"),
        ("kill anyone", "`anyone`"),
        ("when anyone dies: draw 1 card", "its own character"),
    ],
)
def test_a_bad_effect_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_line(typed, "character")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("When you land here, draw a card", "When a character stops here: you draw 1 card."),
        ("When someone enters: heal it", "When a character stops here: heal it."),
        ("Characters here get +1 power", "While a character is here: it gets +1 power."),
        ("Each turn, heal it", "When a character starts its turn here: heal it."),
    ],
)
def test_a_locations_effects_as_people_write_them(typed, printed):
    assert [sentence(effect, "location") for effect in read_line(typed, "location")] == [printed]


@pytest.mark.parametrize(
    ("start", "edits", "state", "lasts"),
    [
        ({}, "kill bat for 1 turn; revive bat; kill bat", "dead", True),
        ({}, "injure bat for 1 turn; heal bat; injure bat", "injured", True),
        ({"dead": True}, "revive bat for 1 turn; kill bat; revive bat", "dead", False),
    ],
)
def test_c17_a_state_that_ends_early_takes_its_timer_along(start, edits, state, lasts):
    match = position(red=[at("Ant")], green=[at("Bat", **start)]).edit(edits)
    assert getattr(match.play("end").play("end")["Bat"], state) == lasts


def test_the_status_says_when_an_effect_wears_off():
    match = position().edit("kill bat for 2 turns; ant gets +1 move this turn")
    status = GAME.status(match.view())
    assert "Until turn 4 ends, Bat is dead." in status
    assert "Until turn 1 ends, Ant gets +1 move." in status
    assert "power 3, move 2" in status[1]
    for _ in range(4):
        assert match["Bat"].dead
        match.play("end")
    assert "Bat is revived (time is up)" in match.report()
