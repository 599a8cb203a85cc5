"""Yanık positions in which to go out this turn, one by one or against the clock."""
