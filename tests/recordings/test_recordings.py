"""What each release played and read, this one must play and read alike."""

import json
from functools import cache

import pytest

from bot.host.record.verify import verify
from rules import codec
from rules.game import Refusal
from rules.registry import GAMES
from tests.recordings import features, files
from tests.recordings.rehearsal import is_instance

FOLDERS = sorted(path.parent for path in files.HERE.glob(f"*/*/{files.CORPUS}"))
ROUNDS = [path for folder in FOLDERS for path in sorted(folder.glob("round-*"))]

NEVER_REACHED = {
    # Only a scope or a silencer can be installed.
    "snipr": [r"installed\.item=(bullet|decoy|flare|grenade)"],
    # An event holds a step only if it is played, declared or skipped, which few verbs can be.
    "attack": [r"(note|shown)\.step\.verb=.*"],
}


def named(path):
    return str(path.relative_to(files.HERE))


class Recording:
    def __init__(self, folder):
        self.game = GAMES[folder.name]
        self.corpus = json.loads(files.read(folder / files.CORPUS))
        self.records = files.rounds_in(folder)
        self.rounds = {name: files.played_steps(text) for name, text in self.records.items()}
        self.steps = [step for steps in self.rounds.values() for step in steps]
        self.positions = cache(lambda name: files.positions(self.game, self.rounds[name]))

    def state(self, entry):
        return self.positions(entry["round"])[entry["step"]]


@pytest.fixture(scope="module", params=FOLDERS, ids=named)
def recording(request):
    return Recording(request.param)


def reading_of(check, view, typed, flag):
    try:
        reading = check(view, typed)
    except Refusal as refusal:
        return f"refused: {refusal}"
    return reading.text, getattr(reading, flag)


def test_every_game_of_the_first_release_is_recorded():
    first = {folder.name for folder in FOLDERS if folder.parent.name == "1.0.0"}
    assert first == {"arena", "snipr", "airsoft", "attack"}


@pytest.mark.parametrize("path", ROUNDS, ids=named)
def test_a_round_replays_in_full(path):
    record = files.read(path)

    assert verify(record, GAMES).replayed == len(files.played_steps(record))


def test_the_rounds_hold_every_kind_of_event(recording):
    wanted = recording.corpus["kinds_of_event"]
    events = [event for step in recording.steps for event in step.get("events", [])]
    missing = features.missing(wanted, features.shown(events, features.paths(wanted)))

    excused = NEVER_REACHED.get(recording.game.id, [])
    assert [label for label in missing if features.missing(excused, [label]) == excused] == []


def test_the_rounds_hold_every_kind_of_edit(recording):
    edits = {step["edit"] for step in recording.steps if step["kind"] == "edit"}
    kinds = recording.corpus["kinds_of_edit"]

    assert [kind for kind in kinds if not any(is_instance(edit, kind) for edit in edits)] == []


def test_the_rounds_alter_every_setting(recording):
    altered = {name for step in recording.steps for name in step.get("rules", {})}

    assert altered == set(recording.corpus["alterations"][0]["whole"])


def test_the_rounds_hold_both_kinds_of_undo(recording):
    steps = [step for text in recording.records.values() for step in json.loads(text)["steps"]]
    undos = " ".join(step["what"] for step in steps if step["kind"] == "undo")

    assert "the same orders and dice" in undos
    assert "new orders and new dice" in undos


@pytest.mark.parametrize("name", ["arena", "airsoft", "attack"])
def test_the_first_release_has_orders_played_at_once(name):
    assert any(step.get("at_once") for step in Recording(files.HERE / "1.0.0" / name).steps)


def test_the_first_release_has_kept_cards_brought_and_forgotten():
    def brings_and_forgets(setup, *steps):
        orders = " ".join(order for step in steps for order in step.get("orders", {}).values())
        kept = setup.get("keepsakes", {}).get("red", "")
        return "Spork" in kept and "forget Spork" in orders and '"Custard Pie"' in orders

    rounds = Recording(files.HERE / "1.0.0" / "attack").rounds
    assert any(brings_and_forgets(*steps) for steps in rounds.values())


def test_orders_and_edits_that_were_played_read_as_themselves(recording):
    game = recording.game
    for name, steps in recording.rounds.items():
        for step in steps[1:]:
            state = recording.positions(name)[step["parent"]]
            if "edit" in step:
                assert game.check_edit(game.view(state, None), step["edit"]).text == step["edit"]
            for seat, text in step.get("orders", {}).items():
                reading = reading_of(game.check, game.view(state, seat), text, "at_once")
                assert reading == (text, step.get("at_once", False)), (name, step["step"])


@pytest.mark.parametrize(
    ("part", "reader", "flag"), [("orders", "check", "at_once"), ("edits", "check_edit", "secret")]
)
def test_typed_text_reads_as_it_did(recording, part, reader, flag):
    game, entries = recording.game, recording.corpus[part]
    misread = []
    for entry in entries:
        view = game.view(recording.state(entry), entry.get("seat"))
        reading = reading_of(getattr(game, reader), view, entry["typed"], flag)
        if reading != (entry["text"], entry[flag]):
            misread.append((entry, reading))

    assert entries
    assert misread == []


def test_typed_alterations_give_the_same_settings(recording):
    game = recording.game
    for entry in recording.corpus["alterations"]:
        rules = game.settings_type()
        for text in entry["typed"]:
            rules = game.alter(rules, text)

        assert rules == game.settings_type.model_validate(entry["stored"]), entry["typed"]


def test_no_setting_has_a_new_default(recording):
    """Settings are stored without their defaults, so a new one would change every old round."""
    for entry in recording.corpus["alterations"]:
        rules = recording.game.settings_type.model_validate(entry["stored"])

        assert list(files.lost(entry["whole"], rules.model_dump(mode="json"))) == []


def test_the_replay_passes_through_the_stored_positions(recording):
    for entry in recording.corpus["snapshots"]:
        state = json.loads(codec.dump_state(recording.game, recording.state(entry)))

        assert list(files.lost(entry["state"], state)) == [], (entry["round"], entry["step"])


def test_a_game_that_stores_something_new_has_a_new_revision(recording):
    """Or the recorded release would call today's records forged, and not newer."""
    game = recording.game

    def size(value):
        inner = list(value.values()) if isinstance(value, dict) else value
        return sum(map(size, inner)) if isinstance(inner, list) else 1

    def has_grown(name, step):
        result = files.play(game, recording.positions(name).get(step.get("parent")), step)
        return size(json.loads(codec.dump_events(game, result.events))) > size(
            step.get("events", [])
        )

    if game.revision == recording.steps[0]["revision"]:
        assert set(features.declared(game)) <= set(recording.corpus["kinds_of_event"])
        assert {*game.settings_type.model_fields} == {*recording.corpus["alterations"][0]["whole"]}
        assert not any(
            has_grown(name, s) for name, steps in recording.rounds.items() for s in steps
        )
    assert game.revision >= recording.steps[0]["revision"]


def test_a_stored_position_loads_and_plays_on_alike(recording):
    game = recording.game
    for entry in recording.corpus["snapshots"]:
        loaded = codec.load_state(game, json.dumps(entry["state"]))
        for step in recording.rounds[entry["round"]]:
            if step.get("parent") == entry["step"]:
                resumed = files.play(game, loaded, step)
                replayed = files.play(game, recording.state(entry), step)
                assert [*resumed.events] == [*replayed.events], (entry["round"], step["step"])
