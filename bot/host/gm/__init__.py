"""A GM's powers. Each is planned first, so that it can be checked, shown and agreed to."""
