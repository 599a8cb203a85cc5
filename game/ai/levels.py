"""The door to every game's opponents and coach; light enough to import in the window."""

from random import Random
from typing import Any

from game import registry
from game.ai.advice import Hint, Levels, Player


def players(game: str) -> dict[str, Player]:
    """The levels and the baselines of a game, by name."""
    return registry.opponents(game).players


def decide(game: str, level: str, view: object, seed: int, style: str | None = None) -> list[Any]:
    player = registry.opponents(game).player(level, style) if style else players(game)[level]
    return player(view, Random(seed))


def hint(game: str, view: object, levels: Levels = None) -> Hint:
    return registry.opponents(game).hint(view, levels)
