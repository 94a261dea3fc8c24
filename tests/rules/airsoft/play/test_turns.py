"""B1 to B4: the round, the shop and the turn."""

from random import Random

import pytest

from rules.airsoft import GAME
from rules.airsoft.model.sets import standard_set
from rules.airsoft.model.settings import Settings
from rules.dice import Dice
from rules.game import Outcome, Refusal
from tests.rules.airsoft.helpers import THREE, Table, position

LANE = """
    R . . . . . . G
    . . . . . . . .
    . . . C . . . .
    . . . . . . . .
    . . . . . . . .
"""


def opened(players=2, seed=b"", **settings):
    return Table(GAME.setup(GAME.seats[:players], Settings(**settings), {}, Dice(seed)).state)


def test_b1_spawns_are_corners_and_the_chest_is_in_the_middle():
    table = opened(4)
    assert [table.at(seat) for seat in GAME.seats] == ["A1", "K11", "K1", "A11"]
    assert str(table.state.field.terrain.chest) == "F6"


def test_b1_the_dice_set_the_order():
    assert len({GAME.living(opened(3, bytes([n])).state) for n in range(40)}) == 6


def test_b1_two_to_four_play():
    with pytest.raises(Refusal, match="two to four"):
        opened(1)


def test_b1_the_last_one_in_wins_and_the_report_says_why():
    table = position(green={"damage": 6}).play([1, 9, 9], red="shoot green")
    assert GAME.outcome(table.state) == Outcome(("red",))
    assert "Green is out** on F2: Red's Pistol took their last life" in table.report()


def test_b1_a_player_at_0_leaves_with_their_wires():
    table = position(THREE, green={"damage": 6, "wires": ["F3"]})
    table.play([1], red="shoot green")
    assert GAME.living(table.state) == ("red", "pink")
    assert table.refusal("green", "stay") == "You are out of this round."
    table.play(pink="run F3 F2")
    assert (table.at("pink"), table["pink"].misses) == ("F2", 0)


def test_b1_obstacles_stop_movement():
    assert "C5 is an obstacle" in position().refusal("red", "run C5")
    assert "C6 is 4 steps from C4" in position().refusal("red", "run C4 C6")


@pytest.mark.parametrize(
    ("dealt", "outcome"),
    [(3, Outcome(("green",), turn_limit=True)), (2, Outcome(("red", "green"), True, True))],
)
def test_b1_at_the_turn_limit_most_damage_wins_and_equals_draw(dealt, outcome):
    table = position(turn_limit=1, red={"dealt": 2}, green={"dealt": dealt}).play(red="stay")
    assert GAME.outcome(table.state) is None
    assert GAME.outcome(table.play(green="stay").state) == outcome
    assert Settings().turn_limit == 60


def test_b2_classes_give_speed_points_and_lives():
    classes = standard_set().catalogue.class_named
    assert list(classes) == ["Light", "Medium", "Heavy"]
    assert classes["Light"].speed == 6


def test_b2_all_shop_at_once_and_in_secret():
    table = opened()
    assert set(table.prompt.must) == {"red", "green"}
    table.play(red="light shotgun grenade", green="heavy smg")
    assert table.secrets("red").items == ("Grenade",)
    assert "Your kit: Light, Shotgun, Grenade." in table.report("red")
    for told in (table.report(), table.report("green"), str(GAME.status(table.view("green")))):
        assert "Shotgun" not in told
        assert "Light" not in told


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("light", "needs a weapon"),
        ("pistol", "needs a class"),
        ("light pistol smg", "exactly one weapon"),
        ("light heavy pistol", "exactly one class"),
        (
            "light smg grenade grenade",
            "costs 8 points (SMG 4, Grenade 2, Grenade 2) and Light has 6",
        ),
        ("light pistol dive", "come from the chest"),
        ("light pistl", "Did you mean `pistol`?"),
    ],
)
def test_b2_a_kit_has_one_class_one_weapon_and_a_price(text, cause):
    assert cause in opened().refusal("red", text)


def test_b2_the_default_kit_is_the_fallback_and_the_shortcut():
    table = opened()
    default = table.check("red", table.prompt.shortcuts[0].text).text
    assert GAME.fallback(table.view("red"), Random(0)) == default
    assert default.startswith("Medium, Carbine")


