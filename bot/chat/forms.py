"""Discord's forms. One must be the first response, so nothing here defers."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import discord

from bot.chat.front import Answer, Front
from bot.chat.messages import Control
from bot.host.model import posts
from bot.host.model.posts import Question
from bot.host.model.sitting import Sitting
from bot.host.model.table import Caller
from bot.host.play import orders
from bot.host.speak import panel
from rules import game
from rules.game import Choice, Refusal
from rules.words import one_line

LONGEST_ANSWER = 4_000


def modal(title: str, control: Control, questions: Sequence[game.Question]) -> discord.ui.Modal:
    form = discord.ui.Modal(title=one_line(title, 45), custom_id=str(control))
    for question in questions:
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=question.name,
            placeholder=question.example[:100] or None,
            required=question.required,
            style=discord.TextStyle.long if question.long else discord.TextStyle.short,
            max_length=LONGEST_ANSWER if question.long else 200,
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


def answers(interaction: discord.Interaction) -> dict[str, str]:
    data: dict[str, Any] = dict(interaction.data or {})
    return {box["custom_id"]: box["value"] or "" for box in _boxes(data.get("components", []))}


async def open_form(
    front: Front,
    interaction: discord.Interaction,
    find: Callable[[Sitting, Caller], tuple[Choice, str]],
    table: int | None = None,
) -> None:
    forms = []

    def job(sitting: Sitting, caller: Caller) -> str:
        choice, arg = find(sitting, caller)
        if not choice.form:
            raise orders.Stale("That form is no longer on offer.")
        control = Control("filled", sitting.table.id, sitting.decision.id, arg)
        forms.append(modal(choice.label, control, choice.form))
        return ""

    refusal = await front.outcome(interaction.user.id, lambda: front.run(interaction, job, table))
    if forms:
        await interaction.response.send_modal(forms[0])
    else:
        await front.say(interaction, refusal)


async def open_from_panel(front: Front, interaction: discord.Interaction, control: Control) -> None:
    def find(sitting: Sitting, caller: Caller) -> tuple[Choice, str]:
        spot = panel.locate(sitting, caller, control.ref, control.arg)
        return spot.choice or Choice("", ""), control.arg

    await open_form(front, interaction, find, control.table)


def give(
    sitting: Sitting, caller: Caller, control: Control, interaction: discord.Interaction
) -> Answer:
    boxes = answers(interaction).items()
    filled = posts.lines(f"{name}: {text}" for name, text in boxes if text.strip())
    try:
        order = panel.filled_form(sitting, caller, control.ref, control.arg, filled)
        return orders.give(sitting, caller, order)
    except Refusal as refusal:
        # Discord empties a form once it is sent, so hand back what was written.
        written = filled.replace("`", "")[:LONGEST_ANSWER]
        post = sitting.post(f"🚫 {refusal}\nHere is what you wrote.", board=f"```\n{written}\n```")
        raise Question(post) from None
