"""Finds a few short rounds that show as much of a game as possible, without the host."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from rules import codec
from rules.dice import Dice
from rules.game import Refusal
from rules.play import computer_order, levels, random_order
from tests.recordings import features

# Counted in moves, so that greed prefers one longer round to many set-ups.
COST_OF_A_ROUND = 15


@dataclass
class Move:
    """`actions` are a GM's verbs with their text, and "orders" with an order for each seat."""

    actions: list
    labels: set = field(default_factory=set)


class Rehearsal:
    """One round of a scenario, on the dice that the host will roll for the same moves."""

    def __init__(self, game, script, scenario, seed):
        self.game, self.script, self.scenario, self.seed = game, script, scenario, seed
        self.rng = Random(seed)
        self.seats = game.seats[: scenario["players"]]
        self.named = features.paths([*features.declared(game), *script["wanted"], *script["vary"]])
        self.words = {"seat": self.seats, **script["words"], **scenario.get("words", {})}
        self.state = None
        self.resolutions = 0
        self.moves = []

    def run(self):
        game, scenario = self.game, self.scenario
        rules = game.settings_type()
        for text in scenario["alter"]:
            rules = game.alter(rules, text)
        kept = {seat: "\n".join(lines) for seat, lines in scenario.get("keepsakes", {}).items()}
        self._keep(
            [],
            game.setup(self.seats, game.amend(rules), kept, self._dice()),
            f"in {scenario['name']}",
        )
        for move in scenario.get("opening", []):
            self._as_scripted(move)
        while not game.outcome(self.state) and len(self.moves) < scenario.get("moves", 60):
            with suppress(Refusal):
                self._improvise()
        return self

    def _as_scripted(self, move):
        """An edit, or orders by seat. "anyone" is whoever must answer, as the dice decide that."""
        if isinstance(move, str):
            self._edit(move)
        elif "anyone" in move:
            self._orders(dict.fromkeys(self.game.prompt(self.state).must, move["anyone"]))
        else:
            self._orders(move)
        self.moves[-1].labels.add(f"move {len(self.moves)} of {self.scenario['name']}")

    def _dice(self):
        self.resolutions += 1
        return Dice(self.seed.encode(), self.resolutions)

    def _keep(self, actions, result, *labels):
        events = json.loads(codec.dump_events(self.game, result.events))
        self.moves.append(Move(actions, {*features.shown(events, self.named), *labels}))
        self.state = result.state

    def _improvise(self):
        rng, prompt = self.rng, self.game.prompt(self.state)
        if rng.random() < self.scenario.get("editing", 0.15):
            return self._edit(self._fitting_edit())
        if prompt.may and rng.random() < 0.25:
            seat = rng.choice(prompt.may)
            has_menu = self.game.choices(self.game.view(self.state, seat), "").choices
            if has_menu and (reading := self._reading(seat, "random")).at_once:
                return self._orders({seat: reading.text})
        orders = {}
        for seat in prompt.must:
            reading = self._reading(
                seat, rng.choice(self.scenario.get("levels", levels(self.game)))
            )
            if reading.at_once:
                return self._orders({seat: reading.text})
            orders[seat] = reading.text
        return self._orders(orders, undo=rng.choice(["same", "new", *[None] * 38]))

    def _fill(self, template):
        def word(match):
            if match[1] == "cell":
                return f"{self.rng.choice('ABCDEF')}{self.rng.randint(1, 6)}"
            return self.rng.choice(self.words[match[1]])

        return re.sub(r"\{(\w+)\}", word, template)

    def _reading(self, seat, level):
        game, rng, view = self.game, self.rng, self.game.view(self.state, seat)
        typed = self.scenario.get("orders", [])
        for _ in range(4 * bool(typed)):
            with suppress(Refusal):
                return game.check(view, self._fill(rng.choice(typed)))
        if level == "random":
            return game.check(view, random_order(game, view, rng))
        return game.check(view, computer_order(game, level, view, rng))

    def _fitting_edit(self):
        template = self.rng.choice(self.scenario.get("edits", self.script["edits"]))
        for _ in range(12):
            with suppress(Refusal):
                return self.game.check_edit(
                    self.game.view(self.state, None), self._fill(template)
                ).text
        raise Refusal(template)

    def _edit(self, typed):
        game, before = self.game, self.state
        text = game.check_edit(game.view(before, None), typed).text
        self._keep([("set", text)], game.edit(before, text, self._dice()), *self._edit_labels(text))
        if "opening" not in self.scenario and self.rng.random() < 0.05:
            self._undo(before, "an edit")

    def _edit_labels(self, text):
        return [f"edit={each}" for each in self.script["edits"] if is_instance(text, each)]

    def _orders(self, typed, undo=None):
        game, before = self.game, self.state
        readings = {seat: game.check(game.view(before, seat), typed[seat]) for seat in typed}
        if any(reading.off_record for reading in readings.values()):
            raise Refusal("The host would not play that.")
        orders = {seat: reading.text for seat, reading in readings.items()}
        labels = [
            f"{'at once' if reading.at_once else 'order'}={part.split()[0]}"
            for reading in readings.values()
            for part in reading.text.split("; ")
        ]
        self._keep([("orders", orders)], game.resolve(before, orders, self._dice()), *labels)
        if undo == "new":
            self._undo(before, "new dice")
        elif undo == "same" and not game.outcome(self.state):
            self._mend_and_redo(before, orders)

    def _undo(self, before, what):
        if not self.game.outcome(self.state):
            self.state = before
            self.moves.append(Move([("undo", "new")], {f"undo={what}"}))

    def _mend_and_redo(self, before, orders):
        """Does nothing unless the same orders still fit after the edit."""
        game, number, text = self.game, self.resolutions, self._fitting_edit()
        if game.check_edit(game.view(before, None), text).text != text:
            return
        mended = game.edit(before, text, Dice(self.seed.encode(), number + 1)).state
        if game.outcome(mended) or game.prompt(mended) != game.prompt(before):
            return
        for seat, order in orders.items():
            game.check(game.view(mended, seat), order)
        self.resolutions += 1
        result = game.resolve(mended, orders, Dice(self.seed.encode(), number))
        self._keep([("undo", "same"), ("set", text), ("resume", "")], result, "undo=same dice")


def is_instance(text, template):
    return re.fullmatch(re.sub(r"\\\{\w+\\\}", ".+", re.escape(template)), text, re.I | re.S)


def choose(game, script):
    """Greedily, the openings of rounds that add the most labels for their length."""
    rehearsals = [
        Rehearsal(game, script, scenario, f"{scenario['name']} {number}").run()
        for scenario in script["scenario"]
        for number in range(scenario.get("tries", 20))
    ]
    lengths, seen = {}, set()
    while True:
        offers = [
            (worth, -index, length)
            for index, rehearsal in enumerate(rehearsals)
            for worth, length in _worths(rehearsal, lengths.get(index, 0), seen)
        ]
        if not offers:
            return [(rehearsals[index], lengths[index]) for index in sorted(lengths)]
        _, index, length = max(offers)
        lengths[-index] = length
        seen.update(*(move.labels for move in rehearsals[-index].moves[:length]))


def _worths(rehearsal, taken, seen):
    new = set()
    for length, move in enumerate(rehearsal.moves, 1):
        if move.labels - seen - new:
            new |= move.labels - seen
            yield len(new) / (length - taken + COST_OF_A_ROUND * (not taken)), length
