"""Help, rules, and looking back."""

import discord
from discord import app_commands

from bot.chat import texts
from bot.chat.commands.base import Choices, Commands, matching
from bot.chat.front import Answer
from bot.host.model.posts import Post
from bot.host.model.sitting import Sitting
from bot.host.model.table import Caller
from bot.host.record.export import export
from bot.host.speak import lookback, queries
from rules.game import Refusal

Number = app_commands.Range[int, 0, 1_000_000]


class LearnCommands(Commands):
    @app_commands.command(description="What I can do, on one screen.")
    async def help(self, interaction: discord.Interaction) -> None:
        await self.front.say(interaction, Post(text=texts.HELP))

    @app_commands.command(description="The rules, with the figures in force at this table.")
    @app_commands.describe(topic="One page in detail", game="A game other than this table's")
    @app_commands.autocomplete(game=Commands.games)
    async def rules(
        self, interaction: discord.Interaction, topic: str | None = None, game: str | None = None
    ) -> None:
        async def work() -> Answer:
            try:
                table = None if game else await self.front.table_of(interaction)
            except Refusal:
                table = None
            if table:
                return await self.front.run(
                    interaction, lambda s, c: queries.rules(s, topic), table
                )
            return queries.usual_rules(self.find_game(game), topic)

        await self.front.answer(interaction, work)

    @rules.autocomplete("topic")
    async def _topics(self, interaction: discord.Interaction, typed: str) -> Choices:
        def topics(sitting: Sitting, caller: Caller) -> list[tuple[str, str]]:
            return matching(typed, list(queries.rules_in_force(sitting)[1]))

        return await self.front.suggest(interaction, topics)

    @app_commands.command(description="Explain a past action: the order, each roll and the rule.")
    @app_commands.describe(
        colour="Whose action. Default: all",
        turn="Default: the last turn",
        round="Default: the latest round",
    )
    @app_commands.autocomplete(colour=Commands.colours)
    async def why(
        self,
        interaction: discord.Interaction,
        colour: str | None = None,
        turn: Number | None = None,
        round: Number | None = None,
    ) -> None:
        await self.front.read(interaction, lambda s, c: lookback.why(s, c, colour, turn, round))

    @app_commands.command(name="history", description="Show an earlier turn, with its map.")
    @app_commands.describe(turn="The turn's number", round="Default: the latest round")
    async def earlier(
        self, interaction: discord.Interaction, turn: Number, round: Number | None = None
    ) -> None:
        await self.front.read(interaction, lambda s, c: lookback.turn(s, c, turn, round))

    @app_commands.command(description="List what the GMs have overridden at this table.")
    async def log(self, interaction: discord.Interaction) -> None:
        await self.front.read(interaction, lambda s, c: queries.log(s))

    @app_commands.command(description="Get a finished round's record, to keep or to check.")
    @app_commands.describe(round="Default: the last finished round")
    async def export(self, interaction: discord.Interaction, round: Number | None = None) -> None:
        await self.front.read(interaction, lambda s, c: export(s, round))
