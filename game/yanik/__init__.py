"""Yanık, the rummy."""
