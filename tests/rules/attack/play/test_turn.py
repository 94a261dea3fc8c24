from random import Random

from rules.attack import GAME
from tests.rules.attack.helpers import at, position

BUS = ("Lawn", "Bus Station", "Meadow", "Nook")


def test_c6_a_turn_starts_with_one_card():
    match = position().play("end")
    assert len(match.state.hands["green"]) == 2
    assert match.prompt.must == ("green",)


def test_c6_draw_another_without_a_living_character_in_play_or_in_hand():
    for hand, size in ((["Nope"], 3), (["Cat"], 2)):
        match = position(
            red=[at("Ant")], green=[at("Bat", dead=True)], hands={"green": hand, "red": []}
        )
        events = [name for name in match.state.deck if match.table.cards[name].type == "event"]
        others = tuple(name for name in match.state.deck if name not in events)
        match.change(deck=tuple(events)).change_table(junk=others).play("end")
        assert len(match.state.hands["green"]) == size


def test_c6_one_location_and_one_character_a_turn():
    match = position(hands={"red": ["Cow", "Dog", "Ice Rink", "Ball Pit"]})
    assert "already there" in match.refusal("red", "lay rink east of 1")
    match.play("lay rink north of 1; play cow at 4")
    assert (match.table.tile(5).x, match.table.tile(5).y, match["Cow"].place) == (0, -1, 4)
    assert "one location" in match.refusal("red", "lay ball pit south of 1")
    assert "one character" in match.refusal("red", "play dog at 1")


def test_c6_a_new_character_cannot_attack():
    match = position(hands={"red": ["Cow"]})
    assert "entered this turn" in match.refusal("red", "play cow at 1; attack bat with cow")


def test_c6_a_missed_deadline_ends_the_turn_and_the_bot_chooses():
    match = position(row=BUS, hands={"red": ["Cow"]}).play("play cow at bus station")
    match.play(GAME.fallback(match.view("red"), Random()))
    assert ("Cow", 2) in [(note.card, note.origin) for note in match.notes("sent")]
    assert (match.prompt.title, match.prompt.must) == ("Turn 2", ("green",))


def test_c7_a_character_moves_up_to_its_move():
    match = position(red=[at("Ant"), at("Cow")], green=[at("Bat")])
    assert "can move 1" in match.refusal("red", "move ant to 3")
    match.play("move ant to 2, cow to 3")
    assert (match["Ant"].place, match["Cow"].place) == (2, 3)


def test_c7_all_move_in_one_go():
    match = position(red=[at("Ant"), at("Cow")], green=[at("Bat")])
    assert "one go" in match.refusal("red", "move ant east; use pot with cow; move cow east")
    assert "one go" in match.play("move ant east").refusal("red", "move cow east")


def test_c7_text_is_read_after_all_have_moved_and_only_where_they_stop():
    mine = "name: Mine\ntype: location\neffects: injure every character here"
    match = position(
        row=("Lawn", "Ice Rink", "Mine"),
        cards=mine,
        red=[at("Ant", 2), at("Cow")],
        green=[at("Bat")],
    )
    match.play("move ant to 3; move cow to 3")
    assert not match["Cow"].down
    assert [event.what for event in match.events][:4] == ["moved", "moved", "injured", "injured"]


def test_c7_a_location_applies_once_a_turn_and_not_to_those_who_stay():
    match = position(
        row=("Lawn", "Public Library"),
        hands={"red": ["Secret Passage"]},
        red=[at("Ant")],
        green=[at("Bat", 2)],
    )
    match.play("move east").edit("move ant to 1").play("play passage to 2; end").play("end")
    assert len([note for note in match.notes("drew") if note.cause == "Public Library"]) == 1


def test_c7_a_locations_choice_is_asked_for_or_given_ahead():
    match = position(row=BUS).play("move east; end")
    assert (match.prompt.must, match.prompt.silence_is_absence) == (("red",), False)
    assert "waiting for your choice" in match.refusal("red", "choose green")
    assert match.play("nook")["Ant"].place == 4
    match = position(row=BUS).play("move east; choose 3; end")
    assert (match["Ant"].place, match.prompt.must) == (3, ("green",))


def test_c8_battle_then_move_or_move_then_battle():
    match = position(red=[at("Ant"), at("Cow", 2)], green=[at("Bat")])
    match.play("attack bat with ant; move ant east, cow west; attack bat with cow", d6=(5, 2))
    assert (match["Ant"].battles, match["Cow"].battles, match["Ant"].place) == (1, 1, 2)


def test_c8_a_character_attacks_once_a_turn():
    assert "no attack left" in position().play("attack bat", d6=(5, 2)).refusal("red", "attack bat")


def test_c8_only_enemies_on_the_same_location():
    match = position(
        rules="teams red green", red=[at("Ant")], green=[at("Bat")], pink=[at("Cow", 2)]
    )
    assert "own side" in match.refusal("red", "attack bat")
    assert "Cow is at Lawn" in match.refusal("red", "attack cow")


def test_a_whole_turn_carries_on_after_a_window_and_skips_what_became_impossible():
    match = position(hands={"red": ["Frying Pan"]})
    match.send(red="attack bat; move east; play frying pan; end")
    assert match.prompt.must == ("green",)
    match.send(d6=(2, 5), green="pass")
    assert (match["Ant"].place, match["Ant"].gear) == (1, ("Frying Pan",))
    assert (match.prompt.title, match.prompt.must) == ("Turn 2", ("green",))
    assert "Ant is down" in match.report("red")
    assert "Skipped" not in match.report("green")


def test_the_next_turn_can_be_left_ahead_of_time():
    match = position(red=[at("Ant")], green=[at("Bat", down=1)])
    early = match.check("green", "use pot; move east; end")
    assert not early.at_once
    assert not early.warnings
    assert match.play("end").prompt.takes_early_orders
    assert match.play(early.text)["Bat"].place == 2


def test_the_receipt_warns_of_an_open_turn_and_of_unused_pot():
    match = position()
    assert "stays open" in match.check("red", "move east").warnings[0]
    assert "use pot" in match.check("red", "end").warnings[0]
    assert "wins 42%, loses 42%" in GAME.preview(match.view("red"), "attack Bat with Ant")[0]


def test_steps_after_an_event_are_read_from_where_it_will_leave_things():
    match = position(hands={"red": ["Secret Passage"]})
    reading = match.check("red", "play passage to 4; move west; end")
    assert reading.text == "play Secret Passage on Ant to 4; move Ant to 3; end"
    assert not reading.warnings
    assert match.play(reading.text)["Ant"].place == 3


def test_pot_is_used_where_an_earlier_event_of_the_order_leaves_its_user():
    match = position(row=("Kettle", "Lawn", "Pottery Class"), hands={"red": ["Secret Passage"]})
    match.play("play passage to 3; use pot")
    assert (match["Ant"].pot, [tile.pot for tile in match.table.tiles]) == (1, [1, 0, 0])


def test_c6_the_end_of_a_turn_is_announced():
    assert position().play("end").report() == "Red ends the turn."
