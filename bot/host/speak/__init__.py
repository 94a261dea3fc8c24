"""Words and pictures: what a change came to, and the answers to questions."""
