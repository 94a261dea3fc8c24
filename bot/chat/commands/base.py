"""What the cogs share."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.front import Front
from bot.chat.messages import choices
from bot.host.api import suggestions
from rules.game import AnyGame, Refusal
from rules.words import listed, quote, tokens

Choices = list[app_commands.Choice[str]]

# Each is spelled out: discord.py fills in what is left unsaid from the bot's default.
IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
in_servers = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)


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
        return choices(
            (game.id, game.title) for game in games if suggestions.matching(typed, [game.title])
        )


def completing(suggest: suggestions.Suggest) -> Any:
    """An option's autocomplete, from one of the host's suggestions."""

    class Option(Commands):  # discord.py passes the cog only to a method.
        async def complete(self, interaction: discord.Interaction, typed: str) -> Choices:
            return await self.front.suggest(interaction, suggest(typed))

    return Option.complete


COLOUR, LEVEL = completing(suggestions.colours), completing(suggestions.levels)
