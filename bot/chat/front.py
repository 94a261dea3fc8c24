"""The front desk: find the table, ask the host, and answer in private whatever happens."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.chat import texts
from bot.chat.doorman import Doorman
from bot.chat.fallback import Fallback
from bot.chat.messages import choices, fields_of
from bot.chat.typed import with_text
from bot.host.api import (
    Button,
    Caller,
    Composer,
    Host,
    Post,
    Request,
    limits,
    posts,
    requests,
    suggestions,
)
from bot.store import StoreError
from rules.game import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

# Discord waits three seconds for suggestions, and the answer has to travel.
SECONDS_TO_SUGGEST = 2


def caller_of(user: discord.User | discord.Member, *, manager: bool = False) -> Caller:
    if user.bot:
        raise Refusal("A bot cannot play or be a GM. Name a person.")
    return Caller(user.id, user.display_name, manager)


class Front:
    def __init__(
        self, host: Host, composer: Composer, doorman: Doorman, on_visit: Callable[[int], None]
    ) -> None:
        self.host = host
        self.composer = composer
        self._doorman = doorman
        self._on_visit = on_visit

    async def ask(
        self, interaction: discord.Interaction, request: Request[Post], again: str | None = None
    ) -> None:
        """`again` is the button action that repeats this for a table, if one must be chosen."""
        await self.answer(interaction, lambda: self.run(interaction, request, again=again))

    async def say(self, interaction: discord.Interaction, post: Post) -> None:
        """A fixed text, which needs no table and no time."""
        await interaction.response.send_message(ephemeral=True, **fields_of(post, []))

    async def answer(
        self,
        interaction: discord.Interaction,
        work: Callable[[], Awaitable[Post]],
        *,
        in_place: bool = False,
    ) -> None:
        """`in_place` replaces the clicked message, and only ever a private one."""

        async def fill_in(fields: dict[str, Any]) -> None:
            await interaction.edit_original_response(attachments=fields.pop("files"), **fields)

        async def follow_up(fields: dict[str, Any]) -> None:
            await interaction.followup.send(ephemeral=True, **fields)

        clicked = interaction.message
        if in_place and clicked is not None and (clicked.flags.ephemeral or clicked.guild is None):
            await interaction.response.defer()
        else:
            await interaction.response.defer(ephemeral=True, thinking=True)
        self._on_visit(interaction.channel_id or 0)
        answer = await self.outcome(interaction.user.id, work)
        if interaction.guild_id is None:
            answer = await self.placed(answer)
        for page, post in enumerate(posts.split(answer)):
            uploads = await self.composer.uploads(post)
            await Fallback(follow_up if page else fill_in).send(post, uploads)

    async def outcome(self, user: int, work: Callable[[], Awaitable[T]]) -> T | Post:
        """The one place where errors become replies."""
        try:
            self.host.throttle.admit(user, self.host.services.now())
            return await work()
        except Refusal as refusal:
            return posts.refused(refusal)
        except StoreError as error:
            log.error("%s", error)
            return Post(text=f"🚫 {texts.NOT_SAVED}")
        except Exception:
            log.exception("A command failed")
            return Post(text=f"🚫 {texts.FAULT}")

    async def placed(self, post: Post) -> Post:
        """An answer in a DM says which table it is about."""
        with suppress(Refusal, StoreError):
            if post.table and not post.file:
                post.text += f"\n-# In <#{(await self.host.table(post.table)).channel}>"
        return post

    async def run(
        self,
        interaction: discord.Interaction,
        request: Request[T],
        table: int | None = None,
        again: str | None = None,
    ) -> T:
        table_id = table or await self.table_of(interaction, again)
        if interaction.guild_id is None:
            tapping = interaction.type is discord.InteractionType.component
            return await self.by_dm(table_id, caller_of(interaction.user), request, tapping)
        if not table:
            self._doorman.saw(table_id, interaction.user.id)
            self._doorman.call_roll(table_id)
        return await self._in_channel(interaction, table_id, request)

    async def _in_channel(
        self, interaction: discord.Interaction, table_id: int, request: Request[T]
    ) -> T:
        caller = caller_of(interaction.user, manager=interaction.permissions.manage_guild)
        place = (interaction.guild_id or 0, interaction.channel_id or 0)
        return await self.host.ask(table_id, caller, request, place)

    async def by_dm(
        self, table_id: int, caller: Caller, request: Request[T], browsing: bool = False
    ) -> T:
        """A DM does not show that its writer is still in the server."""
        await self._doorman.admit(table_id, caller.id, browsing=browsing and not request.writes)
        return await self.host.ask(table_id, caller, request, None)

    async def guest(self, interaction: discord.Interaction, person: discord.User) -> Caller:
        """Someone whom a command names, who must be able to see the table's channel."""
        table_id = await self.table_of(interaction)
        if interaction.guild_id is None:
            await self._doorman.admit(table_id, interaction.user.id)
        return await self._doorman.guest(table_id, caller_of(person).id)

    async def table_of(self, interaction: discord.Interaction, again: str | None = None) -> int:
        if interaction.guild_id is not None:
            return await self.host.table_in(interaction.channel_id or 0)
        return await self.only_table(interaction.client, interaction.user.id, again)

    async def only_table(
        self,
        client: discord.Client,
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
        if again is None or (order and len(order[0]) > limits.ORDER_CHARACTERS):
            raise Refusal("You play at several tables. Use that command in the table's channel.")
        question = Post(text="You play at several tables. Which one is this for?")
        if order:
            question.board = f"```\n{order[0].replace('`', '')}\n```"
        for table in found[:25]:
            title = self.host.services.games[table.game].title
            channel = getattr(client.get_channel(table.channel), "name", f"table {table.id}")
            label = f"{title} as {(table.seat_of(user) or '').title()}, in #{channel}"
            sent = int(order[1] * 1000) + 1 if order else 0
            question.buttons.append(Button(label=label, action=again, table=table.id, ref=sent))
        raise posts.Question(question)

    async def give(
        self,
        interaction: discord.Interaction,
        text: str | None,
        file: discord.Attachment | None = None,
    ) -> None:
        """Take an order from a slash command."""
        user, sent_at = interaction.user.id, self.host.services.now()

        async def act(typed: str) -> Post:
            table = None
            if interaction.guild_id is None:
                table = await self.only_table(interaction.client, user, "pick", (typed, sent_at))
            return await self.run(interaction, requests.order(typed, sent_at), table)

        await self.answer(interaction, lambda: with_text(text, [file], act))

    async def suggest(
        self, interaction: discord.Interaction, request: Request[suggestions.Pairs]
    ) -> list[app_commands.Choice[str]]:
        """Autocomplete, which has no way to refuse."""
        try:
            async with asyncio.timeout(SECONDS_TO_SUGGEST):
                table = await self.table_of(interaction)
                if interaction.guild_id is not None:
                    return choices(await self._in_channel(interaction, table, request))
                caller = caller_of(interaction.user)
                return choices(await self.by_dm(table, caller, request, browsing=True))
        except (Refusal, TimeoutError):
            return []
