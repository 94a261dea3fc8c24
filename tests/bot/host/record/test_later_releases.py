"""A throwaway game in two releases. The second changes all that it may, a rule included."""

import json
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import pytest
from pydantic import BaseModel

from bot.host.people import members
from bot.host.play import orders
from bot.host.record.export import export
from bot.host.record.verify import Mismatch, verify
from bot.host.speak import queries
from rules.game import (
    Choice,
    Event,
    Game,
    Menu,
    Outcome,
    Prompt,
    Reading,
    Refusal,
    Report,
    Resolution,
)
from rules.play import play_round
from rules.registry import GAMES
from tests.forgery import rehashed
from tests.rig import PEOPLE, open_rig

TURNS = 2


@dataclass(frozen=True)
class State:
    turn: int = 1


class Settings(BaseModel):
    pass


class Die(NamedTuple):
    face: int
    cocked: bool = False


@dataclass(frozen=True)
class Cup:
    dice: tuple[Die, ...]


@dataclass(frozen=True, kw_only=True)
class Rolled(Event):
    kind: Literal["rolled"] = "rolled"
    cups: dict[str, Cup]
    remark: str
    reason: str


def roll(state, orders, dice):
    cups = {"red": Cup((Die(dice.roll(6)),))}
    return Resolution(State(state.turn + 1), [Rolled(cups=cups, remark="Ooh.", reason="told to")])


FIRST = Game(
    id="roller",
    title="Roller",
    primer="Roll twice.",
    revision=1,
    seats=("red",),
    min_players=1,
    usual_players=1,
    lasting_secrets=False,
    state_type=State,
    event_type=Rolled,
    settings_type=Settings,
    setup=lambda seats, settings, keepsakes, dice: Resolution(State()),
    prompt=lambda s: Prompt(key=str(s.turn), title="Roll", turn=s.turn, must=("red",), hint=""),
    view=lambda state, seat: state,
    choices=lambda view, text: Menu("Roll?", (Choice("Roll", "roll", final=True),)),
    check=lambda view, text: Reading("roll", "Roll."),
    fallback=lambda view, rng: "roll",
    resolve=roll,
    check_edit=lambda view, text: Reading(text, text),
    edit=lambda state, text, dice: Resolution(state),
    describe=lambda events: Report((), ()),
    status=lambda view: ["Rolling."],
    living=lambda state: ("red",),
    outcome=lambda state: Outcome(("red",)) if state.turn > TURNS else None,
    prose_fields={Rolled: ("remark", "reason")},
    original_fields={Die: ("cocked",)},
)


@dataclass(frozen=True)
class LaterState(State):
    sides: int = 6


class LaterSettings(Settings):
    sides: int = 6


class LaterDie(NamedTuple):
    face: int
    cocked: bool = False
    sides: int = 0


@dataclass(frozen=True)
class LaterCup:
    dice: tuple[LaterDie, ...]
    shakes: list[int] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class LaterRolled(Event):
    kind: Literal["rolled"] = "rolled"
    cups: dict[str, LaterCup]
    remark: str
    why: Literal["", "ordered"] = ""


def roll_later(state, orders, dice):
    cups = {"red": LaterCup((LaterDie(dice.roll(state.sides), sides=state.sides),), [3])}
    event = LaterRolled(cups=cups, remark="Aah.", why="ordered")
    return Resolution(replace(state, turn=state.turn + 1), [event])


LATER = replace(
    FIRST,
    revision=2,
    state_type=LaterState,
    event_type=LaterRolled,
    settings_type=LaterSettings,
    setup=lambda seats, settings, keepsakes, dice: Resolution(LaterState(sides=settings.sides)),
    resolve=roll_later,
    rulebook=lambda settings, view: {"dice": f"Roll a d{settings.sides}."},
    amend=lambda settings: settings.model_copy(update={"sides": 8}),
    prose_fields={LaterRolled: ("remark", "reason")},
    original_fields={LaterDie: ("cocked",)},
)


async def play(rig, turns):
    for _ in range(turns):
        await rig.act(orders.give, PEOPLE["red"], "roll")


@pytest.fixture
async def records(tmp_path, monkeypatch):
    """Three rounds at one table: before the upgrade, across it, and after it."""
    monkeypatch.setitem(GAMES, "roller", FIRST)
    async with open_rig(tmp_path / "umpire.db") as rig:
        await rig.open("roller")
        await rig.act(members.join, PEOPLE["red"], "red")
        await play(rig, TURNS)
        await rig.gm("start")
        await play(rig, 1)
    monkeypatch.setitem(GAMES, "roller", LATER)
    async with open_rig(tmp_path / "umpire.db") as rig:
        await play(rig, TURNS - 1)
        await rig.gm("start")
        await play(rig, TURNS)
        return [(await rig.act(export, number)).file[1] for number in (1, 2, 3)]


def turns_of(data):
    return [step for step in data["steps"] if step["kind"] == "turn"]


def test_only_a_round_that_starts_after_the_upgrade_has_the_changed_rule(records):
    dice = [[turn["rolls"][0][:2] for turn in turns_of(json.loads(text))] for text in records]

    assert dice == [["d6", "d6"], ["d6", "d6"], ["d8", "d8"]]


def test_the_later_release_replays_every_round_in_full(records):
    assert [verify(text, {"roller": LATER}).replayed for text in records] == [TURNS + 1] * 3


def test_the_first_release_refuses_later_records_as_newer(records):
    assert verify(records[0], {"roller": FIRST}).replayed == TURNS + 1
    for text in records[1:]:
        with pytest.raises(Refusal, match="newer version"):
            verify(text, {"roller": FIRST})


@pytest.mark.parametrize(
    ("number", "forge"),
    [
        (0, lambda event: event["cups"]["red"]["dice"][0].pop()),
        (0, lambda event: event["cups"]["red"]["dice"].clear()),
        (0, lambda event: event["cups"].clear()),
        (0, lambda event: event["cups"]["red"].update(shakes=[])),
        (2, lambda event: event["cups"]["red"]["dice"][0].append(1)),
        (2, lambda event: event.update(why="")),
    ],
)
def test_the_later_release_still_catches_a_forged_fact(records, number, forge):
    data = json.loads(records[number])
    forge(turns_of(data)[0]["events"][0])

    with pytest.raises(Mismatch, match="another result"):
        verify(json.dumps(rehashed(data)), {"roller": LATER})


def test_a_record_cannot_claim_the_other_rule(records):
    data = json.loads(records[2])
    del data["steps"][0]["rules"]

    with pytest.raises(Mismatch, match="another result"):
        verify(json.dumps(rehashed(data)), {"roller": LATER})


async def test_the_rulebook_and_simulations_have_the_changed_rule(tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES, "roller", LATER)
    async with open_rig(tmp_path / "umpire.db") as rig:
        await rig.open("roller")
        assert (await rig.act(queries.rules, "dice")).text == "Roll a d8."
    assert queries.usual_rules(LATER, "dice") == "Roll a d8."
    assert next(play_round(LATER, {"red": "random"}, LaterSettings(), "")).result.state.sides == 8
