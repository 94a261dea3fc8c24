"""The GM's commands. Everyone sees them, and the host checks who may use them."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import describe

from bot.chat import forms
from bot.chat.commands.base import IN_SERVERS, Choices, Commands, matching
from bot.chat.front import Answer, Job, read_text
from bot.chat.messages import Control, choices
from bot.host.gm import desk
from bot.host.model import limits, timing
from bot.host.model.settings import MOST_MISSED
from bot.host.model.sitting import Sitting
from bot.host.model.table import Caller, Override
from bot.host.speak import queries
from rules.game import COLOURS, Question
from rules.play import levels

WHY = "Shown to everyone, and kept in /log"
WHOSE = "The seat"
_ALTERATION = Question("change", "What to alter, with any map below it", "map\n#####", long=True)


class GmCommands(Commands):
    gm = app_commands.Group(
        name="gm", description="Run this table.", guild_only=True, allowed_contexts=IN_SERVERS
    )

    def _job(self, verb: str, guest: Caller | None = None, **fields: Any) -> Job:
        def job(sitting: Sitting, caller: Caller) -> Answer:
            command = Override(verb=verb, **fields)
            if guest:
                sitting.meet(guest)
                command.user = guest.id
            return desk.override(sitting, caller, command)

        return job

    async def _do(
        self,
        interaction: discord.Interaction,
        verb: str,
        person: discord.User | None = None,
        **fields: Any,
    ) -> None:
        async def work() -> Answer:
            limits.check_length(fields.get("text", ""))
            guest = await self.front.guest(interaction, person) if person else None
            return await self.front.run(interaction, self._job(verb, guest, **fields), write=True)

        await self.front.answer(interaction, work)

    @gm.command(description="Start the round now, with whoever is seated.")
    @describe(computers="Fill the free seats with computer players of this level", reason=WHY)
    @app_commands.autocomplete(computers=Commands.levels)
    async def start(
        self, interaction: discord.Interaction, computers: str = "", reason: str = ""
    ) -> None:
        await self._do(interaction, "start", text=computers, reason=reason)

    @gm.command(description="Stop the clock. Orders are still taken.")
    @describe(reason=WHY)
    async def pause(self, interaction: discord.Interaction, reason: str = "") -> None:
        await self._do(interaction, "pause", reason=reason)

    @gm.command(description="Set the clock going again.")
    @describe(reason=WHY)
    async def resume(self, interaction: discord.Interaction, reason: str = "") -> None:
        await self._do(interaction, "resume", reason=reason)

    @gm.command(description="Put this deadline back.")
    @describe(time="By how much, such as 12h or 2 days", reason=WHY)
    async def extend(self, interaction: discord.Interaction, time: str, reason: str = "") -> None:
        await self._do(interaction, "extend", text=time, reason=reason)

    @gm.command(description="Resolve this turn now, without waiting for anyone.")
    @describe(reason=WHY)
    async def resolve(self, interaction: discord.Interaction, reason: str = "") -> None:
        await self._do(interaction, "resolve", reason=reason)

    @gm.command(description="Close the table, or end only this round.")
    @describe(what="Default: the table", reason=WHY)
    async def end(
        self,
        interaction: discord.Interaction,
        what: Literal["table", "round"] = "table",
        reason: str = "",
    ) -> None:
        await self._do(interaction, "end", text=what, reason=reason)

    @gm.command(description="Change the table's settings. With no options, show them.")
    @describe(
        deadline="Time for each turn, from a minute to two weeks",
        grace="Time for second thoughts once all are in, up to a minute",
        interval="The break between rounds",
        quiet="Hours in which no deadline falls, such as 23:00-07:30; or off",
        timezone="For quiet hours and dates, such as Europe/London",
        missed="Missed turns running after which the table stops waiting",
        substitute="Who takes an absentee's seat: person, or a computer's level",
        agreement="Whether a GM who has a seat needs another's agreement",
        players="How many seats",
        reason=WHY,
    )
    @app_commands.rename(interval="break")
    async def settings(
        self,
        interaction: discord.Interaction,
        deadline: str | None = None,
        grace: str | None = None,
        interval: str | None = None,
        quiet: str | None = None,
        timezone: str | None = None,
        missed: app_commands.Range[int, 1, MOST_MISSED] | None = None,
        substitute: str | None = None,
        agreement: bool | None = None,
        players: app_commands.Range[int, 1, len(COLOURS)] | None = None,
        reason: str = "",
    ) -> None:
        given = {
            "deadline": deadline,
            "grace": grace,
            "interval": interval,
            "quiet": quiet,
            "timezone": timezone,
            "missed": missed,
            "substitute": substitute,
            "agreement": agreement,
            "players": players,
        }
        if options := {name: str(value) for name, value in given.items() if value is not None}:
            await self._do(interaction, "settings", options=options, reason=reason)
        else:
            await self.front.read(interaction, lambda s, c: queries.settings(s))

    @settings.autocomplete("timezone")
    async def _zones(self, interaction: discord.Interaction, typed: str) -> Choices:
        return choices(matching(typed.replace(" ", "_"), sorted(set(timing.zones().values()))))

    @settings.autocomplete("substitute")
    async def _substitutes(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.front.suggest(
            interaction, lambda s, c: matching(typed, ["person", *levels(s.game)])
        )

    @gm.command(description="Make someone a GM of this table.")
    @describe(player="Who", dismiss="Take the role away instead", reason=WHY)
    async def appoint(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        dismiss: bool = False,
        reason: str = "",
    ) -> None:
        if dismiss:  # They need not be here for that.
            await self._do(interaction, "appoint", user=player.id, text="dismiss", reason=reason)
        else:
            await self._do(interaction, "appoint", player, reason=reason)

    @gm.command(description="Remove a seat's player, and offer the seat to a substitute.")
    @describe(colour=WHOSE, reason=WHY)
    @app_commands.autocomplete(colour=Commands.colours)
    async def kick(self, interaction: discord.Interaction, colour: str, reason: str = "") -> None:
        await self._do(interaction, "kick", seat=colour, reason=reason)

    @gm.command(description="Give a seat to another person, or to a computer player.")
    @describe(colour=WHOSE, player="Who takes it", computer="Or a computer's level", reason=WHY)
    @app_commands.autocomplete(colour=Commands.colours, computer=Commands.levels)
    async def replace(
        self,
        interaction: discord.Interaction,
        colour: str,
        player: discord.User | None = None,
        computer: str = "",
        reason: str = "",
    ) -> None:
        await self._do(interaction, "replace", player, seat=colour, text=computer, reason=reason)

    @gm.command(description="Keep an absentee's seat from going to a substitute.")
    @describe(colour=WHOSE, reason=WHY)
    @app_commands.autocomplete(colour=Commands.colours)
    async def keep(self, interaction: discord.Interaction, colour: str, reason: str = "") -> None:
        await self._do(interaction, "keep", seat=colour, reason=reason)

    @gm.command(description="Give an order for a player. The channel is not told what it is.")
    @describe(colour=WHOSE, text="The order", reason=WHY)
    @app_commands.autocomplete(colour=Commands.colours)
    async def order(
        self, interaction: discord.Interaction, colour: str, text: str, reason: str = ""
    ) -> None:
        await self._do(interaction, "order", seat=colour, text=text, reason=reason)

    @gm.command(name="set", description="Edit the position, or rule on a card.")
    @describe(edit="Such as: red hp 40", reason=WHY)
    async def edit(self, interaction: discord.Interaction, edit: str, reason: str = "") -> None:
        await self._do(interaction, "set", text=edit, reason=reason)

    @edit.autocomplete("edit")
    async def _edits(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.front.suggest(
            interaction, lambda s, c: matching(typed, [typed, *s.game.edit_examples])
        )

    @gm.command(description="Go back a turn or an edit.")
    @describe(dice="For a turn: the same orders and dice, or new ones", reason=WHY)
    async def undo(
        self,
        interaction: discord.Interaction,
        dice: Literal["same", "new"] | None = None,
        reason: str = "",
    ) -> None:
        await self._do(interaction, "undo", text=dice or "", reason=reason)

    @gm.command(description="Alter the rules or the map, from the next round on.")
    @describe(change="Such as: hp 50; or reset", file="A map or other content, as text", reason=WHY)
    async def alter(
        self,
        interaction: discord.Interaction,
        change: str | None = None,
        file: discord.Attachment | None = None,
        reason: str = "",
    ) -> None:
        async def work() -> Answer:
            job = self._job("alter", text=await read_text(change, file), reason=reason)
            return await self.front.run(interaction, job, write=True)

        if change or file:
            await self.front.answer(interaction, work)
        else:
            form = forms.modal("Alter the next round", Control("alter", 0), [_ALTERATION])
            await interaction.response.send_modal(form)

    @alter.autocomplete("change")
    async def _alterations(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.front.suggest(
            interaction, lambda s, c: matching(typed, [typed, *s.game.alter_examples, "reset"])
        )

    @gm.command(description="See a seat's secrets and order. Only for a GM with no seat.")
    @describe(colour=WHOSE, reason=WHY)
    @app_commands.autocomplete(colour=Commands.colours)
    async def look(self, interaction: discord.Interaction, colour: str, reason: str = "") -> None:
        await self._do(interaction, "look", seat=colour, reason=reason)
