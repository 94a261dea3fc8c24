"""One clear line in place of a traceback."""

from typing import NoReturn

import typer
from pydantic import ValidationError

from bot.settings import Settings, load_settings
from rules.game import AnyGame, Refusal
from rules.registry import GAMES
from rules.words import listed, quote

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


def game_or_fail(name: str) -> AnyGame:
    if (key := name.strip().lower()) not in GAMES:
        fail(f"There is no game {quote(name)}. Use {listed(GAMES, 'or')}.")
    return GAMES[key]
