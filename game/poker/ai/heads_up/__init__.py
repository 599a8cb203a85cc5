"""Usta at a table of two, where the game is small enough to solve without sampling."""
