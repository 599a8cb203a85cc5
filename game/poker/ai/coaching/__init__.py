"""Poker's hints and reviews."""
