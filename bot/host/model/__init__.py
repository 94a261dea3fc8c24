"""What the host keeps and passes around: the table, its steps, its posts and its limits."""
