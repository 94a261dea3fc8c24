"""The bot in the test's own process, connected to the loopback server."""

import asyncio

from bot import create_bot
from tests.trust.duel import open_duel
from tests.trust.loopback import TOKEN
from tests.trust.payloads import CHANNEL
from tests.trust.waiting import all_sent, stored_table, until


class Live:
    def __init__(self, server, database):
        self.server = server
        self.database = database

    async def start(self):
        self.bot = create_bot(database=self.database, new_seed=lambda: "seed")
        await self.bot.login(TOKEN)
        self._connection = asyncio.create_task(self.bot.connect())
        await self.bot.wait_until_ready()

    async def stop(self):
        await self.bot.wind_down(1)
        await self.bot.close()
        await self._connection

    @property
    def table(self):
        return stored_table(self.database)

    async def duel(self, channel=CHANNEL):
        await open_duel(self.server, channel)
        await until(lambda: all_sent(self.database))

    async def say(self, text, *, to=None):
        """Commit a post, and return when the first try at sending it is over."""
        await self.bot.host.change(self.table.id, lambda s: s.tell(to, text) if to else s.say(text))
        await self.bot.deliverer.idle()

    async def try_again(self, after):
        self.server.skew += after
        await self.bot.deliverer.resume()
        await self.bot.deliverer.idle()

    def said(self, text, channel=CHANNEL):
        return sum(text in post["content"] for post in self.server.posts(channel))
