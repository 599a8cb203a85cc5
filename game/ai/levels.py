"""The door to every game's opponents and coach; light enough to import in the window."""

from collections.abc import Sequence
from random import Random
from typing import Any

from game import registry
from game.ai.advice import Hint as Hint
from game.ai.advice import Player as Player
from game.core.engine import LEVELS as LEVELS


def players(game: str) -> dict[str, Player]:
    """The levels and the baselines of a game, by name."""
    return registry.opponents(game).players


def decide(game: str, level: str, view: object, seed: int, style: str | None = None) -> list[Any]:
    player = registry.opponents(game).player(level, style) if style else players(game)[level]
    return player(view, Random(seed))


def hint(game: str, view: object, levels: Sequence[str | None] | None = None) -> Hint:
    """`levels` names the level at each seat, or None for a person."""
    coach = registry.opponents(game)
    return coach.hint_among(view, levels) if levels and coach.hint_among else coach.hint(view)
