"""The door to every game's opponents and coach; light enough to import in the window."""

from random import Random
from typing import Any, cast

from game import registry
from game.ai.advice import Hint, Levels, Opponents, Player


def opponents(game: str) -> Opponents[Any, Any]:
    """They are apart from the game's entry, since they load numpy."""
    return cast("Opponents[Any, Any]", registry.part(game, "ai.entry", "OPPONENTS"))


def players(game: str) -> dict[str, Player]:
    """The levels and the baselines of a game, by name."""
    return opponents(game).players


def decide(game: str, level: str, view: object, seed: int, style: str | None = None) -> list[Any]:
    player = opponents(game).player(level, style) if style else players(game)[level]
    return player(view, Random(seed))


def hint(game: str, view: object, levels: Levels = None) -> Hint:
    return opponents(game).hint(view, levels)
