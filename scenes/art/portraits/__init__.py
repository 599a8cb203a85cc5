"""People and their faces."""
