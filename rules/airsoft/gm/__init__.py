"""Edits and alterations."""
