"""Computer players. None can tell what free text means, so none plays it or votes on it."""

from rules.attack.computer import easy, hard

COMPUTERS = {"random": easy.random_player, "easy": easy.easy, "hard": hard.hard}
