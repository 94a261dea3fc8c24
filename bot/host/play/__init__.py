"""The course of play: orders, decisions, turns and rounds."""
