"""Only those who can see a table's channel take part in it.

Discord does not say when someone leaves, so the doorman asks. When no answer comes, they stay.
"""

import asyncio
import logging
from contextlib import suppress
from math import inf

import discord
from cachetools import LRUCache

from bot.chat import pacing, presence
from bot.chat.failures import UNREACHABLE
from bot.chat.tasks import Tasks
from bot.host.api import Caller, Host, TableGone, incidents, mention
from rules.durations import MINUTE
from rules.game import Refusal

log = logging.getLogger(__name__)

# A form has to open within Discord's three seconds.
SECONDS_FOR_AN_ANSWER, SECONDS_FOR_A_POST = 1.5, 60
RECENT = MINUTE
REMEMBERED = 50_000

GONE = (
    "You can no longer see that table's channel, so you have left the table. "
    "If you get back in, use `/join` there."
)


class Doorman:
    def __init__(self, client: discord.Client, host: Host, tasks: Tasks) -> None:
        self._client = client
        self._host = host
        self._tasks = tasks
        self._asking: dict[int, dict[int, asyncio.Task[bool]]] = {}
        self._let_in: LRUCache[tuple[int, int], float] = LRUCache(REMEMBERED)
        self._calling: set[int] = set()

    def saw(self, table_id: int, user: int) -> None:
        """They have used a command in the table's channel, which is proof enough."""
        self._let_in[table_id, user] = self._host.services.now()

    async def admit(self, table_id: int, user: int, *, browsing: bool = False) -> None:
        """For whatever comes by DM. A run of taps or keystrokes is `browsing`, and asks once."""
        if browsing and self._age(table_id, user) < RECENT:
            return
        if not await self._is_there(table_id, user, SECONDS_FOR_AN_ANSWER):
            raise Refusal(GONE)

    async def may_be_told(self, table_id: int, user: int) -> bool:
        return await self._is_there(table_id, user, SECONDS_FOR_A_POST)

    async def guest(self, table_id: int, user: int) -> Caller:
        """Someone whom a command names, under the name that they have in the table's server."""
        table = await self._host.table(table_id)
        try:
            member = await presence.find(self._client, table.guild, table.channel, user)
        except (presence.CannotTell, *UNREACHABLE):
            raise Refusal(
                f"Discord did not tell me whether {mention(user)} can see <#{table.channel}>, so "
                "nothing has changed. Try again in a moment."
            ) from None
        if member is None:
            raise Refusal(
                f"{mention(user)} cannot see <#{table.channel}>. Name a member of its server who "
                "can, or let them in first."
            )
        return Caller(user, member.display_name)

    async def let_through(self, table_id: int) -> None:
        """A deadline waits for orders that are held at the door."""
        if asking := self._asking.get(table_id):
            await asyncio.wait(asking.values(), timeout=SECONDS_FOR_AN_ANSWER)

    def call_roll(self, table_id: int) -> None:
        """Now and then, ask after those who get no turn's DM and so would never be missed."""
        if table_id not in self._calling:
            self._calling.add(table_id)
            with pacing.lane("chores"):
                self._tasks.start(self._roll_call(table_id))

    async def _roll_call(self, table_id: int) -> None:
        try:
            with suppress(TableGone):
                for user, interval in incidents.roll(await self._host.table(table_id)).items():
                    if self._age(table_id, user) >= interval:
                        await self._is_there(table_id, user, SECONDS_FOR_A_POST)
        except Exception as error:
            log.warning("Table %d: no roll call (%s)", table_id, type(error).__name__)
        finally:
            self._calling.discard(table_id)

    def _age(self, table_id: int, user: int) -> float:
        return abs(self._host.services.now() - self._let_in.get((table_id, user), inf))

    async def _is_there(self, table_id: int, user: int, patience: float) -> bool:
        """The question outlives its asker, so a slow answer still takes effect."""
        asking = self._asking.setdefault(table_id, {})
        if user not in asking:
            asking[user] = self._tasks.start(self._ask(table_id, user))
        done, _ = await asyncio.wait([asking[user]], timeout=patience)
        return all(task.result() for task in done)

    async def _ask(self, table_id: int, user: int) -> bool:
        there = True
        try:
            table = await self._host.table(table_id)
            there = bool(await presence.find(self._client, table.guild, table.channel, user))
            if not there and user in table.people():
                await self._host.change(table_id, incidents.see_off, user)
        except (TableGone, presence.CannotTell, *UNREACHABLE) as error:
            log.info("Table %d: cannot tell who is there (%s)", table_id, error)
        except Exception:
            log.exception("Table %d: could not follow who is there", table_id)
        finally:
            del self._asking[table_id][user]
            if not self._asking[table_id]:
                del self._asking[table_id]
        if there:
            self.saw(table_id, user)
        else:
            self._let_in.pop((table_id, user), None)
        return there