def test_b2_damage_is_public_and_use_reveals_all_but_a_wire():
    table = position(green={"kit": "Light, SMG, wire"})
    table.play([1, 9], red="shoot green").play(green="run G6; wire G6")
    public = "\n".join(GAME.status(table.view()))
    assert "1 damage taken" in public
    assert (table["red"].seen, table["green"].seen) == (("Pistol",), ())
    assert "lives" not in public


def test_b3_a_run_costs_a_point_a_cell_up_to_speed():
    table = position(LANE)
    assert "G2 is 7 steps from A1, and you have 6 left" in table.refusal("red", "run G2")
    assert "diagonally" in table.refusal("red", "run se")
    assert table.play(red="run G1").at("red") == "G1"


def test_b3_nobody_runs_through_a_player():
    table = position()
    assert "Green is on F2" in table.refusal("red", "run 5 east")
    assert "G2 is 7 steps" in table.refusal("red", "run G2")


def test_b3_a_missed_deadline_ends_the_turn_where_it_stands():
    table = position().play(red="run C2; shoot green; pause")
    table.play(red=GAME.fallback(table.view("red"), Random(0)))
    assert (table.at("red"), table.prompt.must) == ("C2", ("green",))


def test_b4_run_3_shoot_run_3():
    table = position(LANE).play(red="run D1; shoot green; run A1")
    assert [event.kind for event in table.events] == ["ran", "attacked", "ran"]
    assert str(table.events[1].origin) == "D1"
    assert "you have 3 left" in position(LANE).refusal("red", "run D1; shoot green; run A2")


@pytest.mark.parametrize("second", ["shoot green", "throw grenade F2", "wire C2", "use drink"])
def test_b4_one_use_in_all(second):
    table = position(red={"kit": "Light, Pistol, grenade, wire, drink"})
    assert "one use" in table.refusal("red", f"run C2; shoot green; {second}")


def test_b4_items_are_spent_unless_reusable():
    table = position(red={"kit": "Light, Pistol, smoke, smoke, riot shield"})
    table.play(red="use smoke").play(green="stay").play(red="use shield")
    assert table.secrets("red").items == ("Smoke Bomb", "Riot Shield")


def test_b4_a_pause_keeps_the_steps_that_are_left_but_not_the_use():
    table = position()
    key = table.prompt.key
    table.play(red="run D2; shoot green; pause")
    assert table.prompt.must == ("red",)
    assert table.prompt.key != key
    assert not table.prompt.takes_early_orders
    assert "one use" in table.refusal("red", "shoot green")
    assert "you have 4 left" in table.refusal("red", "run A4")
    assert "straight after an attack" in table.refusal("red", "run D1; pause")


def test_a_run_that_a_respawn_blocks_is_asked_for_again():
    table = position("""
        . . . . . . . .
        . . . . . . . .
        . . . C . G . R
        . . . . . . . .
        . . . . . . . .
    """)
    table.play([1, 9], red="shoot green; run H5 G5")
    assert (table.at("green"), table.at("red"), table.prompt.must) == ("H5", "H3", ("red",))
    assert "no longer possible" in table.report("red")
    assert "no longer possible" not in table.report()


def test_an_order_ahead_of_time_may_count_on_a_target_that_is_not_yet_in_range():
    table = position(LANE)
    assert table.prompt.may == ("green",)
    assert table.prompt.takes_early_orders
    early = table.check("green", "shoot red")
    assert not early.at_once
    assert "you will be asked" in early.warnings[0]
    assert "0% or less" in position(LANE).play(red="stay").refusal("green", early.text)
    assert table.play(red="run E1").check("green", early.text).text == early.text


def test_dealt_kits_skip_the_shop_and_never_mirror():
    seen = set()
    for seed in range(60):
        table = opened(seed=bytes([seed]), dealt_kits=True)
        red, green = (GAME.traits(table.state, seat) for seat in ("red", "green"))
        assert table.prompt.turn == 1
        assert all(red[trait] != green[trait] for trait in ("class", "weapon", "start"))
        seen.add((*red["class"], *red["weapon"]))
    assert len({player_class for player_class, _ in seen}) == 3
    assert len({weapon for _, weapon in seen}) == 6
