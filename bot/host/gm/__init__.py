"""A GM's powers. Each is drawn up as a ruling first, to be checked, shown and agreed to."""
