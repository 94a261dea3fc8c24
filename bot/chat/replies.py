"""The private answer to a command or a tap."""

from typing import Any

import discord

from bot.chat.fallback import Fallback
from bot.chat.uploads import Composer
from bot.host.model import posts
from bot.host.model.posts import Post


async def acknowledge(interaction: discord.Interaction, *, in_place: bool) -> None:
    """`in_place` replaces the clicked message, and only ever a private one."""
    clicked = interaction.message
    if in_place and clicked is not None and (clicked.flags.ephemeral or clicked.guild is None):
        await interaction.response.defer()
    else:
        await interaction.response.defer(ephemeral=True, thinking=True)


async def complete(interaction: discord.Interaction, answer: Post, composer: Composer) -> None:
    async def fill_in(fields: dict[str, Any]) -> None:
        await interaction.edit_original_response(attachments=fields.pop("files"), **fields)

    async def follow_up(fields: dict[str, Any]) -> None:
        await interaction.followup.send(ephemeral=True, **fields)

    for page, post in enumerate(posts.split(answer)):
        await Fallback(follow_up if page else fill_in).send(post, await composer.uploads(post))
