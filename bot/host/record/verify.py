"""Checking a record offline: its hashes, every roll and every result."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from bot.host.model.steps import OVERRIDES, Step, chained, seed_hash, written_rolls
from bot.host.record import comparison
from bot.host.record.export import FORMAT, VERSION
from rules.dice import Dice
from rules.files import validated
from rules.game import AnyGame, Refusal, Resolution

_ROLL = re.compile(r"d([1-9][0-9]{0,8})=[0-9]+")
_NEWER = "This record is from a newer version of Umpire. Update Umpire."


class Mismatch(Exception):
    """The record does not agree with itself."""

    def __init__(self, step: Step, problem: str) -> None:
        title = f"{step.title}, " if step.title and step.title != f"Turn {step.turn}" else ""
        super().__init__(f"Turn {step.turn} ({title}step {step.step}): {problem}")


class _Head(BaseModel):
    game: str
    round: int
    steps: list[Step]


@dataclass
class Verdict:
    game: AnyGame
    round: int
    last_hash: str
    winners: list[str]
    seed_hashes: list[str] = field(default_factory=list)
    rolls: int = 0
    replayed: int = 0
    overrides: list[Step] = field(default_factory=list)


def verify(text: str, games: Mapping[str, AnyGame]) -> Verdict:
    """Raises Refusal for a file that it cannot judge, and Mismatch for a changed record."""
    data = _parse(text)
    head = validated(_Head, data)
    if head.game not in games:
        raise Refusal(f"This record is of a game that I do not have, {head.game!r}.")
    steps = head.steps
    if not steps or steps[0].kind != "setup" or steps[-1].kind != "end":
        raise Refusal("This record does not run from a set-up to an end. Export it again.")
    if any(step.revision > games[head.game].revision for step in steps):
        raise Refusal(_NEWER)
    verdict = Verdict(games[head.game], head.round, steps[-1].hash, steps[-1].winners)
    verdict.overrides = [step for step in steps if step.kind in OVERRIDES or step.by_gm]
    checker = _Checker(verdict, steps[-1].seeds)
    previous = ""
    for step, entry in zip(steps, data["steps"], strict=True):
        checker.check(step)
        previous = chained(previous, entry)
        if previous != step.hash:
            raise Mismatch(step, "it does not match its hash, so it has been changed.")
    return verdict


def _parse(text: str) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"This is not a whole JSON file ({error}). Export it again.") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal("This is not an Umpire record. `/export` gives one.")
    if data.get("version") not in range(1, VERSION + 1):
        raise Refusal(_NEWER)
    return data


class _Checker:
    def __init__(self, verdict: Verdict, seeds: list[str]) -> None:
        self._verdict = verdict
        self._game = verdict.game
        self._seeds = seeds
        self._played: dict[int, Step] = {}
        self._states: dict[int, Any] = {}
        self._undone: dict[int, Step] = {}
        """By resolution number, which a redo may use again."""
        self._position = self._resolutions = 0

    def check(self, step: Step) -> None:
        if step.kind == "setup" and self._played:
            raise Mismatch(step, "it sets up a round that has already begun.")
        if step.seed_hash or step.kind == "setup":
            self._check_seed(step)
        if step.kind == "undo":
            self._undo(step)
        elif step.kind == "end":
            self._check_winners(step)
        elif step.kind != "override":
            if step.parent != self._position:
                raise Mismatch(step, "it does not follow from the step before it.")
            self._check_numbering(step)
            self._check_rolls(step)
            self._replay(step)
            self._played[step.step], self._position = step, step.step

    def _check_seed(self, step: Step) -> None:
        hashes = self._verdict.seed_hashes
        if len(hashes) >= len(self._seeds) or seed_hash(self._seeds[len(hashes)]) != step.seed_hash:
            raise Mismatch(step, "the seed is not the one whose hash was posted.")
        hashes.append(step.seed_hash)

    def _undo(self, step: Step) -> None:
        for number in step.undoes:
            if number != self._position or number not in self._played:
                raise Mismatch(step, "it undoes a step that was not the latest.")
            undone = self._played[number]
            self._undone[undone.resolution], self._position = undone, undone.parent
        if step.parent != self._position or self._position not in self._states:
            raise Mismatch(step, "it does not go back to the position before what it undoes.")

    def _check_numbering(self, step: Step) -> None:
        """A host that could skip or repeat numbers could shop around for dice."""
        latest_seed = len(self._verdict.seed_hashes) - 1
        if (step.seed, step.resolution) == (latest_seed, self._resolutions + 1):
            self._resolutions += 1
            return
        first = self._undone.pop(step.resolution, None)
        if not first or first.seed != step.seed or not step.orders.items() <= first.orders.items():
            raise Mismatch(step, "its dice are out of sequence.")

    def _dice(self, step: Step) -> Dice:
        return Dice(self._seeds[step.seed].encode(), step.resolution)

    def _check_rolls(self, step: Step) -> None:
        dice = self._dice(step)
        for index, roll in enumerate(step.rolls, 1):
            match = _ROLL.fullmatch(roll)
            true = match and f"d{match[1]}={dice.roll(int(match[1]))}"
            if true != roll:
                raise Mismatch(step, f"roll {index} is given as {roll}, but the seed says {true}.")
        self._verdict.rolls += len(step.rolls)

    def _replay(self, step: Step) -> None:
        dice = self._dice(step)
        try:
            result = self._resolve(step, dice)
        except Exception as error:  # A changed file can hand the game anything at all.
            raise Mismatch(step, f"it cannot be played as written: {error}") from None
        if written_rolls(dice.rolls) != step.rolls:
            raise Mismatch(step, "playing it again gives another result: see the rolls.")
        if where := comparison.first_difference(self._game, step.events, result.events):
            raise Mismatch(step, f"playing it again gives another result: see {where}.")
        self._states[step.step] = result.state
        self._verdict.replayed += 1

    def _resolve(self, step: Step, dice: Dice) -> Resolution[Any, Any]:
        game = self._game
        if step.kind == "setup":
            rules = game.settings_type.model_validate(step.rules)
            return game.setup(step.seats, rules, step.keepsakes, dice)
        state = self._states[step.parent]
        if game.outcome(state):
            raise Refusal("the round was over.")
        prompt = game.prompt(state)
        if step.turn != prompt.turn:
            raise Refusal(f"it was turn {prompt.turn}.")
        # The forgiving readers only vouch that the stored text was legal. That text is replayed.
        if step.kind == "edit":
            game.check_edit(game.view(state, None), step.edit)
            return game.edit(state, step.edit, dice)
        if not step.at_once and set(step.orders) != set(prompt.must):
            raise Refusal("its orders are not from the seats that had to decide.")
        readings = [game.check(game.view(state, seat), text) for seat, text in step.orders.items()]
        if step.at_once and [reading.at_once for reading in readings] != [True]:
            raise Refusal("it is not one order that acts at once.")
        return game.resolve(state, step.orders, dice)

    def _check_winners(self, step: Step) -> None:
        outcome = self._game.outcome(self._states[self._position])
        if step.winners != (list(outcome.winners) if outcome else []):
            raise Mismatch(step, "its winners are not those of the last position.")
