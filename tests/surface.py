"""Every command that a person can type, with its options."""

from discord import app_commands
from typer.main import get_command

from bot.cli import app
from bot.settings import Settings


def slash_commands(bot):
    """Options that can be left out are in brackets."""
    return {
        f"/{command.qualified_name}": [
            option.display_name if option.required else f"[{option.display_name}]"
            for option in command.parameters
        ]
        for command in bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }


def _options(command):
    return [
        name if name.startswith("-") else name.upper()
        for option in command.params
        for name in (*option.opts, *option.secondary_opts)
    ]


def shell_commands():
    top = get_command(app)
    below = {f"umpire {name}": _options(command) for name, command in top.commands.items()}
    return {"umpire": _options(top), **below}


def settings():
    return [name.upper() for name in Settings.model_fields]
