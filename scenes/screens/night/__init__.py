"""Sabaha Kadar in the window."""
