from bot.host.record.verify import verify
from rules.registry import GAMES
from tests.sim import GRACE, NAMES


async def last_turn(sim):
    table = await sim.look()
    return table.step(table.round.position)


async def verdict(sim):
    (file,) = (await sim.do(sim.red, "export")).message.attachments
    return verify((await file.read()).decode(), GAMES)


async def red_wins(sim):
    await sim.arena(2, alter=["map\nRG", "hp 5"])
    await sim.turn(red="slash green", green="hold")
    assert sim.said("wins round 1") == 1


async def test_the_same_orders_and_dice_mend_a_position(sim):
    await sim.arena(2)
    await sim.turn(red="shoot green", green="shoot red")
    first = await last_turn(sim)

    await sim.tap(sim.gm, await sim.do(sim.gm, "gm undo"), "Same orders")
    assert "they are fixed" in await sim.run(sim.red, "order", text="hold")
    await sim.do(sim.gm, "gm set", edit="green hp 50")
    await sim.do(sim.gm, "gm resume")

    second = await last_turn(sim)
    assert (second.orders, second.rolls, second.turn) == (first.orders, first.rolls, 1)
    assert (await sim.look()).view(None).player("green").hp <= 50
    await sim.tap(sim.gm, await sim.do(sim.gm, "gm end"), "Yes")
    assert len((await verdict(sim)).overrides) == 4


async def test_an_edit_that_breaks_the_old_orders_brings_new_dice(sim):
    await sim.arena(2)
    await sim.turn(red="move e", green="shoot red")
    await sim.do(sim.gm, "gm undo", dice="same")
    await sim.do(sim.gm, "gm set", edit="b1 wall")

    assert sim.said("everyone orders again, with new dice") == 1
    await sim.do(sim.red, "order", text="hold")


async def test_new_orders_get_new_dice_and_no_old_order_comes_back(sim):
    await sim.arena(2)
    await sim.turn(red="shoot green", green="shoot red")
    first = await last_turn(sim)
    await sim.do(sim.red, "order", text="move e")

    await sim.do(sim.gm, "gm undo", dice="new")
    assert "not ordered yet" in await sim.do(sim.red, "status")
    assert "no turn 1" in await sim.run(sim.red, "history", turn=1)
    await sim.turn(red="shoot green", green="shoot red")

    second = await last_turn(sim)
    assert second.turn == first.turn
    assert second.rolls != first.rolls


async def test_undo_goes_back_repeatedly_through_edits_and_turns(sim):
    await sim.arena(2)
    await sim.turn(red="move e", green="hold")
    await sim.do(sim.gm, "gm set", edit="red hp 7")
    await sim.do(sim.green, "order", text="move s")

    await sim.do(sim.gm, "gm undo")
    status = await sim.do(sim.green, "status")
    assert "100 HP, on B1" in status
    assert "`move s`" in status
    await sim.do(sim.gm, "gm undo", dice="new")
    assert "100 HP, on A1" in await sim.do(sim.red, "status")
    await sim.do(sim.gm, "gm undo", dice="new")
    assert "**Loadouts**" in sim.board()
    assert "nothing to undo" in await sim.run(sim.gm, "gm undo")


async def test_a_question_about_one_turn_cannot_undo_the_next(sim):
    await sim.arena(2)
    question = await sim.do(sim.gm, "gm undo")
    await sim.turn(red="hold", green="hold")
    assert "lapsed" in await sim.tap(sim.gm, question, "New orders")


async def test_a_finished_round_reopens_with_a_new_seed_and_its_score_taken_back(sim):
    await red_wins(sim)
    await sim.do(sim.gm, "gm undo", dice="new")

    assert sim.said("there is a new one") == 1
    assert "1 won" not in await sim.do(sim.red, "status")
    assert "in play has none" in await sim.run(sim.red, "export")
    await sim.turn(red="hold", green="slash red")

    checked = await verdict(sim)
    assert checked.winners == ["green"]
    assert len(checked.seed_hashes) == 2
    assert all(sim.said(posted) == 1 for posted in (*checked.seed_hashes, checked.last_hash))
    assert "Bo: 1 won, 0 drawn, 0 lost" in await sim.do(sim.red, "status")


async def test_a_finished_round_can_be_mended_with_its_own_dice(sim):
    await red_wins(sim)
    await sim.do(sim.gm, "gm undo", dice="same")
    await sim.do(sim.gm, "gm set", edit="red hp 4")
    await sim.do(sim.gm, "gm resolve")

    assert sim.said("wins round 1") == 2
    assert (await verdict(sim)).winners == ["red"]


async def test_undo_skips_what_computers_played_alone(sim):
    await sim.open(1, computers=2, alter=["map\nRG\nP.", "hp 60"])
    await sim.do(sim.red, "order", text="starter")
    await sim.do(sim.gm, "gm set", edit="red hp 1")
    while (await sim.look()).table.phase == "playing":
        await sim.do(sim.red, "order", text="hold")

    await sim.do(sim.gm, "gm undo", dice="new")
    await sim.wait(GRACE + 1)
    assert f"⏳ **Red** ({NAMES['red']})" in sim.board()
