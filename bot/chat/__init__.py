"""Commands, buttons, DMs and delivery. The only place that imports discord."""
