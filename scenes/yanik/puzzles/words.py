"""A puzzle in words."""

from game.core.text import tr
from game.yanik.puzzles.catalogue import Puzzle

_MOST_TELLING = ("split", "set", "end", "swap", "hold", "ace", "decoy", "take")


def difficulty(puzzle: Puzzle) -> str:
    return f"{tr(f'puzzles.grade.{puzzle.grade}')} {puzzle.rating}"


def tricks(puzzle: Puzzle) -> list[str]:
    """The names of its themes. One with none is a matter of finding each card's place."""
    return [name for name in _MOST_TELLING if name in puzzle.themes] or ["chain"]
