"""Computer players and whole rounds, for any game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from pydantic import BaseModel

from rules.dice import Dice
from rules.game import AnyGame, Menu, Resolution, Seat

RANDOM = "random"


def levels(game: AnyGame) -> list[str]:
    """The game's computer players, weakest first."""
    return list(dict.fromkeys([RANDOM, *game.computers]))


def wander(offered: Callable[[str], Menu], rng: Random) -> str:
    """Walk some menus, picking evenly at each; sending what is there counts as one choice."""
    text = ""
    while True:
        menu = offered(text)
        options = [choice for choice in menu.choices if not choice.form]
        index = rng.randrange(len(options) + menu.complete)
        if index == len(options):
            return text
        text = options[index].text
        if options[index].final:
            return text


def random_order(game: AnyGame, view: Any, rng: Random) -> str:
    return wander(lambda text: game.choices(view, text), rng)


def computer_order(game: AnyGame, level: str, view: Any, rng: Random) -> str:
    """The canonical answer of a computer player to the decision that it owes."""
    if level in game.computers:
        reading = game.check(view, game.computers[level](view, rng))
        return game.fallback(view, rng) if reading.at_once else reading.text
    while True:
        reading = game.check(view, random_order(game, view, rng))
        if not reading.at_once:
            return reading.text


@dataclass(frozen=True, slots=True)
class Played:
    orders: Mapping[Seat, str]
    result: Resolution[Any, Any]


def play_round(
    game: AnyGame, players: Mapping[Seat, str], settings: BaseModel, seed: str
) -> Iterator[Played]:
    """The set-up and then each resolution of a round between computer players, by level."""
    rng = Random(seed)
    result = game.setup(tuple(players), game.amend(settings), {}, Dice(seed.encode()))
    yield Played({}, result)
    number = 0
    while game.outcome(state := result.state) is None:
        number += 1
        orders = {
            seat: computer_order(game, players[seat], game.view(state, seat), rng)
            for seat in game.prompt(state).must
        }
        result = game.resolve(state, orders, Dice(seed.encode(), number))
        yield Played(orders, result)
