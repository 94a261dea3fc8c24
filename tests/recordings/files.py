"""Where a release's recordings are, and the positions that they pass through."""

import json
import lzma
from pathlib import Path

from rules.dice import Dice

HERE = Path(__file__).parent
CORPUS = "corpus.json.xz"


def read(path):
    return lzma.decompress(path.read_bytes()).decode()


def write(path, text):
    path.write_bytes(lzma.compress(text.encode()))


def rounds_in(folder):
    return {path.name.split(".")[0]: read(path) for path in sorted(folder.glob("round-*"))}


def played_steps(record):
    """The steps that give a position, undone or not, each with the seed of its dice."""
    steps = json.loads(record)["steps"]
    return [
        {**step, "seed": steps[-1]["seeds"][step.get("seed", 0)]}
        for step in steps
        if step["kind"] in ("setup", "turn", "edit")
    ]


def play(game, state, step):
    dice = Dice(step["seed"].encode(), step["resolution"])
    if step["kind"] == "setup":
        rules = game.settings_type.model_validate(step.get("rules", {}))
        return game.setup(step["seats"], rules, step.get("keepsakes", {}), dice)
    if step["kind"] == "edit":
        return game.edit(state, step["edit"], dice)
    return game.resolve(state, step["orders"], dice)


def positions(game, steps):
    """The state after each step, by its number."""
    states = {}
    for step in steps:
        states[step["step"]] = play(game, states.get(step.get("parent")), step).state
    return states


def lost(stored, today, path=""):
    """Where today's JSON differs from what was stored. It may have more fields, at any depth."""
    if stored == today:
        return
    if isinstance(stored, dict) and isinstance(today, dict):
        for name, value in stored.items():
            yield from lost(value, today.get(name, "(gone)"), f"{path}.{name}")
    elif isinstance(stored, list) and isinstance(today, list) and len(stored) == len(today):
        for index, pair in enumerate(zip(stored, today, strict=True)):
            yield from lost(*pair, f"{path}[{index}]")
    else:
        yield f"{path}: {stored!r} is now {today!r}"
