"""B13: tripwires."""

from rules.airsoft import GAME
from tests.rules.airsoft.helpers import THREE, cell, position

WIRED = {"kit": "Light, Pistol, Tripwire"}


def test_b13_a_wire_goes_on_any_cell_walked_this_turn():
    for where in ("B2", "C2", "D2"):
        table = position(red=WIRED).play(red=f"run D2; wire {where}")
        assert (table.secrets("red").wires, table.secrets("red").items) == ((cell(where),), ())
    assert "Pick B2, C2 or D2" in position(red=WIRED).refusal("red", "run D2; wire E2")
    assert "Add a run" in position(red=WIRED).refusal("red", "wire B2")
    assert "no tripwire" in position().refusal("red", "run D2; wire C2")


def test_b13_setting_one_is_never_announced():
    wired = position(red=WIRED).play(red="run C2; wire; run C3")
    plain = position(red=WIRED).play(red="run C2 C3")
    assert GAME.describe([e for e in wired.events if not e.audience]) == GAME.describe(plain.events)
    assert wired.view("green") == plain.view("green")
    assert "wire is set on C2" in wired.report("red")


def test_b13_an_opponent_stops_is_announced_and_misses_a_turn():
    table = position(green={"wires": ["C2"]}).play([1], red="run E2; shoot green")
    assert (table.at("red"), table["green"].damage, table.secrets("green").wires) == ("C2", 0, ())
    assert "Red trips a wire** on C2" in table.report()
    assert "Green" not in table.report()
    assert "Red misses a turn" in table.play(green="stay").report()
    assert table.play(green="stay").prompt.must == ("red",)


def test_b13_the_owner_is_safe():
    table = position(red={"wires": ["C2"]}).play(red="run D2")
    assert (table.at("red"), table.secrets("red").wires) == ("D2", (cell("C2"),))


def test_b13_respawning_trips_nothing():
    table = position(red={"wires": ["G7"]}).play([1], red="shoot green")
    assert (table.at("green"), table["green"].misses) == ("G7", 0)
    assert table.secrets("red").wires


def test_b13_wires_on_one_cell_are_spent_together_for_one_missed_turn():
    table = position(THREE, green={"wires": ["C2", "C2"]}, pink={"wires": ["C2", "A1"]})
    table.play(red="run D2")
    assert table["red"].misses == 1
    assert (table.secrets("green").wires, table.secrets("pink").wires) == ((), (cell("A1"),))


def test_b13_on_the_chest_a_wire_trips_in_place_of_the_draw():
    table = position(red=WIRED).edit("move red chest").play(red="run D5; wire chest")
    table.play(green="run chest")
    assert (table["green"].cards, table["green"].misses) == (0, 1)
    assert table.state.field.chest_full


def test_b13_b11_a_wire_can_go_down_on_the_way_to_the_chest_but_not_on_landing():
    table = position(red=WIRED).leave_in_deck("Dive")
    assert "before your turn ends" in table.refusal("red", "run chest; wire")
    assert table.play(red="run D2 D4; wire D3").secrets("red").wires == (cell("D3"),)


def test_b13_a_wire_is_set_only_if_its_owner_gets_that_far():
    before = position(red=WIRED, green={"wires": ["D2"]}).play(red="run E2; wire C2")
    after = position(red=WIRED, green={"wires": ["D2"]}).play(red="run E2; wire E2")
    assert before.secrets("red").wires == (cell("C2"),)
    assert (after.secrets("red").wires, after.secrets("red").items) == ((), ("Tripwire",))


def test_b13_a_dive_trips_a_wire_too():
    table = position(red={"wires": ["F3"]}, green={"hand": ["Dive"]}).play(green="dive F4")
    assert (table.at("green"), table["green"].misses, table.prompt.must) == ("F3", 1, ("red",))


def test_b13_routes_never_depend_on_hidden_wires():
    wired, clear = position(green={"wires": ["C2", "D2"]}), position()
    assert wired.check("red", "run E3") == clear.check("red", "run E3")
    assert GAME.choices(wired.view("red"), "run") == GAME.choices(clear.view("red"), "run")
