"""Connections that drop, on the real gateway client."""

import asyncio

import pytest

from bot.host.api import requests
from bot.host.model.table import Caller
from rules.durations import DAY, MINUTE
from tests.trust.payloads import GREEN, RED, dm_of
from tests.trust.waiting import all_sent, stored_steps, until


def answered(server, dms):
    return until(lambda: all(server.replies_to(dm) for dm in dms))


async def test_over_a_hundred_missed_dms_are_read_in_order_and_once(live, server):
    await live.duel()
    await live.stop()
    dms = [await server.dm(RED, "hello") for _ in range(110)]
    dms.append(await server.dm(RED, "starter"))

    await live.start()
    await answered(server, dms)
    await live.stop()
    await live.start()
    await live.bot.inbox.catch_up_table(1)

    replies = [post.get("message_reference") for post in server.posts(dm_of(RED))]
    assert [str(r["message_id"]) for r in replies if r] == [dm["id"] for dm in dms]
    assert list(live.table.decision.pending) == ["red"]


@pytest.mark.parametrize("resumable", [True, False])
async def test_no_deadline_runs_while_the_gateway_is_down(live, server, resumable):
    await live.duel()
    await server.disconnect(resumable=resumable)
    await live.bot.wait_for("shard_disconnect")
    dms = [await server.dm(player, "starter") for player in (RED, GREEN)]
    server.skew += DAY + MINUTE
    live.bot.host.clock.expect(0)  # Its sleep is in real time, so it must be told to look.
    await asyncio.sleep(0.2)
    assert stored_steps(live.database)[-1].kind == "setup"

    server.gateway_open.set()
    await answered(server, dms)

    loadouts = [step for step in stored_steps(live.database) if step.kind == "turn"]
    assert [step.late for step in loadouts] == [[]]
    assert all(server.replies_to(dm)[0].startswith("✅") for dm in dms)


async def test_a_dm_that_arrives_with_a_new_connection_does_not_bury_a_missed_one(live, server):
    await live.duel()
    await answered(server, [await server.dm(RED, "hello")])
    live.bot._connection.guild_ready_timeout = 0.3
    await server.disconnect(resumable=False)
    missed = await server.dm(RED, "starter")

    server.gateway_open.set()
    await live.bot.wait_for("shard_connect")
    early = await server.dm(RED, "status")
    await answered(server, [early])

    assert server.replies_to(missed)[0].startswith("✅")
    assert len(server.replies_to(missed)) == 1


async def test_stopping_lets_an_order_in_hand_get_its_receipt(live, server):
    await live.duel()
    server.fail("PATCH /webhooks/*", 429)
    key = await server.slash(RED, "order", text="starter")
    await until(lambda: server.count(f"POST /interactions/{key}/*"))

    await live.bot.wind_down(30)

    assert server.answers[key].startswith("✅")
    assert all_sent(live.database)


async def test_an_order_is_taken_when_discord_never_says_who_is_there(live, server, monkeypatch):
    await live.duel()
    monkeypatch.setattr("bot.chat.doorman.SECONDS_FOR_AN_ANSWER", 0.05)
    server.fail("GET /guilds/*/members/*", "hang")

    await answered(server, [await server.dm(RED, "starter")])

    assert list(live.table.decision.pending) == ["red"]


async def test_a_deadline_waits_for_an_order_that_is_held_up_by_the_asking(live, server):
    await live.duel()
    server.fail("GET /guilds/*/members/*", "hang")
    # As `/order` in a DM does it, which takes none of the locks that a typed DM takes.
    order = asyncio.create_task(
        live.bot.front.by_dm(1, Caller(RED, "Ada"), requests.order("starter"))
    )
    await until(lambda: not server.faults[0].times)

    server.skew += DAY + MINUTE
    live.bot.host.clock.expect(0)
    await order

    played = await until(lambda: [s for s in stored_steps(live.database) if s.kind == "turn"])
    assert played[0].late == ["green"]
