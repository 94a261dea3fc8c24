"""Computer players. They see only their own view."""

from rules.snipr.computer import easy, hard

COMPUTERS = {"easy": easy.easy, "hard": hard.hard}
