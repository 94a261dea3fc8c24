"""A finished round as a JSON file that a person can read and `verify` can check."""

import json
from typing import Any

from bot.host.posts import Post
from bot.host.sitting import Sitting
from rules.game import Refusal

FORMAT = "umpire-record"
VERSION = 1


def export(sitting: Sitting, number: int | None) -> Post:
    table = sitting.table
    finished = sitting.round.number - (table.phase == "playing")
    number = finished if number is None else number
    if table.phase == "playing" and number in (0, finished + 1):
        raise Refusal("A record shows every secret, so a round in play has none until it ends.")
    if not 1 <= number <= finished:
        raise Refusal(f"There is no finished round {number}. Choose from 1 to {finished}.")
    entries = sitting.services.store.history.steps_of_round(table.id, number)
    steps = [json.loads(entry) for entry in entries]
    head = {"format": FORMAT, "version": VERSION, "game": table.game, "round": number}
    return sitting.post(
        f"The record of round {number}. `umpire verify` checks every roll and result in it.",
        file=(f"{table.game}-round-{number}.json", _written(head, steps)),
    )


def _written(head: dict[str, Any], steps: list[dict[str, Any]]) -> str:
    """A line for each field, event and line of the report, where `indent` gives one a number."""

    def flat(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    def field(name: str, value: Any) -> str:
        if name not in ("events", "report"):
            return f'      "{name}": {flat(value)}'
        items = ",\n".join(f"        {flat(item)}" for item in value)
        return f'      "{name}": [\n{items}\n      ]'

    blocks = ("    {\n" + ",\n".join(field(*item) for item in s.items()) + "\n    }" for s in steps)
    top = "".join(f'  "{name}": {flat(value)},\n' for name, value in head.items())
    return "{\n" + top + '  "steps": [\n' + ",\n".join(blocks) + "\n  ]\n}\n"
