"""Arena's computer players. They see a view, as a person does, and nothing else."""

from collections.abc import Callable
from random import Random

from rules.arena.computer import easy, hard
from rules.arena.model.state import View

COMPUTERS: dict[str, Callable[[View, Random], str]] = {"easy": easy.decide, "hard": hard.decide}
