"""Pointing discord.py at the loopback server, and at nothing else."""

import socket
import time
from datetime import UTC, datetime
from math import inf

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.state import ConnectionState

from bot.chat import pacing

LOOPBACK = "127.0.0.1"


def _check(host):
    if host != LOOPBACK:
        raise AssertionError(f"A test may reach only {LOOPBACK}, and tried {host!r}.")


def fence(patch):
    """No name is looked up and no connection made, except to loopback. `patch` is a setattr."""
    connect, look_up = socket.socket.connect, socket.getaddrinfo

    def fenced_connect(self, address):
        if self.family in (socket.AF_INET, socket.AF_INET6):
            _check(address[0])
        return connect(self, address)

    def fenced_look_up(host, *args, **options):
        _check(host)
        return look_up(host, *args, **options)

    patch(socket.socket, "connect", fenced_connect)
    patch(socket, "getaddrinfo", fenced_look_up)


def point_at(url, skew, patch):
    """`skew` gives how far the server's clock is ahead, and the bot's follows it."""
    _check(yarl.URL(url).host)
    fence(patch)
    patch(discord.http.Route, "BASE", f"{url}/api")
    patch(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"{url}/ws"))
    patch(discord.utils, "utcnow", lambda: datetime.fromtimestamp(time.time() + skew(), UTC))

    # The loopback server has no rate limit. Requests still go through the pacer.
    patch(pacing, "REQUESTS_PER_SECOND", inf)

    # discord.py would wait 2 seconds for more servers, and 5 before it identifies again.
    set_up = ConnectionState.__init__

    async def at_once(*args, **options):
        pass

    def impatient(self, **options):
        set_up(self, **options, guild_ready_timeout=0.001)

    patch(ConnectionState, "__init__", impatient)
    patch(discord.Client, "before_identify_hook", at_once)
