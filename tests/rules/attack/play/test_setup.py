from random import Random

import pytest

from rules.attack import GAME
from rules.attack.model import board
from rules.attack.model.cards import standard_deck
from rules.game import Refusal
from tests.rules.attack.helpers import position, started

LONE_LOCATION = "deck\n" + "\n".join(
    ["name: Yard\ntype: location", *(f"name: Imp{n}\ntype: character\npower: 2" for n in range(30))]
)


def locations(match, seat):
    return [card.name for card in match.view(seat).held() if card.type == "location"]


def laid_out(match):
    while match.table.stage != "play":
        match.all_say(f"{match.table.stage} auto")
    return match


@pytest.mark.parametrize("players", [1, 12])
def test_c1_one_to_twelve_can_play(players):
    match = laid_out(started(players))
    assert len(match.table.seats) == players
    assert match.prompt.title.startswith("Turn 1")


def test_c2_the_deck_has_four_types_and_no_copies():
    deck = standard_deck()
    assert {card.type for card in deck} == {"location", "character", "event", "equipment"}
    assert len({card.name for card in deck}) == len(deck) >= 80


def test_c2_hands_are_secret_and_their_sizes_public():
    match = started(3)
    assert match.view().hand == ()
    assert match.view("red").hand == match.state.hands["red"]
    assert match.view().hand_sizes == dict.fromkeys(GAME.seats[:3], 10)
    assert not any(name in match.report("green") for name in match.state.hands["red"])


def test_c2_an_empty_deck_is_refilled_only_from_earlier_junk():
    match = position(hands={"red": ["Regifting"], "green": ["Cat"]})
    old, *rest = match.state.deck
    match.change(deck=()).change_table(junk=(old,), fresh_junk=tuple(rest))
    match.play("play regifting")
    assert match.state.hands["red"] == (old,)
    match.play("end")
    assert len(match.state.hands["green"]) == 2


def test_c3_the_dice_pick_who_starts_and_play_goes_round():
    orders = {started(3, seed=seed).table.seats for seed in "abcdefghij"}
    assert orders == {("red", "green", "pink"), ("green", "pink", "red"), ("pink", "red", "green")}


def test_c3_hands_shrink_so_that_half_the_deck_at_most_is_dealt():
    match = started(12)
    dealt = sum(map(len, match.state.hands.values()))
    assert 0 < dealt <= len(match.state.deck)
    assert dealt + 12 > len(match.state.deck) - 12


def test_c3_each_lays_all_their_locations_in_one_go_and_draws_as_many():
    match = started(2, seed="c")
    (seat,) = match.prompt.must
    first, *others = locations(match, seat)
    assert others
    assert "more to lay" in match.refusal(seat, f"lay {first}")
    assert "side" in match.refusal(seat, f"lay {first}; lay {others[0]} at 1")
    match.play("; ".join([f"lay {first}", *(f"{x} east of {n}" for n, x in enumerate(others, 1))]))
    assert [(tile.x, tile.y) for tile in match.table.tiles] == [
        (x, 0) for x in range(len(others) + 1)
    ]
    assert len(match.state.hands[seat]) == 10


def test_c3_the_bot_lays_at_the_deadline_or_by_quick_start():
    match = started(4)
    assert GAME.fallback(match.view(match.prompt.must[0]), Random()) == "lay auto"
    table = started(4, "quick start").table
    assert table.stage == "place"
    assert len(board.distances(table, 1)) == len(board.numbers(table.tiles)) == len(table.tiles) > 1


def test_c3_a_location_is_drawn_if_nobody_drew_one():
    match = started(2, LONE_LOCATION, seed="b")
    assert match.notes("first location")
    assert [tile.card for tile in match.table.tiles] == ["Yard"]


def test_c4_power_one_draws_another_and_all_place_at_once():
    match = started(12, "quick start")
    powers = {
        seat: [match.table.cards[each.name].power for each in match.table.controlled(seat)]
        for seat in match.table.seats
    }
    assert any(len(drawn) > 1 for drawn in powers.values())
    assert all(set(drawn[:-1]) <= {1} and drawn[-1] > 1 for drawn in powers.values())
    assert set(match.prompt.must) == set(GAME.seats)
    assert all(each.starter and each.place for each in laid_out(match).table.characters)


def test_c5_face_down_locations_are_unknown_until_somebody_arrives():
    match = started(2, "face down 2")
    match.play("lay; lay east of 1").play("lay face down south of 1; lay south of 2")
    assert [tile.name for tile in match.table.tiles] == ["Face down"] * 4
    assert not any(name in match.report("red") for name in match.state.face_down)
    match.send(
        **{
            s: "; ".join(f"place {c.name} at 1" for c in match.table.controlled(s))
            for s in match.prompt.must
        }
    )
    assert [tile.face_down for tile in match.table.tiles] == [False, True, True, True]
    match.play(f"move {match.table.controlled(match.table.turn.seat)[0].name} east")
    assert match.table.tile(2).card
    assert len(match.state.face_down) == 2


def test_c15_loot_is_laid_in_turn_and_spread_out():
    match = started(2, "goal money; quick start off; events and equipment off")
    assert {card.type for card in match.table.cards.values()} == {"character", "location"}
    while match.table.stage == "lay":
        match.play("lay auto")
    assert "spread out" in match.refusal(match.prompt.must[0], "loot 1 1 1")
    match.play("loot 1 2 3").play("loot 4, 5")
    assert [tile.loot for tile in match.table.tiles][:5] == [1] * 5


@pytest.mark.parametrize(
    "rules",
    [
        "goal last standing; teams red green",
        "deck\nname: Yard\ntype: location\n\nname: Imp\ntype: character\npower: 2",
    ],
)
def test_settings_that_do_not_suit_the_seats_are_refused(rules):
    with pytest.raises(Refusal):
        started(2, rules)


def test_the_board_is_still_laid_if_all_who_had_locations_resign():
    match = started(4, "hand size 1", seed="c")
    for seat in [player.seat for player in match.table.players if player.owed]:
        match.edit(f"resign {seat}")
    assert len(match.table.tiles) == 1
    assert match.table.stage == "play"
