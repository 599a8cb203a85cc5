"""Poker opponents, yardsticks and the coach."""
