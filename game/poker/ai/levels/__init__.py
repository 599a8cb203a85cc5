"""Poker's computer players."""
