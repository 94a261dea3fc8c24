"""Computer players. None can tell what free text means, so none plays it or votes on it."""
