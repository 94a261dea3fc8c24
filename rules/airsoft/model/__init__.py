"""The state, events, settings and canonical orders."""
