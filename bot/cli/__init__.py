"""The `umpire` command."""

from importlib.metadata import version
from typing import Annotated

import typer

from bot.cli.backup import backup
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.resolve import resolve
from bot.cli.run import run
from bot.cli.simulate import simulate
from bot.cli.verify import verify

# Locals in a traceback could include the token.
app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
for command in (run, demo, doctor, backup, resolve, verify, simulate):
    app.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"umpire {version('umpire-bot')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A Discord bot that referees play-by-post games."""


def main() -> None:
    app(prog_name="umpire")
