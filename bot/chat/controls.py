"""Buttons, selects and forms. The host says what each one does."""

from collections.abc import Iterator, Sequence
from typing import Any

import discord

from bot.chat.front import Front
from bot.chat.messages import Control
from bot.host.api import Form, Post, Request, requests
from rules.files import clean
from rules.game import Question
from rules.words import one_line

_IN_PLACE = {"tap", "send", "both", "pick", "confirm", "quit", "forget"}


async def dispatch(front: Front, interaction: discord.Interaction) -> None:
    kinds = (discord.InteractionType.component, discord.InteractionType.modal_submit)
    if interaction.type not in kinds:
        return
    data: dict[str, Any] = dict(interaction.data or {})
    control = Control.parse(data.get("custom_id", "")) or Control("unknown", 0)
    action, table, ref, arg = control.action, control.table, control.ref, control.arg
    arg, user = next(iter(data.get("values", ())), arg), interaction.user
    written = {box["custom_id"]: box["value"] or "" for box in _boxes(data.get("components", []))}
    if action == "pick" and interaction.message and interaction.message.embeds:
        written = {"order": clean(interaction.message.embeds[0].description or "")}

    async def work() -> Post:
        if action == "forget":
            await front.host.forget(user.id, [user.display_name, user.global_name or "", user.name])
            return Post(text="You are forgotten. Thank you for playing.")
        answer: Post | Request[Any] = requests.pressed(action, ref, arg, written)
        while isinstance(answer, Request):
            answer = await front.run(interaction, answer, table)
        return answer

    if action == "form":
        await open_form(front, interaction, requests.form(ref, arg), table)
    else:
        await front.answer(interaction, work, in_place=action in _IN_PLACE)


async def open_form(
    front: Front, interaction: discord.Interaction, request: Request[Form], table: int | None = None
) -> None:
    """A form must be the first response, so nothing here defers."""
    form = await front.outcome(interaction.user.id, lambda: front.run(interaction, request, table))
    if isinstance(form, Post):
        await front.say(interaction, form)
    else:
        control = Control("filled", form.table, form.decision, form.arg)
        await interaction.response.send_modal(modal(form.choice.label, control, form.choice.form))


def modal(title: str, control: Control, questions: Sequence[Question]) -> discord.ui.Modal:
    form = discord.ui.Modal(title=one_line(title, 45), custom_id=str(control))
    for question in questions:
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=question.name,
            placeholder=question.example[:100] or None,
            required=question.required,
            style=discord.TextStyle.long if question.long else discord.TextStyle.short,
            max_length=requests.LONGEST_ANSWER if question.long else 200,
        )
        form.add_item(discord.ui.Label(text=one_line(question.label, 45), component=box))
    form.stop()  # As with views: it is answered by its id, so it outlives a restart.
    return form


def _boxes(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for component in components:
        if "value" in component:
            yield component
        inner = [component["component"]] if "component" in component else []
        yield from _boxes(component.get("components", inner))
