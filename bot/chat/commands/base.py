"""What the cogs share."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.front import Front
from bot.chat.messages import choices
from bot.host.play import seats
from rules.game import AnyGame, Refusal
from rules.play import levels
from rules.words import listed, quote, tokens

Choices = list[app_commands.Choice[str]]

# Each is spelled out: discord.py fills in what is left unsaid from the bot's default.
IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
in_servers = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)


def matching(typed: str, values: list[str]) -> list[tuple[str, str]]:
    return [(value, value) for value in values if typed.strip().lower() in value.lower()]


class Commands(commands.Cog):
    def __init__(self, front: Front) -> None:
        self.front = front

    def find_game(self, name: str | None) -> AnyGame:
        """The first game is the default."""
        games = self.front.host.services.games.values()
        for game in games:
            if name is None or tokens(name) in (tokens(game.id), tokens(game.title)):
                return game
        titles = listed((game.title for game in games), "or")
        raise Refusal(f"I have no game called {quote(name or '')}. Choose {titles}.")

    async def games(self, interaction: discord.Interaction, typed: str) -> Choices:
        games = self.front.host.services.games.values()
        return choices((game.id, game.title) for game in games if matching(typed, [game.title]))

    async def colours(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.front.suggest(
            interaction, lambda s, c: matching(typed, list(s.table.chairs or seats.colours(s)))
        )

    async def levels(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.front.suggest(interaction, lambda s, c: matching(typed, levels(s.game)))
