"""Misfortunes for the bot on simcord."""

from contextlib import asynccontextmanager

import discord
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.http import router


@asynccontextmanager
async def bot_down(sim):
    """A client that hears nothing and does nothing takes the bot's place."""
    await sim.env.restart_bot(discord.AutoShardedClient(intents=discord.Intents(guilds=True)))
    yield
    await sim.start()


async def deny(sim, *names, to=None):
    """To the bot, unless a person is given. With no names, gives every permission back."""
    denied = discord.Permissions(**dict.fromkeys(names, True)).value
    overwrite = Overwrite((to or sim.env.bot.user).id, OverwriteType.MEMBER, allow=0, deny=denied)
    sim.env.backend.set_overwrite(sim.channel.id, overwrite)
    await sim.env.settle()


def fail_posts(sim, channel, method="POST", **error):
    sim.env.inject_error(method, f"/channels/{channel.id}/messages*", **{"times": None, **error})


def refuse_files(monkeypatch, status, code, where="/"):
    """Only a request with a file fails, which simcord's own faults cannot express."""
    dispatch = router.dispatch

    def choosy(backend, method, path, **parts):
        if parts.get("files") and path.startswith(where):
            raise BackendError(status, code, "Refused")
        return dispatch(backend, method, path, **parts)

    monkeypatch.setattr(router, "dispatch", choosy)


def mend(sim):
    sim.env.backend.faults.clear()


def told(sim, who, words):
    """How many DMs hold these words."""
    return sum(words in text for text in sim.dms(who))


async def pending(sim, channel=None):
    return {seat: order.text for seat, order in (await sim.look(channel)).decision.pending.items()}


async def pragma(sim, setting):
    """Change the connection that the bot writes with."""
    async with sim.host.store.database.transaction() as connection:
        await connection.execute_fetchall(f"PRAGMA {setting}")
