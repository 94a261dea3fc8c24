"""From what people type or tap to a canonical order."""
