"""What the host gives every game, shown on each one that is registered."""

from random import Random

import pytest

from bot.host import decisions
from bot.host.verify import verify
from rules.play import computer_order
from rules.registry import GAMES
from tests.sim import DAY, GRACE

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
    assert not verdict.not_replayed
    assert sim.said(verdict.last_hash) == 1
    reopened = await sim.run(sim.gm, "gm undo")
    assert reopened.refused == GAMES[game].lasting_secrets


@secret_games
async def test_a_gm_cannot_learn_from_a_refusal_whether_an_order_is_legal(sim, game):
    await sim.open(2, game=game)
    seat = decisions.owing(await sim.look())[0]
    reply = await sim.do(sim.gm, "gm order", colour=seat, text="juggle")

    assert "cannot say which" in reply
    assert any("A GM gave this order" in dm for dm in sim.dms(sim.players[seat]))


def one_at_a_time(table):
    prompt = table.decision.prompt
    return prompt.takes_early_orders and prompt.may and prompt.turn > 0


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
