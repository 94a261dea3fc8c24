"""Who is at a table, and what happens as they come, go and fall silent."""
