from rules.arena import GAME
from rules.dice import Dice
from tests.rules.arena.helpers import (
    brief,
    edited,
    hp,
    new_round,
    play,
    position,
    read,
    refusal,
    wait,
)

ROOM = """
R....
.G...
..P..
.....
....T
"""


def voted(state, *seats, text="vote close"):
    for seat in seats:
        reading = read(state, text, seat)
        assert reading.at_once
        state = GAME.resolve(state, {seat: reading.text}, Dice(b"")).state
    return state


def test_the_arena_stays_open_by_default():
    assert hp(wait(position(ROOM), 30)) == [100] * 4


def test_rings_close_one_by_one_and_each_is_announced_a_turn_ahead():
    result = play(position(ROOM, "closing from 2"))
    assert "From the end of turn 2" in brief(result)[-1]
    view = GAME.view(result.state, None)
    assert (view.closed_rings(view.turn), hp(result.state)) == (1, [100] * 4)
    assert hp(wait(result.state, 2)) == [60, 100, 100, 60]
    assert hp(wait(result.state, 3)) == [40, 80, 100, 40]


def test_closing_ends_a_round_of_players_who_only_hold():
    result = play(wait(position(ROOM, "closing from 1"), 6))
    assert result.state.outcome.winners == ("pink",)
    assert "the closing arena took their last 20 HP" in brief(result)[-2]


def test_a_majority_starts_it_next_turn_and_leaves_this_one_open():
    state = position(ROOM)
    half = voted(state, "red", "green")
    assert half.closes_from is None
    passed = voted(half, "teal", text="Vote to close the arena!")
    assert (passed.closes_from, GAME.prompt(passed)) == (2, GAME.prompt(state))
    assert hp(wait(passed, 1)) == [100] * 4
    assert "vote is over" in refusal(passed, "vote close", "pink")


def test_a_vote_lasts_counts_once_and_can_be_taken_back():
    state = wait(voted(position(ROOM), "red"), 2)
    assert "already" in refusal(state, "vote close")
    assert voted(state, "red", text="vote open").votes == ()
    assert "no vote" in refusal(state, "vote open", "green")
    assert "turn 1" in refusal(new_round(), "vote close")


def test_only_the_living_count():
    state = voted(position(ROOM), "red", "green")
    assert edited(state, "resign red").closes_from is None
    assert edited(state, "resign pink").closes_from == 2
