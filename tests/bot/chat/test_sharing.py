"""Work that is done once for many."""

import discord

from bot import create_bot
from bot.chat import buckets
from renderer.registry import PAINTERS


async def test_arenas_post_and_its_dms_share_one_drawing(sim, monkeypatch):
    await sim.arena()
    paint, scenes = PAINTERS["arena"], []
    monkeypatch.setitem(PAINTERS, "arena", lambda scene: scenes.append(scene) or paint(scene))

    await sim.turn(red="move e", green="hold", pink="hold", teal="hold")

    places = (sim.channel, *(player.user.dm_channel for player in sim.players.values()))
    assert len({await sim.messages(place)[-1].attachments[0].read() for place in places}) == 1
    assert [scene.view.seat for scene in scenes if not scene.order] == [None]


async def test_idle_rate_limit_buckets_are_swept_but_not_for_every_new_one(monkeypatch):
    looks = []
    monkeypatch.setattr(discord.http.Ratelimit, "is_inactive", lambda self: looks.append(1) or True)
    now = [1000.0]
    monkeypatch.setattr(buckets, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    http = create_bot().http

    for channel in range(1000):
        http.get_ratelimit(str(channel))
    assert not looks

    now[0] += buckets.SWEEP_SECONDS
    http.get_ratelimit("another")
    assert len(looks) == 1001
    assert not http._buckets
