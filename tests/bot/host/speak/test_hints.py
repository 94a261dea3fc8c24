from dataclasses import replace

from rules.registry import GAMES
from tests.sim import HOUR


async def test_a_seats_own_hint_is_in_all_that_only_its_player_reads(sim, monkeypatch):
    game = replace(GAMES["arena"], hint=lambda view: f"Own hint for {view.seat}.")
    monkeypatch.setattr(sim.host.services, "games", {"arena": game})
    await sim.arena(1, computers=1)
    own, common = "Own hint for red.", (await sim.look()).decision.prompt.hint

    private = [sim.dms(sim.red)[-1], (await sim.do(sim.red, "status")).text]
    await sim.wait(19 * HOUR)
    assert "⏰" in sim.dms(sim.red)[-1]
    private += [sim.dms(sim.red)[-1], await sim.dm(sim.red, "hold")]

    assert all(own in text and common not in text for text in private)
    assert not sim.said(own)
    assert (await sim.look()).decision.prompt.hint in await sim.do(sim.gm, "status")
