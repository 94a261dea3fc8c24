"""`umpire verify`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.errors import fail
from bot.host.record import verify as records
from bot.host.record.export import unzipped
from rules.files import decode
from rules.game import Refusal
from rules.registry import GAMES
from rules.words import counted, listed, one_line


def verify(
    file: Annotated[Path, typer.Argument(help="A record from /export, zipped or not.")],
) -> None:
    """Replay a finished round offline, and check its hashes, every roll and every result.

    Exits with status 1 if the record has been changed, and 2 if it cannot be read or is from a
    newer version.
    """
    try:
        verdict = records.verify(decode(unzipped(file.read_bytes())), GAMES)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except Refusal as refusal:
        fail(f"{file}: {refusal}")
    except records.Mismatch as mismatch:
        fail(f"FAILED. {one_line(str(mismatch), 400)}", 1)
    for line in _findings(verdict):
        typer.echo(line)


def _findings(verdict: records.Verdict) -> Iterator[str]:
    yield f"OK. {verdict.game.title}, round {verdict.round}: the record agrees with itself."
    yield f"{counted(verdict.rolls, 'roll')} checked, {counted(verdict.replayed, 'step')} replayed."
    yield f"Result: {one_line(listed(map(str.title, verdict.winners)), 200) or 'no winner'}."
    yield "Overrides:" if verdict.overrides else "Overrides: none."
    for step in verdict.overrides:
        what = step.what or f"played a GM's order for {listed(map(str.title, step.by_gm))}"
        hidden = f" ({step.edit})" if step.edit and step.edit not in what else ""
        yield f"  turn {step.turn}: {one_line(what + hidden, 400)}"
    yield "Compare these with the channel. Until you do, a made-up or reworded file would pass."
    for seed_hash in verdict.seed_hashes:
        yield f"  seed's hash: {seed_hash}"
    yield f"  last hash:   {verdict.last_hash}"
