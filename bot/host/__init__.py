"""The referee: who may act, when, and the log. It knows no game and no Discord client."""
