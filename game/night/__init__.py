"""Sabaha Kadar, the arcade run: a score, a bill and a life laid over any game's real rules."""
