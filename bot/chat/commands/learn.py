"""Help, rules, and looking back."""

import discord
from discord import app_commands

from bot.chat import texts
from bot.chat.commands.base import COLOUR, Commands, completing
from bot.host.api import Post, requests, suggestions, usual_rules
from rules.game import Refusal

Number = app_commands.Range[int, 0, 1_000_000]


class LearnCommands(Commands):
    @app_commands.command(description="What I can do, on one screen.")
    async def help(self, interaction: discord.Interaction) -> None:
        await self.front.say(interaction, Post(text=texts.HELP))

    @app_commands.command(description="The rules, with the figures in force at this table.")
    @app_commands.describe(topic="One page in detail", game="A game other than this table's")
    @app_commands.autocomplete(topic=completing(suggestions.topics), game=Commands.games)
    async def rules(
        self, interaction: discord.Interaction, topic: str | None = None, game: str | None = None
    ) -> None:
        async def work() -> Post:
            try:
                table = None if game else await self.front.table_of(interaction)
            except Refusal:
                table = None
            if table:
                return await self.front.run(interaction, requests.rules(topic), table)
            return Post(text=usual_rules(self.find_game(game), topic))

        await self.front.answer(interaction, work)

    @app_commands.command(description="Explain a past action: the order, each roll and the rule.")
    @app_commands.describe(
        colour="Whose action. Default: all",
        turn="Default: the last turn",
        round="Default: the latest round",
    )
    @app_commands.autocomplete(colour=COLOUR)
    async def why(
        self,
        interaction: discord.Interaction,
        colour: str | None = None,
        turn: Number | None = None,
        round: Number | None = None,
    ) -> None:
        await self.front.ask(interaction, requests.why(colour, turn, round))

    @app_commands.command(name="history", description="Show an earlier turn, with its map.")
    @app_commands.describe(turn="The turn's number", round="Default: the latest round")
    async def earlier(
        self, interaction: discord.Interaction, turn: Number, round: Number | None = None
    ) -> None:
        await self.front.ask(interaction, requests.history(turn, round))

    @app_commands.command(description="List what the GMs have overridden at this table.")
    async def log(self, interaction: discord.Interaction) -> None:
        await self.front.ask(interaction, requests.log())

    @app_commands.command(description="Get a finished round's record, to keep or to check.")
    @app_commands.describe(round="Default: the last finished round")
    async def export(self, interaction: discord.Interaction, round: Number | None = None) -> None:
        await self.front.ask(interaction, requests.export(round))
