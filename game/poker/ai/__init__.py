"""Poker opponents, baselines and the coach."""
