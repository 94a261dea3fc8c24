"""The recorder runs once a release, so this keeps it working in between."""

import pytest

from bot.host.record.verify import verify
from rules.registry import GAMES
from tests.recordings import files
from tests.recordings.record import perform, script_for
from tests.recordings.rehearsal import Rehearsal
from tests.rig import open_rig

MOVES = 8


@pytest.mark.parametrize("name", [path.name for path in sorted((files.HERE / "1.0.0").iterdir())])
async def test_the_host_plays_a_rehearsed_round_to_a_record(name, tmp_path):
    script = script_for(GAMES[name])
    scenario = {**script["scenario"][0], "moves": MOVES}
    rehearsed = Rehearsal(GAMES[name], script, scenario, "seed").run()
    async with open_rig(tmp_path / "umpire.db") as rig:
        record = await perform(rig, rehearsed, MOVES)

    actions = [action for move in rehearsed.moves[:MOVES] for action in move.actions]
    played = [step["orders"] for step in files.played_steps(record) if "orders" in step]
    assert played[0] == actions[0][1]
    assert verify(record, GAMES).replayed >= len(played) > 1
