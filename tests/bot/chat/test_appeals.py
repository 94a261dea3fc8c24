"""No stopped clock, and no sign-up, is beyond the reach of the players who remain."""

import pytest

from tests.sim import DAY, HOUR

NOTICE = 2 * DAY + 1


async def table(sim):
    return (await sim.look()).table


@pytest.fixture
async def duel(sim):
    """Red is the GM, and needs nobody's agreement."""
    await sim.do(sim.red, "new", players=2)
    await sim.do(sim.red, "gm settings", agreement=False)
    for player in (sim.red, sim.green):
        await sim.do(player, "join")


async def test_a_gm_who_plays_cannot_pause_a_duel_for_ever(sim, duel):
    await sim.do(sim.red, "gm pause")
    await sim.wait(30 * DAY)
    await sim.tap(sim.green, await sim.run(sim.green, "gm resume"), "Ask to play on")
    assert "asks to play on" in sim.pings(sim.red)[-1]
    await sim.tap_post(sim.red, "I would rather wait")
    await sim.restart()
    await sim.wait(NOTICE)

    assert sim.said("The clock runs again, as the players asked. Orders are due") == 1
    assert "The players set the clock going" in await sim.do(sim.green, "log")
    assert (await table(sim)).gms == [sim.red.id]
    assert "waits for one other person" in await sim.do(sim.red, "gm pause")
    assert not (await table(sim)).holds
    await sim.tap_post(sim.green, "Agree")
    assert "gm" in (await table(sim)).holds


async def test_resuming_and_pausing_again_does_not_shake_the_players_off(sim, duel):
    await sim.do(sim.red, "gm pause")
    await sim.tap_post(sim.green, "Ask to play on")
    await sim.do(sim.red, "gm resume")
    await sim.do(sim.red, "gm pause")
    await sim.do(sim.red, "gm extend", time="2 weeks")

    assert (await sim.tap_post(sim.green, "Play on")).refused
    await sim.wait(DAY + 1)
    assert "**Turn 1**" in sim.board()


async def test_extending_again_and_again_is_a_stopped_clock_too(sim, duel):
    for _ in range(5):
        await sim.do(sim.red, "gm extend", time="2 weeks")
    await sim.tap(sim.green, await sim.do(sim.green, "status"), "Ask to play on")
    await sim.wait(NOTICE + DAY)

    assert "**Turn 1**" in sim.board()


async def test_a_pause_that_most_players_want_stands(sim):
    await sim.arena(3)
    await sim.do(sim.gm, "gm pause", reason="Exams")
    assert (await sim.tap_post(sim.teal, "Ask to play on")).refused
    await sim.tap_post(sim.red, "Ask to play on")
    for player in (sim.green, sim.pink, sim.pink):
        await sim.tap_post(player, "I would rather wait")
    await sim.wait(NOTICE)

    assert sim.said("More players would rather wait") == 1
    assert ("gm" in (await table(sim)).holds, (await table(sim)).gms) == (True, [sim.gm.id])


async def test_a_player_takes_over_a_sign_up_whose_gm_has_gone_quiet(sim):
    await sim.do(sim.gm, "new")
    await sim.do(sim.gm, "gm settings", agreement=False)
    for player in (sim.red, sim.green):
        await sim.do(player, "join")
    await sim.tap(sim.green, await sim.run(sim.green, "gm start"), "Call the GM")
    assert "is waiting for a GM" in sim.pings(sim.gm)[-1]
    assert (await sim.tap_post(sim.red, "GM: I am here")).refused
    await sim.wait(NOTICE - HOUR)
    assert (await sim.run(sim.green, "gm start")).refused

    await sim.wait(HOUR)
    await sim.do(sim.green, "gm start")
    assert sim.said("Arena, round 1") == 1
    assert "waits for one other person" in await sim.do(sim.green, "gm resolve")


async def test_a_gm_who_answers_keeps_their_sign_up(sim):
    await sim.do(sim.gm, "new")
    await sim.do(sim.red, "join")
    await sim.tap_post(sim.red, "Call the GM")
    await sim.tap_post(sim.gm, "GM: I am here")
    await sim.wait(NOTICE)

    assert sim.said("A GM has answered") == 1
    assert (await table(sim)).gms == [sim.gm.id]


async def test_a_table_with_no_gm_is_taken_over_at_once(sim):
    await sim.do(sim.gm, "new")
    await sim.tap(sim.gm, await sim.do(sim.gm, "forget"), "Yes")
    await sim.do(sim.red, "join")
    await sim.tap_post(sim.red, "Call the GM")
    await sim.tap(sim.red, await sim.do(sim.red, "gm end"), "Yes")

    await sim.do(sim.red, "new", game="snipr")


async def test_rules_that_cannot_start_do_not_outlast_their_gm(sim):
    await sim.open(3, alter=["map\nR..G"])
    assert sim.said("The round cannot start") == 1
    await sim.tap_post(sim.red, "Ask to play on")
    await sim.wait(NOTICE)

    await sim.do(sim.red, "gm alter", change="reset")
    await sim.do(sim.red, "gm resume")
    assert sim.said("Arena, round 1") == 1
