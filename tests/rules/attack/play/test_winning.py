from dataclasses import replace

import pytest

from rules.attack import GAME
from rules.game import Outcome
from tests.rules.attack.helpers import at, position, started


def three(rules=""):
    return position(rules=rules, red=[at("Ant")], green=[at("Bat")], pink=[at("Cow", 2)])


def test_c14_only_a_starter_can_win():
    match = position(red=[at("Ant", 2), at("Cow", pot=2)], green=[at("Bat")]).play("use pot")
    assert (match["Cow"].pot, match.outcome) == (3, None)


def test_c14_a_borrowed_starter_wins_for_nobody_until_it_is_back():
    match = position(
        red=[at("Ant", 2)], green=[at("Bat", pot=2)], hands={"red": ["Hypnotic Slideshow"]}
    )
    assert match.play("play slideshow; use pot with bat").outcome is None
    assert match.play("end").outcome == Outcome(("green",))


def test_c14_without_dealt_characters_the_first_played_is_the_starter():
    assert not started(2, "dealt characters off").table.characters
    match = position(red=[], green=[at("Bat")], hands={"red": ["Ant", "Cow"]})
    match.play("play ant at 1; end").play("end").play("play cow at 1")
    assert (match["Ant"].starter, match["Cow"].starter) == (True, False)


@pytest.mark.parametrize("rules", ["", "promotion on"])
def test_c14_promotion_is_a_house_rule(rules):
    match = position(
        rules=rules, red=[at("Ant", dead=True)], green=[at("Bat")], hands={"red": ["Cow"]}
    )
    assert match.play("play cow at 1")["Cow"].starter == bool(rules)


def test_c15_three_pot_win_and_pot_is_restocked_each_lap():
    match = position().play("use pot")
    assert "one pot a turn" in match.refusal("red", "use pot")
    assert "no pot" in match.play("end").refusal("green", "use pot")
    match.play("end").play("use pot; end").play("end")
    assert match.outcome is None
    assert match.play("use pot").outcome == Outcome(("red",))


@pytest.mark.parametrize(("rules", "needed"), [("goal drugs 5", 5), ("goal drugs power", 4)])
def test_c15_the_number_can_be_agreed_or_be_the_characters_power(rules, needed):
    match = position(rules=rules, red=[at("Angry Goose", pot=needed - 2)], green=[at("Bat")])
    assert match.play("use pot; end").outcome is None
    assert match.play("end").play("use pot").outcome


def test_c15_more_than_half_of_the_loot_wins():
    match = position(
        rules="goal money", red=[at("Ant", loot=2)], green=[at("Bat", loot=1, injured=True)]
    )
    assert match.table.loot_total == 5
    assert match.play("attack bat", d6=(5, 2)).outcome is None
    assert match.play("pick up the loot").outcome == Outcome(("red",))


def test_c15_last_standing():
    match = three("goal last standing").edit("kill bat")
    assert GAME.living(match.state) == ("red", "pink")
    assert "not in this game" in match.refusal("green", "end")
    assert match.play("end").prompt.must == ("pink",)
    assert match.edit("kill cow").outcome == Outcome(("red",))
    assert three("goal last standing").edit("kill every character").outcome.draw


def test_c15_a_team_forms_by_consent_and_wins_together():
    match = three().send(red="team up with green")
    assert len(match.table.sides) == 3
    match.send(green="team red").edit("set ant pot 3")
    assert match.outcome == Outcome(("red", "green"))
    assert "two sides" in three("goal last standing").refusal("red", "team green pink")
    assert len(three("teams red green").send(red="leave team").table.sides) == 3


def test_c15_a_new_goal_needs_everyones_consent():
    match = three().send(red="goal money").send(green="goal: the Money Game")
    assert match.table.goal.measure == "pot"
    match.send(pink="goal loot")
    assert sum(tile.loot for tile in match.table.tiles) == 7


def test_c15_cards_add_their_own_conditions():
    match = position(red=[at("Ant", battles=3, gear=("Participation Trophy",))], green=[at("Bat")])
    assert match.play("attack bat", d6=(5, 2)).outcome == Outcome(("red",))


@pytest.mark.parametrize(
    ("order", "outcome"),
    [
        ("use pot; end", Outcome(("red",), False, True)),
        ("end", Outcome(("red", "green"), True, True)),
    ],
)
def test_c15_the_turn_limit_goes_to_the_best_score_and_equals_draw(order, outcome):
    match = position()
    match.change_table(turn=replace(match.table.turn, lap=40))
    assert match.play(order).play("end").outcome == outcome


def test_resigning_passes_the_turn_and_the_last_player_wins():
    match = three().send(red="attack bat; end").edit("resign red")
    assert (match.prompt.title, match.prompt.must) == ("Turn 2", ("green",))
    assert match.edit("resign Pink").outcome == Outcome(("green",))


def test_the_status_explains_a_board_without_pot_and_a_borrowed_starter():
    assert "No location has pot" not in str(GAME.status(position().view()))
    status = str(GAME.status(position(row=("Lawn",)).edit("hand bat to red").view()))
    assert "No location has pot" in status
    assert "from Green" in status
