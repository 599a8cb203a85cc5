"""Yanık's rules: pure functions of a state or a view."""
