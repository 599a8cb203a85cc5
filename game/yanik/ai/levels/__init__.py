"""Yanık's computer players."""
