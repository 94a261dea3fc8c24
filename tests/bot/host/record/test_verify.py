"""`verify` on the first release's records, as forgers and later releases would meet them."""

import json
from copy import deepcopy
from dataclasses import replace

import pytest

from bot.host.record.comparison import first_difference
from bot.host.record.verify import Mismatch, verify
from rules.game import Refusal
from rules.registry import GAMES
from tests.forgery import rehashed
from tests.recordings import files

FIRST = files.HERE / "1.0.0"
# Listed here as well, so that a game cannot pass by calling a fact prose.
PROSE = {
    "arena": {"skipped.reason", "edited.meaning"},
    "snipr": {"edited.change"},
    "airsoft": {"fizzled.reason", "applied.effect", "gained.effect", "edited.meaning"},
    "attack": {"note.text", "shown.card.effects", "shown.card.text", "shown.card.flavour"},
}


def checked(data, games=GAMES):
    return verify(json.dumps(data), games)


def first_with(name, wanted):
    """A record, and its first step that is `wanted`."""
    records = map(json.loads, files.rounds_in(FIRST / name).values())
    return next((data, step) for data in records for step in data["steps"] if wanted(step))


def places(holder, path):
    """Each value at any depth, as its holder, its key there, and the names that lead to it."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        inner = f"{path}.{key}" if isinstance(holder, dict) else path
        yield holder, key, inner
        if isinstance(value, dict | list):
            yield from places(value, inner)


def change(holder, key):
    value = holder[key]
    holder[key] = value + 1 if isinstance(value, int) else f"{value}!"


def delete(holder, key):
    del holder[key]


def add_beside(holder, key):
    holder.update(forged=1) if isinstance(holder, dict) else holder.append(holder[key])


def one_of_each_shape(name):
    """Stored events, each with the event that the replay gives for it."""
    game, shapes = GAMES[name], {}
    for record in files.rounds_in(FIRST / name).values():
        states = {}
        for step in files.played_steps(record):
            result = files.play(game, states.get(step.get("parent")), step)
            states[step["step"]] = result.state
            for stored, event in zip(step.get("events", []), result.events, strict=True):
                shape = {(path, type(held[key])) for held, key, path in places(stored, "")}
                shapes.setdefault((stored["kind"], frozenset(shape)), (stored, event))
    return shapes.values()


@pytest.mark.parametrize("name", PROSE)
def test_every_fact_and_no_prose_is_compared(name):
    unnoticed, noticed = set(), set()
    for stored, event in one_of_each_shape(name):
        for index, (*_, path) in enumerate(places(stored, stored["kind"])):
            for forge in (change, delete, add_beside):
                forged = deepcopy(stored)
                holder, key, _ = list(places(forged, ""))[index]
                forge(holder, key)
                if not first_difference(GAMES[name], [forged], [event]):
                    unnoticed.add(path)
                elif forge is not add_beside:
                    noticed.add(path)

    assert unnoticed == PROSE[name]
    assert not noticed & PROSE[name]


def test_reworded_prose_fails_its_hash_or_changes_the_last_hash():
    data, step = first_with("snipr", lambda step: "change" in step.get("events", [{}])[0])
    posted = checked(data).last_hash
    step["events"][0]["change"] = "Nothing to see here."

    with pytest.raises(Mismatch, match="does not match its hash"):
        checked(data)
    assert checked(rehashed(data)).last_hash != posted


def test_a_deleted_fact_fails_by_name_though_the_hashes_agree():
    data, step = first_with("arena", lambda s: any(e.get("killer") for e in s.get("events", [])))
    del next(event for event in step["events"] if event.get("killer"))["killer"]

    with pytest.raises(Mismatch, match=f"step {step['step']}.*`killer`"):
        checked(rehashed(data))


@pytest.mark.parametrize("revision", [0, 1])
def test_an_old_record_replays_in_full_under_a_later_revision(revision):
    later = {"arena": replace(GAMES["arena"], revision=99)}
    data, step = first_with("arena", lambda step: step.get("turn") == 2 and "orders" in step)
    step["revision"] = revision

    assert checked(rehashed(data), later).replayed == len(files.played_steps(json.dumps(data)))
    step["events"].pop()
    with pytest.raises(Mismatch, match="the number of events"):
        checked(rehashed(data), later)


def test_one_step_of_a_newer_revision_refuses_the_record():
    data, step = first_with("arena", lambda step: step["kind"] == "edit")
    step["revision"] = GAMES["arena"].revision + 1

    with pytest.raises(Refusal, match="newer version"):
        checked(rehashed(data))


@pytest.mark.parametrize(
    ("kind", "forged", "problem"),
    [
        ("turn", {"turn": 77}, "it was turn 0"),
        ("turn", {"at_once": True}, "not one order that acts at once"),
        ("turn", {"kind": "setup"}, "already begun"),
        ("undo", {"parent": 999}, "does not go back"),
    ],
)
def test_a_step_cannot_claim_another_place_in_the_round(kind, forged, problem):
    data, step = first_with("arena", lambda step: step["kind"] == kind)
    step.update(forged)

    with pytest.raises(Mismatch, match=problem):
        checked(rehashed(data))


def test_the_set_up_cannot_be_undone():
    data, setup = first_with("arena", lambda step: True)
    undo = {"step": 999, "kind": "undo", "time": setup["time"], "undoes": [setup["step"]]}
    data["steps"][1:-1] = [undo]

    with pytest.raises(Mismatch, match="does not go back"):
        checked(rehashed(data))


def test_nothing_is_played_after_the_round_is_won():
    data, _ = first_with("snipr", lambda step: True)
    last = files.played_steps(json.dumps(data))[-1]
    more = {"step": 999, "parent": last["step"], "resolution": last["resolution"] + 1}
    data["steps"].insert(-1, {**more, "kind": "edit", "time": last["time"], "edit": "kill red"})

    with pytest.raises(Mismatch, match="the round was over"):
        checked(rehashed(data))
