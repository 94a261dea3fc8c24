"""What the host gives every game, shown on each one that is registered."""

from random import Random

import pytest

from bot.host.play import decisions
from bot.host.record.verify import verify
from rules.play import computer_order
from rules.registry import GAMES
from tests.sim import DAY, GRACE, HOUR
from tests.trust.helpers import bot_down, pending, told

every_game = pytest.mark.parametrize("game", GAMES)
secret_games = pytest.mark.parametrize("game", [g.id for g in GAMES.values() if g.lasting_secrets])


async def play(sim, decisions_made, rng, until=lambda table: False):
    for _ in range(decisions_made):
        table = await sim.look()
        if table.table.phase != "playing" or until(table):
            return
        for seat in decisions.owing(table):
            order = computer_order(table.game, "random", table.view(seat), rng)
            player = next(p for p in sim.players.values() if p.id == table.table.chairs[seat].user)
            await sim.do(player, "order", text=order)
        await sim.wait(GRACE + 1)


@every_game
async def test_deadlines_substitutes_undo_restart_export_and_verify(sim, game):
    rng = Random(game)
    await sim.open(2, game=game)
    await play(sim, 4, rng)
    before = (await sim.look()).round.position
    await sim.wait(DAY + 1)
    assert (await sim.look()).round.position > before

    await sim.do(sim.green, "leave", how="offer")
    await sim.do(sim.pink, "join")
    await play(sim, 3, rng)
    await sim.restart()
    await sim.do(sim.gm, "gm undo", dice="same")
    await sim.do(sim.gm, "gm resume")
    await sim.do(sim.gm, "gm undo", dice="new")
    await play(sim, 2, rng)
    await sim.do(sim.gm, "gm set", edit="resign red")

    (file,) = (await sim.do(sim.pink, "export")).message.attachments
    verdict = verify((await file.read()).decode(), GAMES)
    assert verdict.winners == ["green"]
    assert verdict.replayed
    assert sim.said(verdict.last_hash) == 1
    reopened = await sim.run(sim.gm, "gm undo")
    assert reopened.refused == GAMES[game].lasting_secrets


@secret_games
async def test_a_gm_cannot_learn_from_a_refusal_whether_an_order_is_legal(sim, game):
    await sim.open(2, game=game)
    seat = decisions.owing(await sim.look())[0]
    reply = await sim.do(sim.gm, "gm order", colour=seat, text="juggle")

    assert "cannot say which" in reply
    assert any("was not legal, so this stands" in dm for dm in sim.dms(sim.players[seat]))


def one_at_a_time(table):
    prompt = table.decision.prompt
    return prompt.takes_early_orders and prompt.may and prompt.turn > 0


async def taking_turns(sim, game, seats=2):
    """Returns who is to play, who may order ahead, and an order that suits either."""
    await sim.open(seats, game=game)
    for _ in range(12):
        table = await sim.look()
        if one_at_a_time(table):
            break
        idle = {s: table.game.fallback(table.view(s), Random(0)) for s in decisions.owing(table)}
        await sim.turn(**idle)
    (now,), later = table.decision.prompt.must, table.decision.prompt.may[0]
    return sim.players[now], sim.players[later], table.game.fallback(table.view(now), Random(0))


@secret_games
async def test_a_group_that_goes_quiet_sleeps_once_each_has_had_a_turn(sim, game):
    await taking_turns(sim, game, seats=4)
    await sim.do(sim.gm, "gm settings", substitute="easy")
    await sim.wait(20 * DAY)

    assert sim.said("Nobody has ordered for 4 turns") == 1
    assert all(chair.awaited for chair in (await sim.look()).table.chairs.values())


@secret_games
async def test_an_early_order_sent_by_dm_in_an_outage_counts(sim, game):
    now, later, nothing = await taking_turns(sim, game)
    async with bot_down(sim):
        for player in (now, later):
            await player.send_dm(nothing)
            await sim.wait(HOUR)
    await sim.wait(GRACE + 1)

    table = await sim.look()
    assert not any("🚫" in dm for dm in sim.dms(later))
    assert [table.table.chairs[seat].user for seat in table.decision.prompt.must] == [now.id]


async def test_undoing_an_edit_keeps_an_early_order_and_undoing_a_turn_tells_its_owner(sim):
    _, later, nothing = await taking_turns(sim, "snipr", seats=3)
    await sim.do(later, "order", text=nothing)
    await sim.do(sim.gm, "gm set", edit="red bullets 2")

    await sim.do(sim.gm, "gm undo")
    assert f"Your order: `{nothing}`" in await sim.do(later, "status")

    await sim.do(sim.gm, "gm undo", dice="new")
    assert told(sim, later, f"your order `{nothing}` is dropped") == 1


async def test_with_dms_closed_the_channel_never_hears_that_an_early_order_failed(sim):
    now, later, nothing = await taking_turns(sim, "snipr")
    seat = (await sim.look()).table.seat_of(later.id)
    await sim.do(sim.gm, "gm set", edit=f"{seat} cell e5")
    await sim.do(later, "order", text="shoot n")
    await sim.do(sim.gm, "gm set", edit=f"{seat} bullets 0")
    sim.close_dms(later)
    await sim.do(now, "order", text=nothing)
    await sim.wait(GRACE + 1)

    assert not sim.said("no longer works")
    (ping,) = sim.pings(later)
    assert "is waiting for you" in ping


async def test_a_gms_illegal_order_leaves_the_players_own(sim):
    await sim.open(2, game="airsoft")
    await sim.do(sim.red, "order", text="heavy, shotgun")
    own = await pending(sim)
    await sim.do(sim.gm, "gm order", colour="red", text="juggle")

    assert await pending(sim) == own


@secret_games
async def test_an_order_left_ahead_of_time_is_played_without_asking(sim, game):
    await sim.open(2, game=game)
    await play(sim, 12, Random(game), until=one_at_a_time)
    table = await sim.look()
    (now,), (later,) = table.decision.prompt.must, table.decision.prompt.may
    asked = len(sim.messages(sim.players[later].user.dm_channel))

    nothing = table.game.fallback(table.view(now), Random(0))

    assert "kept for your next turn" in await sim.do(sim.players[later], "order", text=nothing)
    posts = len(sim.posts())
    await sim.turn(**{now: nothing})

    assert (await sim.look()).decision.prompt.must == (now,)
    assert len(sim.posts()) == posts + 1
    assert all(dm.flags.silent for dm in sim.messages(sim.players[later].user.dm_channel)[asked:])
