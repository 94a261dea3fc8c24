"""Opening a table, and coming and going."""

from typing import Literal

import discord
from discord import app_commands

from bot.chat import obstacles, texts
from bot.chat.commands.base import Choices, Commands, in_servers, matching
from bot.chat.front import Answer, caller_of
from bot.chat.messages import choices
from bot.host.model.posts import Button, Post
from bot.host.people import away, members
from bot.host.play import seats
from rules.game import COLOURS, Refusal
from rules.play import levels


class SeatCommands(Commands):
    @app_commands.command(description="Open a table in this channel. You will be its GM.")
    @app_commands.guild_only()
    @in_servers
    @app_commands.describe(
        game="Which game. Default: Arena",
        deadline="Time for each turn, such as 36h or 2 days. Default: 24 hours",
        players="How many seats. The game starts when they are full",
        computers="How many of the seats go to computer players",
        level="How well the computers play. Default: easy",
    )
    @app_commands.autocomplete(game=Commands.games)
    async def new(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        deadline: str | None = None,
        players: app_commands.Range[int, 1, len(COLOURS)] | None = None,
        computers: app_commands.Range[int, 0, len(COLOURS)] = 0,
        level: str | None = None,
    ) -> None:
        host, opener = self.front.host, caller_of(interaction.user)

        async def work() -> Answer:
            if interaction.guild_id is None or interaction.channel_id is None:
                raise Refusal("A table needs a channel. Use `/new` in a server.")
            if obstacle := await obstacles.before_opening(interaction):
                raise Refusal(f"I cannot run a table here yet. {obstacle}")
            options = {"deadline": deadline, "players": players}
            table = members.new_table(
                self.find_game(game),
                interaction.guild_id,
                interaction.channel_id,
                opener.id,
                {name: str(value) for name, value in options.items() if value is not None},
                computers,
                level,
            )
            return await host.create(table, lambda sitting: members.open_table(sitting, opener))

        await self.front.answer(interaction, work)

    @new.autocomplete("level")
    async def _levels(self, interaction: discord.Interaction, typed: str) -> Choices:
        games = self.front.host.services.games.values()
        known = dict.fromkeys(level for game in games for level in levels(game))
        return choices(matching(typed, list(known)))

    @app_commands.command(description="Take a seat at this table, or join its queue.")
    @app_commands.guild_only()
    @in_servers
    @app_commands.describe(colour="The colour to play. Default: the first that is free")
    async def join(self, interaction: discord.Interaction, colour: str | None = None) -> None:
        await self.front.change(interaction, lambda s, c: members.join(s, c, colour))

    @join.autocomplete("colour")
    async def _free(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.front.suggest(
            interaction, lambda s, c: matching(typed, seats.on_offer(s))
        )

    @app_commands.command(description="Give up your seat, or your place in the queue.")
    @app_commands.describe(how="In mid-round: offer your seat to a substitute, or resign")
    async def leave(
        self, interaction: discord.Interaction, how: Literal["offer", "resign"] | None = None
    ) -> None:
        await self.front.change(interaction, lambda s, c: members.leave(s, c, how))

    @app_commands.command(description="Keep your seat while you are away.")
    @app_commands.describe(
        until="Such as friday, 3 jan or 5 days; or back, to return early",
        friend="Someone to ask to play for you. Without one, the table does not wait for you",
    )
    async def away(
        self, interaction: discord.Interaction, until: str, friend: discord.User | None = None
    ) -> None:
        async def work() -> Answer:
            guest = await self.front.guest(interaction, friend) if friend else None
            return await self.front.run(
                interaction, lambda s, c: away.go_away(s, c, until, guest), write=True
            )

        await self.front.answer(interaction, work)

    @app_commands.command(description="Choose which DMs and mentions you get, at every table.")
    @app_commands.describe(turns="A message as each turn opens", reminders="One before a deadline")
    async def notify(
        self,
        interaction: discord.Interaction,
        turns: bool | None = None,
        reminders: bool | None = None,
    ) -> None:
        host, user = self.front.host, interaction.user.id

        async def work() -> str:
            now = await host.store.users.set_notices(user, host.services.now(), turns, reminders)
            on = {True: "on", False: "off"}
            return f"Turn messages are **{on[now[0]]}**, and reminders are **{on[now[1]]}**."

        await self.front.answer(interaction, work)

    @app_commands.command(description="Delete everything that I store about you.")
    async def forget(self, interaction: discord.Interaction) -> None:
        sure = Button(label="Yes, forget me", action="forget", style="danger")
        await self.front.say(interaction, Post(text=texts.FORGET, buttons=[sure]))
