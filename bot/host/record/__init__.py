"""A finished round's record: writing it, and checking it."""
