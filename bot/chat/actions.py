"""Every button, select and form. Each id is taken as untrusted, and checked like a command."""

from typing import Any

import discord

from bot.chat import forms
from bot.chat.front import Answer, Front, Job
from bot.chat.messages import Control
from bot.host.gm import desk
from bot.host.model.sitting import Sitting
from bot.host.model.table import Caller, Override
from bot.host.people import appeals, away, members, privacy, silence
from bot.host.play import orders
from bot.host.record.export import export
from bot.host.speak import lookback, panel, queries
from rules.files import clean
from rules.game import Refusal

_IN_PLACE = {"tap", "send", "both", "pick", "confirm", "quit", "forget"}
_STALE = "That button no longer works. `/status` shows where things stand."


class Actions:
    def __init__(self, front: Front) -> None:
        self._front = front

    async def dispatch(self, interaction: discord.Interaction) -> None:
        kinds = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type not in kinds:
            return
        data: dict[str, Any] = dict(interaction.data or {})
        control = Control.parse(data.get("custom_id", "")) or Control("unknown", 0)
        if values := data.get("values"):
            control = Control(control.action, control.table, control.ref, values[0])
        if control.action == "form":
            await forms.open_from_panel(self._front, interaction, control)
            return
        await self._front.answer(
            interaction,
            lambda: self._run(interaction, control),
            in_place=control.action in _IN_PLACE,
        )

    async def _run(self, interaction: discord.Interaction, control: Control) -> Answer:
        front = self._front
        if control.action == "forget":
            user = interaction.user
            await privacy.forget(
                front.host, user.id, [user.display_name, user.global_name or "", user.name]
            )
            return "You are forgotten. Thank you for playing."
        if control.action == "tap":
            # Most taps only look, and so take no lock and write nothing.
            try:
                return await front.run(interaction, lambda s, c: _tap(s, c, control), control.table)
            except _Final:
                control = Control("send", control.table, control.ref, control.arg)
        if job := _reading(control):
            return await front.run(interaction, job, control.table)
        if job := _changing(control, interaction):
            return await front.run(interaction, job, control.table or None, write=True)
        raise Refusal(_STALE)


class _Final(Exception):
    """The tap completes an order."""


def _tap(sitting: Sitting, caller: Caller, control: Control) -> Answer:
    spot = panel.locate(sitting, caller, control.ref, control.arg)
    if spot.choice and spot.choice.final:
        raise _Final
    return panel.show(sitting, spot)


def _reading(control: Control) -> Job | None:
    ref, arg = control.ref, control.arg
    last = int(arg) if arg.isascii() and arg.isdigit() and len(arg) < 16 else 0
    jobs: dict[str, Job] = {
        "panel": lambda s, c: panel.show(s, panel.locate(s, c, ref or s.decision.id, "")),
        "rolls": lambda s, c: lookback.rolls(s, c, ref, last),
        "why": lambda s, c: lookback.why(s, c, None, ref, last),
        "export": lambda s, c: export(s, ref),
        "status": queries.own_status,
        "map": lambda s, c: queries.position(s, s.viewer(c)),
        "rules": lambda s, c: queries.rules(s, None),
    }
    return jobs.get(control.action)


def _changing(control: Control, interaction: discord.Interaction) -> Job | None:
    ref, arg = control.ref, control.arg

    def so_far(sitting: Sitting, caller: Caller) -> str:
        return panel.locate(sitting, caller, ref, arg).texts[-1]

    def held_order() -> str:
        embeds = interaction.message.embeds if interaction.message else []
        return clean(embeds[0].description or "") if embeds else ""

    def alteration() -> Override:
        return Override(verb="alter", text="\n".join(forms.answers(interaction).values()))

    jobs: dict[str, Job] = {
        "join": lambda s, c: members.join(s, c, arg),
        "ready": lambda s, c: members.ready(s, c, ref),
        "cover": lambda s, c: away.accept(s, c, arg),
        "decline": lambda s, c: away.decline(s, c, arg),
        "appeal": appeals.appeal,
        "wait": appeals.oppose,
        "wake": silence.wake_table,
        "leave": lambda s, c: members.leave_in_break(s, c, ref),
        "quit": lambda s, c: members.leave_round(s, c, ref, arg),
        "quick": lambda s, c: orders.give_shortcut(s, c, ref, arg),
        "both": lambda s, c: orders.give_both(s, c, ref, arg),
        "send": lambda s, c: orders.give(s, c, so_far(s, c)),
        "filled": lambda s, c: forms.give(s, c, control, interaction),
        "pick": lambda s, c: orders.give(s, c, held_order(), ref / 1000),
        "keep": lambda s, c: desk.override(s, c, Override(verb="keep", seat=arg)),
        "alter": lambda s, c: desk.override(s, c, alteration()),
        "confirm": lambda s, c: desk.confirm(s, c, ref, arg),
        "agree": lambda s, c: desk.answer(s, c, ref, agrees=True),
        "object": lambda s, c: desk.answer(s, c, ref, agrees=False),
    }
    return jobs.get(control.action)
