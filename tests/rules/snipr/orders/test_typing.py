"""Orders as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.game import Refusal
from rules.snipr import GAME
from rules.snipr.orders.vocabulary import LEXICON
from tests.rules.snipr.helpers import after, dice, position, read, refusal

STATE = position("G5", red="F5 grenade flare scope", green="G6", pink="F1", teal="A9 hidden decoy")
ROUTE = after(STATE, ("run", "H", 2))
DECOY = after(STATE, "flare")
STAGES = [STATE, ROUTE, DECOY, after(STATE, ("hide", "H")), after(STATE, ("scavenge", "T", 2))]

SPELLINGS = {
    "walk G4": [
        *("walk ne", "Move North-East!", "go to g4", "step up right", "**walk** `g 4`", "walk ↗"),
        *("/order text: walk n e", "I'll walk one step northeast please", "move ne 1 step"),
    ],
    "run to C5": ["run c5", "sprint towards C5."],
    "run to E5": ["run to the middle"],
    "run to A5": ["run west", "run westwards"],
    "run to F1": ["run at pink"],
    "run via F4 E4": ["run n w", "run north, then west", "run f5 -> f4 -> e4", "run via up, left"],
    "run anywhere": ["run randomly", "run, you pick"],
    "stab green": ["Stab Green", "knife green", "use my knife on green", "stab green at g6"],
    "stab E5": ["stab left", "stab e5 blind"],
    "shoot pink": [
        "fire at pink",
        "snipe pink with the rifle",
        "take a shot at pink",
        "shoot pink right now",
    ],
    "shoot n": ["shoot up", "shoot f2", "||shoot north||"],
    "hide E4": [
        "hide nw",
        "go hide in e4",
        "take cover at E4",
        "hide, e4",
        "sneaks off and hides in e4",
    ],
    "aim": ["take aim", "AIM again", "aim at pink", "keep aiming", "stay still and aim"],
    "scavenge": ["search the area", "look around for supplies", "scavenge here"],
    "run to I1": ["run to the top right corner", "run from f5 to i1"],
    "walk F4": ["walk towards pink", "Red steps up", "I'm going to f4"],
    "scavenge D4 E4": ["search d4, e4", "scavenge then build barricades on d4 and e4"],
    "tear down G5": ["tear down", "destroy the barricade", "knock down wall east"],
    "throw n": ["grenade north", "lob a nade at pink", "use grenade on e2"],
    "flare": ["use flare", "fire a flare", "shoot flare"],
    "install scope": ["scope", "equip the scope", "use scope", "put the scope on"],
    "pass": ["wait", "hold", "do nothing", "stay hidden", "skip my turn"],
}


@pytest.mark.parametrize(("canonical", "spellings"), SPELLINGS.items())
def test_spellings_of_one_order_read_the_same(canonical, spellings):
    for typed in (canonical, *spellings):
        assert read(STATE, typed).text == canonical, typed


@pytest.mark.parametrize(
    ("state", "typed", "canonical"),
    [
        (ROUTE, "d5", "run to D5"),
        (ROUTE, "go to d5", "run to D5"),
        (ROUTE, "w", "run via E5 D5"),
        (ROUTE, "n w", "run via F4 E4"),
        (DECOY, "yes", "spend decoy"),
        (DECOY, "use decoy", "spend decoy"),
        (DECOY, "stay hidden", "spend decoy"),
        (DECOY, "lose cover", "keep decoy"),
    ],
)
def test_an_open_choice_needs_no_verb(state, typed, canonical):
    assert read(state, typed).text == canonical


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Say what to do"),
        ("e4", "Say what to do"),
        ("walk n; shoot pink", "one action"),
        ("move n stab green", "one action"),
        ("move n hide", "one action"),
        ("aim then aim", "one action"),
        ("aim attack", "one action"),
        ("flare then shoot", "one action"),
        ("shoot n grenade", "one action"),
        ("walk n, e", "one direction"),
        ("walk 2 north", "Leave out the number"),
        ("run e 3", "cell or a number of steps"),
        ("attack green", "Say how to attack"),
        ("don't shoot pink", "`dont`"),
        ("shot pnik", "Did you mean `pink`?"),
        ("shoot teal", "Teal is hidden"),
        ("shoot blue", "not in this round"),
        ("shoot red", "You are Red"),
        ("shoot pink s", "not both"),
        ("shoot a1", "not in line"),
        ("shoot n with silencer", "no silencer installed"),
        ("pass green", "takes no"),
        ("run from pink", "get away from"),
        ("shoot right now", "may or may not be a direction"),
        ("shoot left of pink", "Name the cell"),
        ("run n or w", "cannot have `or`"),
        ("pink shoots north", "yourself only"),
        ("go pink", "`towards`"),
        ("stay put and walk north", "one action"),
        ("take a break", "no order"),
        ("loot e4", "end a move on it"),
        ("search north", "only your own zone"),
        ("go for pink", "Say how to attack"),
        ("hide here", "does not go with"),
        ("build d4", "come from scavenging"),
        ("decoy", "only answers a flare"),
        ("walk z99", "off the board"),
        ("pass " * 401, "too long"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    assert cause in refusal(STATE, typed)


@pytest.mark.parametrize(
    ("state", "typed", "warning"),
    [
        (position(red="A1 hidden", green="I9"), "walk e", "This reveals you."),
        (position(red="A1 aim=2", green="I9"), "walk e", "You lose your 2 aim points."),
        (position("C3", red="A1", green="I9"), "shoot green", "A barricade shields Green."),
        (position(red="A1", green="I9", pink="C3"), "shoot green", "Pink is in the way"),
        (after(position(red="A1 grenade", green="I9"), "throw e", "pass"), "aim", "explodes"),
    ],
)
def test_a_receipt_warns(state, typed, warning):
    assert warning in " ".join(read(state, typed).warnings)


def test_a_bare_attack_means_the_only_enemy_in_reach():
    assert read(position(red="E5", green="E6", pink="A2"), "stab").text == "stab green"
    assert read(position(red="E5", green="H8", pink="A2"), "fire").text == "shoot green"
    for verb in ("stab", "shoot"):
        assert "one direction" in refusal(position(red="E5", green="E6", pink="F5"), verb)
        assert "one direction" in refusal(position(red="E5", green="E6 hidden"), verb)


def test_the_first_menu_warns_of_what_one_tap_would_cost():
    def question(state):
        return GAME.choices(GAME.view(state, "red"), "").question

    assert question(position(red="A1", green="I9")) == "Your turn. The arrows walk from A1."
    assert "or shooting reveals you" in question(position(red="A1 hidden +silencer", green="I9"))
    dropped = after(position(red="A1 grenade", green="I9"), "throw e", "pass")
    assert "explodes in your zone at the end of Red's turn 2" in question(dropped)


WORDS = [
    *LEXICON.spellings("verb", "thing", "mark"),
    *("n", "e", "sw", "e4", "d5", "g6", "a0", "red", "green", "teal", "via", "any", ";", "1", "²"),
]


@settings(max_examples=300)
@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join))
def test_any_text_is_refused_or_playable(text):
    for state in STAGES:
        view = GAME.view(state, state.deciding[0])
        GAME.choices(view, text)
        with suppress(Refusal):
            GAME.check(GAME.view(state, None), text)
        try:
            order = GAME.check(view, text).text
        except Refusal:
            continue
        assert GAME.check(view, order).text == order
        assert GAME.resolve(state, {view.seat: order}, dice("HHT", 3)).state != state


def test_a_gm_is_not_guessed_at_either():
    with pytest.raises(Refusal, match="another edit"):
        GAME.check_edit(GAME.view(STATE, None), "barricade d4 to d6")
    with pytest.raises(Refusal, match="number of teams"):
        GAME.alter(GAME.settings_type(), "teams of 3")
