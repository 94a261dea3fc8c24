import pytest

from tests.sim import DAY, GRACE, HOUR, MINUTE
from tests.trust.helpers import bot_down, fail_posts, mend, pending, told


async def test_missed_dms_count_in_order_and_once(sim):
    await sim.arena(2)
    async with bot_down(sim):
        await sim.red.send_dm("move e")
        await sim.wait(MINUTE)
        await sim.red.send_dm("move s")
    answers = sim.dms(sim.red)

    await sim.start()

    assert await pending(sim) == {"red": "move s"}
    assert "replaces `move e`" in answers[-1]
    assert sim.dms(sim.red) == answers


async def test_each_table_reads_its_dms_before_its_overdue_deadline_runs(sim):
    other = sim.guild.create_text_channel("other")
    await sim.arena(2)
    await sim.do(sim.gm, "new", other, players=2)
    for player in (sim.pink, sim.teal):
        await sim.do(player, "join", other)
    async with bot_down(sim):
        for player, text in [(sim.red, "move e"), (sim.green, "move w"), (sim.pink, "starter")]:
            await player.send_dm(text)
        await sim.wait(3 * DAY)
    await sim.wait(GRACE + 1)

    played = ((await sim.look()).steps(1))[-1]
    assert (played.orders, played.late) == ({"red": "move e", "green": "move w"}, [])
    assert sim.said("I was offline") == 0
    assert list(await pending(sim, other)) == ["red"]
    assert sim.said("I was offline", other) == 1


async def test_missed_dms_of_several_players_are_taken_as_they_were_sent(sim):
    await sim.arena(2)
    await sim.do(sim.gm, "gm settings", grace="0 seconds")
    async with bot_down(sim):
        for player, text in [(sim.red, "move e"), (sim.red, "move s"), (sim.green, "move w")]:
            await player.send_dm(text)
        await sim.red.send_dm("move se")
        await sim.wait(HOUR)

    played = ((await sim.look()).steps(1))[-1]
    assert played.orders == {"red": "move s", "green": "move w"}
    assert told(sim, sim.red, "That was sent before Turn 2 opened") == 1
    assert await pending(sim) == {}


@pytest.mark.logs_errors
async def test_a_deadline_waits_while_its_dms_cannot_be_read(sim):
    await sim.arena(2)
    await sim.do(sim.red, "order", text="hold")
    async with bot_down(sim):
        await sim.red.send_dm("move e")
        await sim.green.send_dm("move w")
        await sim.wait(DAY + MINUTE)
        fail_posts(sim, sim.red.user.dm_channel, "GET", status=503)
    await sim.wait(20 * MINUTE)
    assert (await sim.look()).decision.prompt.turn == 1

    mend(sim)
    await sim.wait(20 * MINUTE)

    assert ((await sim.look()).steps(1))[-1].orders == {"red": "move e", "green": "move w"}


async def test_a_new_dm_waits_behind_missed_ones_that_cannot_be_read_yet(sim):
    await sim.arena(2)
    async with bot_down(sim):
        await sim.red.send_dm("move e")
        fail_posts(sim, sim.red.user.dm_channel, "GET", status=503)
    await sim.red.send_dm("status")

    mend(sim)
    await sim.wait(MINUTE + 1)

    receipt, status = sim.dms(sim.red)[-2:]
    assert receipt.startswith("✅") and "move e" in status


async def test_a_player_who_cannot_be_messaged_never_holds_up_a_deadline(sim):
    sim.env.inject_error("POST", "/users/@me/channels", status=400, code=50007, times=None)
    await sim.arena(2)
    await sim.start()

    await sim.wait(DAY + MINUTE)

    assert (await sim.look()).decision.prompt.turn == 2


async def test_an_answer_that_did_not_get_through_is_made_up_for(sim):
    await sim.arena(2)
    for player, text in [(sim.red, "move e"), (sim.green, "dance")]:
        fail_posts(sim, player.user.dm_channel, status=503, times=1)
        assert await sim.dm(player, text) == ""

    await sim.wait(MINUTE + 1)
    await sim.start()

    assert await pending(sim) == {"red": "move e"}
    assert told(sim, sim.red, "my answer did not get through") == 1
    assert told(sim, sim.green, "🚫") == 1


async def test_an_edit_changes_nothing_and_is_told_so_once_even_if_the_bot_was_down(sim):
    await sim.arena(2)
    order = await sim.red.send_dm("move e")
    await sim.wait(MINUTE)
    await sim.red.user.edit(order, "move s")
    assert told(sim, sim.red, "I do not read edits") == 1

    async with bot_down(sim):
        await sim.wait(MINUTE)
        await sim.red.user.edit(order, "move se")
        await sim.wait(MINUTE)
    await sim.start()

    assert told(sim, sim.red, "I do not read edits") == 2
    assert await pending(sim) == {"red": "move e"}
