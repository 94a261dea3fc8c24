"""One clear line in place of a traceback."""

from typing import NoReturn

import typer
from pydantic import ValidationError

from bot.settings import Settings, load_settings
from rules.game import Refusal

BAD_INPUT = 2


def fail(message: str, status: int = BAD_INPUT) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)


def settings_or_fail() -> Settings:
    try:
        return load_settings()
    except ValidationError as error:
        problem = error.errors()[0]
        fail(f"{str(problem['loc'][0]).upper()}: {problem['msg']}. See .env.example.")
    except (OSError, Refusal) as error:
        fail(f"Cannot read .env: {error}")
