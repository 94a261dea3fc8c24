"""Commands that overlap, in both orders. The simulated Discord cannot overlap them."""

import asyncio
import gc
import subprocess
import sys
import threading

import pytest

from bot.host.gm import desk
from bot.host.model.table import Override
from bot.host.people import members
from bot.host.play import orders
from rules.durations import DAY
from rules.game import Refusal
from tests.rig import GM, PEOPLE, open_rig

RED, GREEN = PEOPLE["red"], PEOPLE["green"]


@pytest.fixture
async def rig(tmp_path):
    async with open_rig(tmp_path / "umpire.db") as opened:
        yield opened


@pytest.fixture(params=[1, -1], ids=["as written", "reversed"])
def race(request):
    async def run(*commands):
        """Returns whether each was refused."""
        results = await asyncio.gather(*commands[:: request.param], return_exceptions=True)
        assert all(isinstance(r, Refusal) for r in results if isinstance(r, Exception)), results
        return [isinstance(result, Refusal) for result in results[:: request.param]]

    return run


async def turns_played(rig):
    return [step for step in (await rig.look()).steps(1) if step.title.startswith("Turn")]


async def test_two_people_take_one_colour(rig, race):
    await rig.open()
    refused = await race(rig.act(members.join, RED, "pink"), rig.act(members.join, GREEN, "pink"))

    assert sorted(refused) == [False, True]
    assert (await rig.look()).table.chairs["pink"].user == (RED, GREEN)[refused.index(False)].id


async def test_two_people_open_a_table_in_one_channel(rig, race):
    assert sorted(await race(rig.open(), rig.open())) == [False, True]


async def test_the_last_order_meets_the_deadline(rig, race):
    await rig.arena()
    await rig.act(orders.give, RED, "hold")
    sent_at = rig.now + DAY - 0.1
    rig.now += DAY

    late, _ = await race(rig.act(orders.give, GREEN, "move s", sent_at), rig.host.wake(1))

    (turn,) = await turns_played(rig)
    assert turn.orders["green"] == ("hold" if late else "move s")
    assert (await rig.look()).decision.pending == {}


async def test_a_button_is_pressed_twice(rig, race):
    await rig.arena()
    await rig.act(orders.give, RED, "hold")
    decision = (await rig.look()).decision.id

    refused = await race(*(rig.act(orders.give_shortcut, GREEN, decision, "0") for _ in range(2)))

    assert sorted(refused) == [False, True]
    assert len(await turns_played(rig)) == 1
    assert (await rig.look()).decision.pending == {}


async def test_an_undo_is_confirmed_twice(rig, race):
    await rig.arena()
    await rig.gm("resolve")
    question = await rig.gm("undo")

    await race(*(rig.act(desk.confirm, GM, question.buttons[0].ref, "new") for _ in range(2)))
    assert (await rig.look()).decision.prompt.turn == 1


async def test_an_undo_meets_a_resolution(rig, race):
    await rig.arena()
    await rig.gm("resolve")
    await rig.act(orders.give, RED, "hold")
    question = await rig.act(desk.override, GM, Override(verb="undo"))
    sent_at = rig.now
    rig.now += 1

    undo_refused, order_refused = await race(
        rig.act(desk.confirm, GM, question.buttons[0].ref, "new"),
        rig.act(orders.give, GREEN, "hold", sent_at),
    )

    assert undo_refused != order_refused
    assert (await rig.look()).decision.prompt.turn == (3 if undo_refused else 1)
    assert (await rig.look()).decision.pending == {}


async def test_an_order_for_one_turn_arrives_in_the_next(rig):
    await rig.arena()
    sent_at = rig.now
    rig.now += 1
    await rig.gm("resolve")

    with pytest.raises(Refusal, match="sent before Turn 2 opened"):
        await rig.act(orders.give, RED, "move e", sent_at)


async def test_an_old_message_does_not_replace_a_newer_order(rig):
    await rig.arena()
    rig.now += 10
    await rig.act(orders.give, RED, "move s")

    with pytest.raises(Refusal, match="later order"):
        await rig.act(orders.give, RED, "move e", rig.now - 5)


def test_the_host_loads_neither_discord_nor_any_game():
    code = "import sys, bot.host.api.requests, bot.host.record.verify; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"discord", "rules.registry", "rules.arena"} & set(loaded)


async def test_orders_are_taken_after_the_machines_clock_is_put_back(rig):
    await rig.arena()
    await rig.act(orders.give, PEOPLE["red"], "hold", rig.now)
    rig.now -= 3600

    await rig.act(orders.give, PEOPLE["red"], "move s", rig.now)

    assert (await rig.look()).decision.pending["red"].text == "move s"


async def test_a_refusal_that_nobody_waited_for_is_not_logged(rig, caplog):
    gave_up = threading.Event()

    def slow():
        gave_up.wait()
        raise Refusal("`a secret order` is not legal.")

    with pytest.raises(TimeoutError):
        await asyncio.wait_for(rig.host.workers.run(1, "read", slow), 0.01)
    await asyncio.sleep(0)
    gave_up.set()
    await rig.host.workers.run(1, "read", lambda: None)
    gc.collect()

    assert "a secret order" not in caplog.text
