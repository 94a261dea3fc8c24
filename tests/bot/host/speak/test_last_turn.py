"""When a round ends, everyone hears of it, and can still ask why and object."""

from tests.sim import DAY, HOUR
from tests.trust.helpers import told


async def green_wins(sim, **options):
    await sim.arena(2, alter=["hp 1"], **options)
    await sim.turn(red="hold", green="shoot red")
    assert (await sim.look()).table.phase == "break"


async def test_the_winner_and_the_loser_are_each_told_once(sim):
    await green_wins(sim)

    assert told(sim, sim.green, "wins round 1") == told(sim, sim.red, "you are out") == 1
    assert told(sim, sim.red, "wins round 1") == 0


async def test_a_death_is_explained_after_the_next_round_has_begun_and_beside_another_table(sim):
    await green_wins(sim)
    death = sim.messages(sim.red.user.dm_channel)[-1]
    await sim.wait(DAY + HOUR)
    await sim.arena(2, sim.guild.create_text_channel("other"))

    tapped = await sim.tap(sim.red.user, death, "Why?")
    assert "Green ordered `shoot red`" in tapped
    assert tapped.text.endswith(f"In <#{sim.channel.id}>")
    assert "add `round`" in await sim.run(sim.red, "why", turn=1)
    assert "Green ordered `shoot red`" in await sim.do(sim.red, "why", turn=1, round=1)


async def test_a_dispute_holds_the_break(sim):
    await green_wins(sim)
    await sim.do(sim.red, "dispute", reason="That wall")
    for player in (sim.red, sim.green):
        await sim.tap_post(player, "Ready")
    assert (await sim.look()).round.number == 1

    await sim.do(sim.gm, "gm resume")
    assert (await sim.look()).round.number == 2


async def test_a_gm_who_lost_and_left_still_needs_agreement_to_undo(sim):
    await green_wins(sim, opener=sim.red)
    await sim.do(sim.red, "leave")
    await sim.do(sim.red, "gm undo", dice="new")

    assert (await sim.look()).table.phase == "break"
    assert "must agree" in sim.pings(sim.green)[-1]


async def test_a_round_stands_once_its_table_has_broken_up(sim):
    await green_wins(sim)
    for player in (sim.red, sim.green):
        await sim.do(player, "leave")

    assert "that round stands" in await sim.run(sim.gm, "gm undo", dice="new")
