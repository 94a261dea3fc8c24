"""The front desk: find the table, ask the host, and answer in private whatever happens."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from bot.chat import replies, texts
from bot.chat.doorman import Doorman
from bot.chat.messages import choices, fields_of
from bot.chat.uploads import Composer
from bot.host.host import Host
from bot.host.model import limits, posts
from bot.host.model.posts import Button, Post, Question
from bot.host.model.sitting import Sitting
from bot.host.model.table import Caller
from bot.host.play import decisions, orders
from bot.store import StoreError
from rules.files import decode
from rules.game import Refusal

log = logging.getLogger(__name__)

Answer = Post | orders.Receipt | str
Job = Callable[[Sitting, Caller], Answer]
Suggest = Callable[[Sitting, Caller], Iterable[tuple[str, str]]]

# Discord waits three seconds for suggestions, and the answer has to travel.
SECONDS_TO_SUGGEST = 2


def caller_of(user: discord.User | discord.Member, *, manager: bool = False) -> Caller:
    if user.bot:
        raise Refusal("A bot cannot play or be a GM. Name a person.")
    return Caller(user.id, user.display_name, manager)


async def read_text(text: str | None, file: discord.Attachment | None) -> str:
    """What was typed and, on a new line, what was attached."""
    typed = limits.check_length(text or "")
    if file is None:
        return typed
    if file.size > limits.FILE_BYTES:
        raise Refusal(
            f"That file has {file.size:,} bytes, and the limit is {limits.FILE_BYTES:,}. "
            "Attach a plain text file."
        )
    return f"{typed}\n{decode(await file.read())}"


class Front:
    def __init__(
        self, host: Host, composer: Composer, doorman: Doorman, on_visit: Callable[[int], None]
    ) -> None:
        self.host = host
        self.composer = composer
        self._doorman = doorman
        self._on_visit = on_visit

    async def change(
        self, interaction: discord.Interaction, job: Job, *, table: int | None = None
    ) -> None:
        await self.answer(interaction, lambda: self.run(interaction, job, table, write=True))

    async def read(
        self,
        interaction: discord.Interaction,
        job: Job,
        *,
        table: int | None = None,
        again: str | None = None,
    ) -> None:
        """`again` is the button action that repeats this for a table, if one must be chosen."""
        await self.answer(interaction, lambda: self.run(interaction, job, table, again=again))

    async def say(self, interaction: discord.Interaction, post: Post) -> None:
        """A fixed text, which needs no table and no time."""
        await interaction.response.send_message(ephemeral=True, **fields_of(post, []))

    async def answer(
        self,
        interaction: discord.Interaction,
        work: Callable[[], Awaitable[Answer]],
        *,
        in_place: bool = False,
    ) -> None:
        await replies.acknowledge(interaction, in_place=in_place)
        self._on_visit(interaction.channel_id or 0)
        answer = await self.outcome(interaction.user.id, work)
        if interaction.guild_id is None:
            answer = await self.placed(answer)
        await replies.complete(interaction, answer, self.composer)

    async def outcome(self, user: int, work: Callable[[], Awaitable[Answer]]) -> Post:
        """The one place where errors become replies."""
        try:
            self.host.throttle.admit(user, self.host.services.now())
            answer = await work()
        except Question as question:
            return question.post
        except Refusal as refusal:
            return Post(text=f"🚫 {refusal}")
        except StoreError as error:
            log.error("%s", error)
            return Post(text=f"🚫 {texts.NOT_SAVED}")
        except Exception:
            log.exception("A command failed")
            return Post(text=f"🚫 {texts.FAULT}")
        if isinstance(answer, orders.Receipt):
            return await self._with_odds(answer)
        return Post(text=answer) if isinstance(answer, str) else answer

    async def placed(self, post: Post) -> Post:
        """An answer in a DM says which table it is about."""
        with suppress(Refusal, StoreError):
            if post.table and not post.file:
                post.text += f"\n-# In <#{(await self.host.table(post.table)).channel}>"
        return post

    async def _with_odds(self, receipt: orders.Receipt) -> Post:
        """The order is safe by now, so its receipt goes out even if the odds fail."""
        if receipt.preview:
            try:
                odds = await self.host.workers.run(receipt.post.table, "read", receipt.preview)
                story, _, last_line = receipt.post.text.rpartition("\n")
                receipt.post.text = posts.lines(story, odds, last_line)
            except Exception:
                log.exception("Table %d: the odds could not be worked out", receipt.post.table)
        return receipt.post

    async def run(
        self,
        interaction: discord.Interaction,
        job: Job,
        table: int | None = None,
        *,
        write: bool = False,
        again: str | None = None,
    ) -> Answer:
        table_id = await self.table_of(interaction, again) if table is None else table
        if interaction.guild_id is None:
            browsing = not write and interaction.type is discord.InteractionType.component
            caller = caller_of(interaction.user)
            return await self.by_dm(table_id, caller, job, write=write, browsing=browsing)
        caller = caller_of(interaction.user, manager=interaction.permissions.manage_guild)
        place = (interaction.guild_id, interaction.channel_id)

        def checked(sitting: Sitting, caller: Caller) -> Answer:
            if (sitting.table.guild, sitting.table.channel) != place:
                raise Refusal(texts.NOT_HERE)
            return job(sitting, caller)

        if table is None:
            self._doorman.saw(table_id, caller.id)
            self._doorman.call_roll(table_id)
        return await self._at_table(table_id, caller, checked, write=write)

    async def by_dm(
        self, table_id: int, caller: Caller, job: Job, *, write: bool, browsing: bool = False
    ) -> Answer:
        """A DM shows neither that its writer is still in the server, nor their name there."""

        def known(sitting: Sitting, caller: Caller) -> Answer:
            if caller.id not in sitting.table.names:
                raise Refusal(texts.NOT_HERE)
            return job(sitting, replace(caller, name=sitting.table.names[caller.id]))

        await self._doorman.admit(table_id, caller.id, browsing=browsing)
        return await self._at_table(table_id, caller, known, write=write)

    async def guest(self, interaction: discord.Interaction, person: discord.User) -> Caller:
        """Someone whom a command names, who must be able to see the table's channel."""
        table_id = await self.table_of(interaction)
        if interaction.guild_id is None:
            await self._doorman.admit(table_id, interaction.user.id)
        return await self._doorman.guest(table_id, caller_of(person).id)

    async def _at_table(self, table_id: int, caller: Caller, job: Job, *, write: bool) -> Answer:
        def do(sitting: Sitting) -> Answer:
            try:
                return job(sitting, caller)
            except orders.Stale as stale:
                button = decisions.order_button(sitting, "Open the current one")
                raise Question(sitting.post(f"🚫 {stale}", buttons=[button])) from None

        return await (self.host.change if write else self.host.read)(table_id, do)

    async def table_of(self, interaction: discord.Interaction, again: str | None = None) -> int:
        if interaction.guild_id is not None:
            return await self.host.table_in(interaction.channel_id or 0)
        return await self.only_table(interaction, interaction.user.id, again)

    async def only_table(
        self,
        source: discord.Interaction | discord.Client,
        user: int,
        again: str | None,
        order: tuple[str, float] | None = None,
    ) -> int:
        """The table that a DM is about. With several, asks; the question itself holds the order."""
        found = await self.host.seats_of(user)
        if not found:
            raise Refusal(texts.NO_SEAT)
        if len(found) == 1:
            return found[0].id
        if again is None:
            raise Refusal("You play at several tables. Use that command in the table's channel.")
        client = source.client if isinstance(source, discord.Interaction) else source
        question = Post(text="You play at several tables. Which one is this for?")
        if order:
            question.board = f"```\n{order[0].replace('`', '')}\n```"
        for table in found[:25]:
            title = self.host.services.games[table.game].title
            channel = getattr(client.get_channel(table.channel), "name", f"table {table.id}")
            label = f"{title} as {(table.seat_of(user) or '').title()}, in #{channel}"
            sent = int(order[1] * 1000) + 1 if order else 0
            question.buttons.append(Button(label=label, action=again, table=table.id, ref=sent))
        raise Question(question)

    async def give(
        self, interaction: discord.Interaction, text: Callable[[], Awaitable[str]]
    ) -> None:
        """Take an order from a slash command."""
        sent_at = self.host.services.now()

        async def work() -> Answer:
            typed, table = await text(), None
            if interaction.guild_id is None:
                table = await self.table_for_order(interaction, interaction.user.id, typed, sent_at)
            return await self.run(
                interaction, lambda s, c: orders.give(s, c, typed, sent_at), table, write=True
            )

        await self.answer(interaction, work)

    async def table_for_order(
        self, source: discord.Interaction | discord.Client, user: int, typed: str, sent_at: float
    ) -> int:
        again = "pick" if len(typed) <= limits.ORDER_CHARACTERS else None
        return await self.only_table(source, user, again, (typed, sent_at))

    async def suggest(
        self, interaction: discord.Interaction, job: Suggest
    ) -> list[app_commands.Choice[str]]:
        """Autocomplete, which runs none of a command's checks and has no way to refuse."""
        try:
            async with asyncio.timeout(SECONDS_TO_SUGGEST):
                table, caller = await self.table_of(interaction), caller_of(interaction.user)
                if interaction.guild_id is None:
                    await self._doorman.admit(table, caller.id, browsing=True)
                return await self.host.read(table, lambda sitting: choices(job(sitting, caller)))
        except (Refusal, TimeoutError):
            return []
