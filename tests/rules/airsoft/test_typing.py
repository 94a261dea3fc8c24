"""Orders and kits as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.airsoft import GAME
from rules.airsoft.settings import Settings
from rules.airsoft.shop import check_kit
from rules.airsoft.vocabulary import FILLERS, VERBS, name_words
from rules.game import Refusal
from tests.rules.airsoft.helpers import position

RICH = {
    "kit": "Heavy, Pistol, knife, grenade, wire, med kit, smoke, drink",
    "hand": ["Dive", "Adrenaline", "Take Cover", "Mortar", "Fall Back"],
    "damage": 1,
}
TABLE = position(red=RICH)
CATALOGUE = TABLE.state.catalogue

ORDERS = {
    "run C2; shoot green; run B2": [
        "Run to C2, shoot Green, run back to B2.",
        "move east then fire at green and go left",
        "c2, shoot g, b2",
        "1. run c2\n2. shoot green\n3. run b2",
        "**run** `C2`; ||shoot green||; run b 2",
        "/order text: ➡️ shoot green; ⬅️",
        "ＲＵＮ Ｃ２ shoot run b2",
    ],
    "run D2 D3": ["e e s", "2e 1s", "run e 2 s 1", "run ees", "take 2 steps east, one step down"],
    "run D2": ["run c2-d2", "run right x2", "sprint to d2; end turn"],
    "shoot green": ["shoot F2", "use my pistol on green", "stay and shoot green from the hip"],
    "aim green": ["aim and shoot green", "aim down sights at green", "shoot green, aimed"],
    "run C2; throw Rubber Throwing Knife green": ["c2; knife green", "run c2 throw rubber knife"],
    "throw Grenade F3": ["throw a grenade at f3", "nade f 3"],
    "use Med Kit": ["medkit", "use first-aid kit"],
    "run D2; wire C2": ["run d2 and set a tripwire on c2", "run c2, place trip wire, run d2"],
    "play Dive B4": ["dive b4", "use dive card, 2 south"],
    "play Take Cover": ["take cover"],
    "play Take Cover; stay": ["take cover and end my turn"],
    "play Adrenaline; run D4": ["play adrenalin and take the chest"],
    "stay": ["pass", "Stay put!", "do nothing", "skip my turn"],
    "autopass on": ["auto pass", "pass in advance please"],
    "autopass off": ["Auto-pass off", "ask me"],
}


@pytest.mark.parametrize("canonical", ORDERS)
def test_an_order_is_read_however_it_is_typed(canonical):
    for typed in (canonical, *ORDERS[canonical]):
        assert TABLE.check("red", typed).text == canonical, typed


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no order"),
        ("don't shoot green", "`dont`"),
        ("shot green", "Did you mean `shoot`?"),
        ("run c2; dance", "`dance`"),
        ("run c2 or d2", "`or`"),
        ("run 3", "which way"),
        ("run e 2 s", "which way"),
        ("run -2 east", "negative"),
        ("run z9", "A1 to G7"),
        ("run b2", "You are on B2"),
        ("run green", "Say where"),
        ("shoot green b3", "add `; run`"),
        ("shoot red", "not an opponent"),
        ("shoot green with the shotgun", "Your weapon is the Pistol"),
        ("use riot shield", "You have no Riot Shield"),
        ("use med kit on green", "acts on you"),
        ("play", "Say what to play"),
        ("play dive", "Say where"),
        ("throw grenade", "Say where"),
        ("light pistol", "shop has closed"),
        ("run " + "e " * 2000, "too long"),
    ],
)
def test_a_refusal_names_the_part_that_is_wrong(typed, cause):
    assert cause in TABLE.refusal("red", typed)


def test_a_run_and_a_later_shot_join_into_one_order():
    first = TABLE.check("red", "run c2")
    assert "no attack, though Green is in range" in first.warnings[0]
    assert TABLE.check("red", f"{first.text}; shoot green").text == "run C2; shoot green"


@pytest.mark.parametrize(
    "typed",
    [
        "class: heavy\nweapon: sniper\nitems: knife x2, med kit",
        "2 knives, a medkit and the Sniper Rifle, HEAVY",
        "heavy sniper med-kit knife ×2",
        "/loadout heavy + sniper + 2x throwing knives + first aid",
        "I'll take heavy with a sniper, knife 2, medkit please",
    ],
)
def test_a_kit_is_read_however_it_is_typed(typed):
    reading = check_kit(CATALOGUE, typed)
    knife = "Rubber Throwing Knife"
    assert reading.text == f"Heavy, Sniper Rifle, {knife}, {knife}, Med Kit"
    assert "9 of 10 points" in reading.meaning


WORDS = [
    *VERBS,
    *sorted(FILLERS)[::8],
    *name_words(CATALOGUE),
    *[
        "red",
        "green",
        "pink",
        "g",
        "n",
        "e",
        "s",
        "w",
        "ne",
        "0",
        "2",
        "99",
        "x2",
        "2e",
        "c2",
        "b3",
        "d4",
        "f2",
        "a0",
        "z99",
        "chest",
        "²",
        ";",
        ";",
        ";",
        ",",
        "\n",
    ],
    *[
        "give",
        "take",
        "kit",
        "damage",
        "heal",
        "miss",
        "unwire",
        "resign",
        "full",
        "board",
        "turns",
        "response",
        "2h",
        "kits",
        "set",
    ],
]
texts = st.one_of(st.text(max_size=40), st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join))


@settings(max_examples=200)
@given(texts)
def test_any_text_is_refused_or_can_be_played(text):
    for seat in ("red", "green"):
        with suppress(Refusal):
            reading = TABLE.check(seat, text)
            assert TABLE.check(seat, reading.text) == reading
            if seat == "red":
                position(red=RICH).play(red=text)
    with suppress(Refusal):
        assert check_kit(CATALOGUE, (kit := check_kit(CATALOGUE, text)).text) == kit
    with suppress(Refusal):
        position(red=RICH).edit(text)
    with suppress(Refusal):
        GAME.alterations(GAME.alter(Settings(), text))
    assert GAME.choices(TABLE.view("red"), text)
