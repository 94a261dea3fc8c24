"""The referee and its Discord front end."""
