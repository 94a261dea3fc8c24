"""Computer players. They see one seat's view, and so never know a wire or a hidden kit."""

from rules.airsoft.computer import easy, hard

COMPUTERS = {"easy": easy.easy, "hard": hard.hard}
