"""Orders and kits as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.airsoft import GAME
from rules.airsoft.model.settings import Settings
from rules.airsoft.orders.vocabulary import LEXICON
from rules.dice import Dice
from rules.game import Refusal
from tests.rules.airsoft.helpers import THREE, position, shop

RICH = {
    "kit": "Heavy, Pistol, knife, grenade, wire, med kit, smoke, drink",
    "hand": ["Dive", "Adrenaline", "Take Cover", "Mortar", "Fall Back"],
    "damage": 1,
}
TABLE = position(red=RICH)
CATALOGUE = TABLE.state.catalogue
SHOP = shop()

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
        ("sohot green", "Did you mean `shoot`?"),
        ("run c2; dance", "`dance`"),
        ("run c2 or d2", "`or`"),
        ("run 3", "which way"),
        ("run e 2 s", "which way"),
        ("run -2 east", "no sign"),
        ("run z9", "A1 to G7"),
        ("run b2", "You are on B2"),
        ("run green", "Say where"),
        ("shoot green b3", "add a `run`"),
        ("shoot red", "not an opponent"),
        ("shoot green with the shotgun", "Your weapon is the Pistol"),
        ("use riot shield", "You have no Riot Shield"),
        ("use med kit on green", "acts on you"),
        ("med kit him", "acts on you"),
        ("play", "Say what to play"),
        ("play dive", "Say where"),
        ("throw grenade", "Say where"),
        ("light pistol", "shop has closed"),
        ("run " + "e " * 2000, "too long"),
    ],
)
def test_a_refusal_names_the_part_that_is_wrong(typed, cause):
    assert cause in TABLE.refusal("red", typed)


# Model-written, as new players might put it. Green is on F2 and Pink on F4.
CROWDED = position(
    THREE,
    red={"kit": "Light, Pistol, knife, wire, med kit", "hand": ["Dive", "Mortar"], "damage": 2},
)
NATURAL = {
    "run E3 F3": ["run to f3 via e3", "run via e3 to f3", "go to f3, through e3"],
    "run D2": ["run from b2 to d2", "b2 -> d2", "go right to d2", "run 2 east to d2", "run ee"],
    "run C2": ["take a step towards green", "move me to c2", "one block east"],
    "run D4": ["head for the chest", "go to the chest and open it", "move towards the middle"],
    "run E2; shoot green": [
        "run toward green and shoot him",
        "run up to green and open fire on him",
        "Red runs to e2 and shoots Green",
        "first move 3 squares right, next fire at green",
    ],
    "run D2; shoot green; run B2": ["ran to d2, shot green, ran back"],
    "run D2; shoot green; run C2": ["d2, shoot green, step back", "d2, shoot green, go back 1"],
    "shoot green": ["shot green", "take a shot at green", "stay on b2 and shoot green from here"],
    "shoot green; run A1": [
        "shoot green and fall back to a1",
        "kill green, go home",
        "shoot green before running to a1",
        "after shooting green run to a1",
    ],
    "aim pink": ["take aim at pink", "aim my gun at pink and fire"],
    "use Med Kit": ["heal", "use my medkit to heal", "patch myself up"],
    "run C2; throw Rubber Throwing Knife green": ["c2 then use the knife to hit green"],
    "run D2; wire B2": ["set a trap at b2 then run to d2", "lay a wire here and move east 2"],
    "play Mortar pink": ["fire mortar at pink"],
    "shoot green; pause": ["shoot green and see what happens"],
}


@pytest.mark.parametrize("canonical", NATURAL)
def test_a_natural_order_is_understood(canonical):
    for typed in NATURAL[canonical]:
        assert CROWDED.check("red", typed).text == canonical, typed


@pytest.mark.parametrize(
    "typed",
    [
        *("hold on", "~~run n~~ run w", "run n, actually run w", "run n, wait, run w", "done"),
        *("run wes", "run see", "run news", "run es", "run e2 n shoot green", "move 2 south east"),
        *("run to e3 via b3 and c3", "run by the chest", "run next to the chest", "back up 1"),
        *("shoot green after run c2", "shoot green, run c2 first", "shoot green next turn"),
        *("run from d2", "shoot green from d2", "run d2 and set a wire here", "run east, again"),
        *("run c2 with pistol", "drop the med kit", "skip attack green", "hold fire green"),
        *(
            "run over c2",
            "open c2",
            "equip pistol at green",
            "go back",
            "get down",
            "run all the way up",
        ),
    ],
)
def test_a_word_that_carries_meaning_is_never_dropped(typed):
    assert CROWDED.refusal("red", typed)


@pytest.mark.parametrize(
    ("typed", "slip", "meant"),
    [("run wes", "wes", "west"), ("rnu c2", "rnu", "run"), ("sohot green", "sohot", "shoot")],
)
def test_a_slip_leads_to_a_word_that_is_taken(typed, slip, meant):
    assert f"Did you mean `{meant}`?" in CROWDED.refusal("red", typed)
    assert CROWDED.check("red", typed.replace(slip, meant))


def test_heal_asks_which_if_two_things_could():
    table = position(red={"kit": "Light, Pistol, Med Kit", "hand": ["Second Wind"], "damage": 2})
    assert "Med Kit and Second Wind" in table.refusal("red", "heal")


def test_only_a_clear_no_passes_on_an_attack():
    table = position(green={"hand": ["Dive"]}).play(red="shoot green")
    for typed in ("no thanks", "no, pass", "skip", "take the hit"):
        assert table.check("green", typed).text == "pass"
    for typed in ("wait", "hold on", "stay"):
        assert "`play Dive F1` or `pass`" in table.refusal("green", typed)


@pytest.mark.parametrize("typed", ["light pistol, drop the grenade", "light pistol, no grenade"])
def test_what_is_turned_down_in_the_shop_is_not_bought(typed):
    assert SHOP.refusal("red", typed)


@pytest.mark.parametrize(
    "text", ["run c2", "go C2", "shoot", "play Dive", "use Dive B4", "run C2;"]
)
def test_only_canonical_text_is_resolved(text):
    with pytest.raises(ValueError, match="canonical"):
        GAME.resolve(TABLE.state, {"red": text}, Dice(b""))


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
    reading = SHOP.check("red", typed)
    knife = "Rubber Throwing Knife"
    assert reading.text == f"Heavy, Sniper Rifle, {knife}, {knife}, Med Kit"
    assert "9 of 10 points" in reading.meaning


OTHER_WORDS = (
    "red green pink g n e s w ne 0 2 99 x2 2e c2 b3 d4 f2 a0 z99 chest ² ; ; ; , give take kit "
    "damage heal miss unwire resign full board turns response 2h kits set run shoot via towards"
)
WORDS = [
    *sorted(LEXICON.spellings())[::5],
    *(word for entry in CATALOGUE.entries for word in entry.name.lower().split()),
    *OTHER_WORDS.split(),
    "\n",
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
        assert SHOP.check("red", (kit := SHOP.check("red", text)).text) == kit
    with suppress(Refusal):
        position(red=RICH).edit(text)
    with suppress(Refusal):
        GAME.alterations(GAME.alter(Settings(), text))
    assert GAME.choices(TABLE.view("red"), text)


@pytest.mark.parametrize(("typed", "dealt"), [("kits on", True), ("kits off", False)])
def test_dealing_kits_is_a_switch(typed, dealt):
    assert GAME.alter(Settings(dealt_kits=not dealt), typed).dealt_kits == dealt
