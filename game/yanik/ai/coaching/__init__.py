"""Yanık's hints and reviews."""
