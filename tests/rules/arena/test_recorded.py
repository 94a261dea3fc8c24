"""A recorded round, so that nothing that is stored or exported changes by accident.

After a change made on purpose, raise `GAME.revision` and record the same orders again with
`python -m tests.rules.arena.test_recorded`. States and events already stored must still load.
"""

import json
from pathlib import Path
from typing import get_args

from rules import codec
from rules.arena import GAME
from rules.dice import Dice

FILE = Path(__file__).with_name("recorded.jsonl")


def recorded():
    return [json.loads(line) for line in FILE.read_text("utf-8").splitlines()]


def replayed(steps):
    state = None
    for number, step in enumerate(steps):
        dice, fresh = Dice(b"recorded", number), dict(step)
        if "settings" in step:
            result = GAME.setup(GAME.seats, GAME.settings_type(**step["settings"]), {}, dice)
            fresh["revision"] = GAME.revision
        elif "edit" in step:
            result = GAME.edit(state, step["edit"], dice)
        else:
            for seat, order in step["orders"].items():
                assert GAME.check(GAME.view(state, seat), order).text == order
            result = GAME.resolve(state, step["orders"], dice)
        state = result.state
        fresh["events"] = json.loads(codec.dump_events(GAME, result.events))
        if "state" in step:
            fresh["state"] = json.loads(codec.dump_state(GAME, state))
        yield fresh


def test_the_recorded_orders_give_the_recorded_events_and_states():
    steps = recorded()
    for step, fresh in zip(steps, replayed(steps), strict=True):
        assert fresh == step


def test_the_recording_loads_and_has_every_kind_of_event():
    steps = recorded()
    events = [e for step in steps for e in codec.load_events(GAME, json.dumps(step["events"]))]
    assert set(map(type, events)) == set(get_args(GAME.event_type))
    states = [
        codec.load_state(GAME, json.dumps(step["state"])) for step in steps if "state" in step
    ]
    assert any(state.rockets and state.grenades for state in states)
    assert states[-1].outcome


if __name__ == "__main__":
    lines = [json.dumps(step, separators=(",", ":")) for step in replayed(recorded())]
    FILE.write_text("\n".join(lines) + "\n", "utf-8")
