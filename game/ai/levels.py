"""The door to both games' opponents and coaches; light enough to import in the window."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import Any

from game.engine import LEVELS as LEVELS
from game.engine import Value

# From a seat's view, in its turn, to its next actions in order: at least one.
Player = Callable[[Any, Random], list[Any]]


class Hint(Value, frozen=True):
    """What Usta would do next, and why, as a text key with its details."""

    actions: tuple[Any, ...]
    code: str
    details: dict[str, Any]


def players(game: str) -> dict[str, Player]:
    """The levels and the yardsticks of a game, by name."""
    found: dict[str, Player] = import_module(f"game.ai.{game}.players").PLAYERS
    return found


def decide(game: str, level: str, view: object, seed: int) -> list[Any]:
    return players(game)[level](view, Random(seed))


def hint(game: str, view: object) -> Hint:
    advice: Hint = import_module(f"game.ai.{game}.coach").hint(view)
    return advice
