"""The club behind a port."""
