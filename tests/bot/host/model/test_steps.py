import json

import pytest

from bot.host.model.steps import compact


@pytest.mark.parametrize("count", [0, 1, 200, 201, 1000])
@pytest.mark.parametrize("sort_keys", [False, True])
def test_a_long_step_is_written_in_pieces_to_the_same_text(count, sort_keys):
    entry = {
        "turn": 3,
        "events": [{"z": [n], "é": None} for n in range(count)],
        "at": {"b": 1, "a": 2},
    }

    whole = json.dumps(entry, sort_keys=sort_keys, separators=(",", ":"))
    assert compact(entry, sort_keys=sort_keys) == whole
