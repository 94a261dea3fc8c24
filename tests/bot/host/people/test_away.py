"""Nobody is bound, sent a secret or loses a power until they accept a seat."""

from tests.sim import DAY, GRACE, HOUR, MINUTE


async def test_naming_a_gm_takes_nothing_from_them_and_sends_them_nothing(sim):
    await sim.open(2, game="airsoft")
    await sim.do(sim.red, "away", until="friday", friend=sim.gm)

    assert "will you play the seat" in sim.pings(sim.gm)[-1]
    assert not sim.dms(sim.gm)
    assert "You are" not in await sim.do(sim.gm, "status")
    await sim.do(sim.red, "away", until="back")

    assert "has ended" in await sim.tap_post(sim.gm, "Play Red")
    assert "What Red's" in await sim.tap(sim.gm, await sim.do(sim.gm, "gm look", colour="red"), "Y")
    assert "Done" in await sim.do(sim.gm, "gm resolve")


async def test_only_the_friend_can_answer_and_declining_tells_the_owner(sim):
    await sim.arena(2)
    await sim.do(sim.green, "away", until="friday", friend=sim.teal)

    assert (await sim.tap_post(sim.pink, "Play Green")).refused
    assert (await sim.tap_post(sim.red, "Decline")).refused
    await sim.tap_post(sim.teal, "Decline")

    assert "Your friend cannot play Green" in sim.dms(sim.green)[-1]
    assert (await sim.tap_post(sim.teal, "Play Green")).refused
    assert sim.teal.id not in (await sim.look()).table.names


async def test_the_table_waits_one_deadline_for_an_answer_and_the_offer_outlasts_it(sim):
    await sim.arena(2)
    await sim.do(sim.gm, "gm settings", missed=1)
    await sim.do(sim.green, "away", until="3 weeks", friend=sim.teal)
    await sim.turn(red="hold")
    assert "**Turn 1**" in sim.board()

    await sim.wait(DAY)
    await sim.turn(red="hold")
    assert "**Turn 3**" in sim.board()
    assert not sim.said("no longer waits")

    await sim.restart()
    await sim.tap_post(sim.teal, "Play Green")
    assert "Turn 3: over to you, Green" in sim.dms(sim.teal)[-1]
    await sim.do(sim.red, "order", text="hold")
    await sim.wait(GRACE + 1)
    assert "**Turn 3**" in sim.board()


async def test_a_friend_who_has_seen_other_secrets_since_being_asked_cannot_accept(sim):
    await sim.arena(2)
    await sim.do(sim.green, "away", until="friday", friend=sim.gm)
    await sim.tap(sim.gm, await sim.do(sim.gm, "gm look", colour="red"), "Yes")

    assert "has looked" in await sim.tap_post(sim.gm, "Play Green")


async def test_an_owner_who_is_away_is_not_asked_and_a_friend_hears_when_it_ends(sim):
    await sim.arena(2)
    await sim.do(sim.green, "order", text="hold")
    await sim.do(sim.green, "away", until="1 week", friend=sim.teal)
    before = sim.dms(sim.green)
    await sim.turn(red="hold")
    await sim.wait(DAY - HOUR)
    assert (sim.dms(sim.green), "has asked a friend" in sim.board()) == (before, True)

    await sim.tap_post(sim.teal, "Play Green")
    await sim.do(sim.green, "away", until="back")
    assert "Green's player is back" in sim.dms(sim.teal)[-1]
    await sim.stand_in(sim.green, "1 week", sim.teal)
    await sim.do(sim.gm, "gm kick", colour="green")
    assert "You no longer play Green" in sim.dms(sim.teal)[-1]


async def test_going_away_and_coming_back_puts_a_deadline_back_only_once(sim):
    await sim.arena(2)
    await sim.do(sim.red, "order", text="hold")
    await sim.wait(DAY - 50 * MINUTE)
    for _ in range(3):
        await sim.do(sim.green, "away", until="30 minutes", friend=sim.teal)
        await sim.wait(45 * MINUTE)

    assert "**Turn 2**" in sim.board()


async def test_forget_removes_an_invitation(sim):
    await sim.arena(2)
    await sim.do(sim.green, "away", until="friday", friend=sim.teal)
    await sim.tap(sim.teal, await sim.do(sim.teal, "forget"), "Yes")

    assert str(sim.teal.id) not in (await sim.look()).table.stored()
