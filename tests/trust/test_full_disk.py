import pytest

from tests.sim import DAY, HOUR, MINUTE
from tests.trust.helpers import pending, pragma

pytestmark = pytest.mark.logs_errors


async def test_a_read_only_disk_refuses_orders_and_a_refused_dm_stays_refused(sim):
    await sim.arena(2)
    await sim.do(sim.red, "order", text="hold")
    await pragma(sim, "query_only = ON")

    assert "it has not been taken" in await sim.run(sim.red, "order", text="move e")
    assert "it has not been taken" in await sim.dm(sim.red, "move s")
    assert "hold" in await sim.do(sim.red, "status")
    answers = sim.dms(sim.red)

    await sim.start()
    assert await pending(sim) == {"red": "hold"}
    assert sim.dms(sim.red) == answers


async def test_nobody_misses_a_deadline_that_passed_while_orders_could_not_be_saved(sim):
    await sim.arena(2)
    await sim.wait(DAY - 10 * MINUTE)
    await pragma(sim, "query_only = ON")
    await sim.wait(HOUR)

    await pragma(sim, "query_only = OFF")
    await sim.wait(10 * MINUTE)

    assert (await sim.look()).decision.prompt.turn == 1
    assert sim.said("nobody has missed this turn") == 1
    await sim.turn(red="move e", green="hold")
    assert sim.said("Red steps east") == 1
