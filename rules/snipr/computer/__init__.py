"""Computer players. They see only their own view."""
