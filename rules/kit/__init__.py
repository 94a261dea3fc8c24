"""What a game declares, and need not write: its words, alterations, GM edits and reports."""
