"""Giving orders, and seeing where things stand."""

import discord
from discord import app_commands

from bot.chat import forms
from bot.chat.commands.base import Choices, Commands
from bot.chat.front import Answer, read_text
from bot.host.model.sitting import Sitting
from bot.host.model.table import Caller
from bot.host.play import holds
from bot.host.speak import panel, queries
from bot.host.speak.completion import completions, stopwatch
from rules import arena
from rules.arena.model.items import Slot


def _open_panel(sitting: Sitting, caller: Caller) -> Answer:
    return panel.show(sitting, panel.locate(sitting, caller, sitting.decision.id, ""))


class PlayCommands(Commands):
    @app_commands.command(description="Give your secret order. With no text, choose by tapping.")
    @app_commands.describe(
        text="Such as: move ne; shoot green", file="A text file that goes with it, such as cards"
    )
    async def order(
        self,
        interaction: discord.Interaction,
        text: str | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        if text is None and file is None:
            await self.front.read(interaction, _open_panel, again="panel")
        else:
            await self.front.give(interaction, lambda: read_text(text, file))

    @order.autocomplete("text")
    async def _orders(self, interaction: discord.Interaction, typed: str) -> Choices:
        is_late = stopwatch()

        def legal(sitting: Sitting, caller: Caller) -> list[tuple[str, str]]:
            sitting.require_play()
            view = sitting.view(sitting.seat_of(caller), caller.id)
            found = completions(sitting.game, view, typed, is_late)
            # Some clients submit the label, so it must be an order too.
            return [(text, text) for text in found]

        return await self.front.suggest(interaction, legal)

    @app_commands.command(description="Pick your Arena items. With no options, pick from menus.")
    @app_commands.describe(
        main="Your gun",
        heavy="Your heavy weapon",
        armor="Armor, or a second special in its place",
        special="Your special",
    )
    async def loadout(
        self,
        interaction: discord.Interaction,
        main: str | None = None,
        heavy: str | None = None,
        armor: str | None = None,
        special: str | None = None,
    ) -> None:
        slots = {"main": main, "heavy": heavy, "armor": armor, "special": special}
        # A client that submits a suggestion's label sends its figures along.
        picks = [f"{slot}: {item.partition(' · ')[0]}" for slot, item in slots.items() if item]
        if picks:
            await self.front.give(interaction, lambda: read_text(", ".join(picks), None))
        else:
            await self.front.read(interaction, _open_panel, again="panel")

    async def _items(self, interaction: discord.Interaction, slot: Slot, typed: str) -> Choices:
        def offered(sitting: Sitting, caller: Caller) -> list[tuple[str, str]]:
            if sitting.game is not arena.GAME or sitting.table.decision is None:
                return []
            return [
                (item.text, f"{item.label} · {item.detail}")
                for item in arena.slot_choices(sitting.view(None), slot)
                if typed.strip().lower() in f"{item.text} {item.label}".lower()
            ]

        return await self.front.suggest(interaction, offered)

    @loadout.autocomplete("main")
    async def _mains(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._items(interaction, "main", typed)

    @loadout.autocomplete("heavy")
    async def _heavies(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._items(interaction, "heavy", typed)

    @loadout.autocomplete("armor")
    async def _armors(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._items(interaction, "armor", typed)

    @loadout.autocomplete("special")
    async def _specials(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._items(interaction, "special", typed)

    @app_commands.command(description="Write a card of your own, in a game that takes them.")
    async def card(self, interaction: discord.Interaction) -> None:
        await forms.open_form(self.front, interaction, panel.first_form)

    @app_commands.command(description="See the position, who is ready, and your own order.")
    async def status(self, interaction: discord.Interaction) -> None:
        await self.front.read(interaction, queries.own_status, again="status")

    @app_commands.command(description="See the map, with your own order on it.")
    async def map(self, interaction: discord.Interaction) -> None:
        await self.front.read(
            interaction, lambda s, c: queries.position(s, s.viewer(c)), again="map"
        )

    @app_commands.command(description="Call the GM and hold the clock. Once a round.")
    @app_commands.describe(reason="What you think went wrong. Everyone sees this")
    async def dispute(self, interaction: discord.Interaction, reason: str = "") -> None:
        await self.front.change(interaction, lambda s, c: holds.dispute(s, c, reason))
