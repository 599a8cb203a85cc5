"""Yanık opponents and their coach."""
