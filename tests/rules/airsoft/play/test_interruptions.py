"""Rounds in which cards out of turn, early orders and edits arrive at any moment."""

from contextlib import suppress
from random import Random

import pytest

from rules import codec
from rules.airsoft import GAME
from rules.airsoft.model.settings import Settings
from rules.dice import Dice
from rules.game import Refusal
from rules.play import computer_order, random_order

ODD_SET = """
items = [
  { name = "Rock", kind = "thrown", cost = 0, range = 9, bbs = 2, accuracy = 90, damage = 1 },
  { name = "Bomb", kind = "grenade", cost = 1, range = 4, bbs = 2, accuracy = 80, damage = 1 },
  { name = "String", kind = "tripwire", cost = 1, reusable = true },
  { name = "Hook", kind = "gear", cost = 1, move = 3 },
  { name = "Zapper", kind = "gear", cost = 1, on = "opponent", range = 3, damage = 1, spy = true },
  { name = "Lead", kind = "gear", cost = 1, speed = -3, shield = 2 },
]
cards = [
  { name = "Nap", harmful = true, miss_turns = 2, respawn = true },
  { name = "Leap", move = 4, cover = 10 },
  { name = "Banish", on = "opponent", respawn = true, steal = true },
  { name = "Rage", damage = 2, bbs = 3 },
  { name = "Glue", on = "opponent", speed = -9, bbs = -9, cover = -20 },
  { name = "Smite", on = "opponent", damage = 4 },
  { name = "Gift", on = "opponent", heal = 2 },
]
boards = [{ name = "Box", rows = [".....", ".#.#.", "..C..", ".#.#.", "....."] }]
"""


def random_edit(state, rng):
    seat, cell = rng.choice(GAME.living(state)), rng.choice(state.field.terrain.floor)
    card = rng.choice(state.catalogue.cards).name
    others = (f"move {seat} {cell}", f"wire {seat} {cell}", f"skip {seat}", f"take {seat} {card}")
    return rng.choice([f"give {seat} {card}"] * 6 + [*others, f"kit {seat} light pistol"])


def interrupt(state, rng, dice):
    """A GM's edit or anyone's at_once order, if one comes up."""
    with suppress(Refusal):
        if rng.random() < 0.5:
            edit = GAME.check_edit(GAME.view(state, None), random_edit(state, rng))
            return lambda: GAME.edit(state, edit.text, dice)
    view = GAME.view(state, seat := rng.choice(GAME.living(state)))
    cards = GAME.choices(view, "play").choices
    typed = rng.choice(cards).text if cards else "autopass"
    if typed.startswith("play") and not GAME.choices(view, typed).complete:
        typed = rng.choice(GAME.choices(view, typed).choices).text
    with suppress(Refusal):
        if (reading := GAME.check(view, typed)).at_once:
            return lambda: GAME.resolve(state, {seat: reading.text}, dice)
    return None


def answers(state, rng):
    levels = ("random", "random", "hard", "easy")
    return {
        seat: computer_order(GAME, rng.choice(levels), GAME.view(state, seat), rng)
        for seat in GAME.prompt(state).must
    }


@pytest.mark.parametrize("seed", range(4))
def test_a_round_survives_any_interruption(seed):
    rng = Random(seed)
    settings = Settings(board="Courtyard", turn_limit=8, dealt_kits=True)
    settings = GAME.alter(settings, f"set\n{ODD_SET}") if seed % 2 else settings
    state = GAME.setup(GAME.seats[: 2 + seed % 3], settings, {}, Dice(b"%d" % seed)).state
    while GAME.outcome(state) is None:
        dice, before = Dice(rng.randbytes(4)), GAME.prompt(state)
        for seat in before.may[:1]:
            view = GAME.view(state, seat)
            if GAME.choices(view, "").choices:
                GAME.preview(view, GAME.check(view, random_order(GAME, view, rng)).text)
        happen = interrupt(state, rng, dice) if rng.random() < 0.7 else None
        result = happen() if happen else GAME.resolve(state, answers(state, rng), dice)
        state = codec.load_state(GAME, codec.dump_state(GAME, result.state))
        assert state == result.state
        GAME.describe(result.events)
        cells = [figure.cell for figure in state.field.living]
        assert len(set(cells)) == len(cells)
        if GAME.outcome(state) is None:
            after = GAME.prompt(state)
            assert after.must
            assert set(after.must) <= set(GAME.living(state))
            assert after.key != before.key or set(after.must) <= set(before.must)
            assert happen or after.key != before.key
