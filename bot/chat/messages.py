"""Turning the host's posts into Discord messages, and button ids back into what they mean."""

import asyncio
import logging
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord

from bot.host import scenes
from bot.host.host import Host
from bot.host.posts import Post
from renderer import encode, replay
from renderer.scene import Painter, Scene
from rules.words import one_line

log = logging.getLogger(__name__)

# Discord takes 10 MiB a file, and 10 files.
MOST_UPLOAD_BYTES = 9 * 1024 * 1024
MOST_FILES = 10
BOARD_COLOUR = 0x5865F2

_CONTROL = re.compile(r"u:([a-z]+):([0-9]{1,15}):([0-9]{1,15}):(.*)")
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "go": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}


@dataclass(frozen=True, slots=True)
class Control:
    """All that a button, select or form carries. Nothing about it is kept in memory."""

    action: str
    table: int
    ref: int = 0
    arg: str = ""

    def __str__(self) -> str:
        return f"u:{self.action}:{self.table}:{self.ref}:{self.arg}"

    @classmethod
    def parse(cls, custom_id: str) -> "Control | None":
        match = _CONTROL.fullmatch(custom_id)
        return cls(match[1], int(match[2]), int(match[3]), match[4]) if match else None


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes
    alt: str | None = None

    def file(self) -> discord.File:
        """A File can be sent only once, so each attempt makes its own."""
        return discord.File(BytesIO(self.data), self.name, description=self.alt)


def view_of(post: Post) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    if select := post.select:
        view.add_item(
            discord.ui.Select(
                custom_id=str(Control(select.action, post.table, select.ref, "select")),
                placeholder=one_line(select.question.replace("**", ""), 150),
                row=select.row,
                options=[
                    discord.SelectOption(
                        label=one_line(option.label, 100),
                        value=option.arg,
                        description=one_line(option.detail, 100) or None,
                    )
                    for option in select.options
                ],
            )
        )
    for button in post.buttons:
        control = Control(button.action, button.table or post.table, button.ref, button.arg)
        view.add_item(
            discord.ui.Button(
                label=one_line(button.label, 80),
                custom_id=str(control),
                style=_STYLES[button.style],
                row=button.row,
                disabled=button.disabled,
            )
        )
    # discord.py does not store a stopped view. One listener answers every control, by its id.
    view.stop()
    return view


def embeds_of(post: Post) -> list[discord.Embed]:
    return [discord.Embed(description=post.board, colour=BOARD_COLOUR)] if post.board else []


def signature(post: Post) -> str:
    """The line by which a post that may have been sent is found in history."""
    return f"-# ref {post.marker}"


def fields_of(post: Post, uploads: Sequence[Upload]) -> dict[str, Any]:
    """The arguments of a `send`."""
    content = f"{post.text}\n{signature(post)}" if post.marker else post.text
    users = [discord.Object(user) for user in post.pings[:100]]
    return {
        "content": content.strip() or None,
        "embeds": embeds_of(post),
        "files": [upload.file() for upload in uploads],
        "view": view_of(post),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        ),
    }


def _pictures(paint: Painter, scene: Scene[Any, Any]) -> list[Upload]:
    return [
        Upload(f"map{index or ''}.png", encode.png(drawing.image), drawing.alt)
        for index, drawing in enumerate(paint(scene)[:MOST_FILES])
    ]


def _animation(paint: Painter, turns: list[Scene[Any, Any]]) -> list[Upload]:
    data = replay.animate((paint(scene)[0].image for scene in turns), MOST_UPLOAD_BYTES)
    return [Upload("replay.gif", data, "The whole round, animated turn by turn.")]


class Composer:
    def __init__(self, host: Host, painters: Mapping[str, Painter]) -> None:
        self._host = host
        self._painters = painters

    async def uploads(self, post: Post) -> list[Upload]:
        """Draws off the event loop. A picture that fails is left out, and the words still go."""
        if post.file:
            return [Upload(post.file[0], post.file[1].encode())]
        if post.picture is None and post.replay is None:
            return []
        try:
            sitting = await self._host.look(post.table)
            paint = self._painters[sitting.game.id]
            if post.picture:
                scene = await scenes.scene(sitting, post.picture)
                return await asyncio.to_thread(_pictures, paint, scene)
            turns = await scenes.replay(sitting, post.replay or 0)
            return await asyncio.to_thread(_animation, paint, turns)
        except Exception:
            log.exception("Table %d: a picture could not be drawn", post.table)
            return []
