"""Slash commands, by topic. Each only translates: the host decides."""
