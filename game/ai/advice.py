"""What a game's opponents and its coach give to the rest of the program."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from game.core.engine import A, V, Value

# From a seat's view, in its turn, to its next actions in order: at least one.
Player = Callable[[Any, Random], list[Any]]
# The level at each seat, or None for a person, where they are known.
Levels = Sequence[str | None] | None


class Hint(Value, frozen=True):
    """What Usta would do next, and why, as a text key with its details."""

    actions: tuple[Any, ...]
    code: str
    details: dict[str, Any]


class Assessment(Value, frozen=True):
    """A move as the coach judges it. `code` and `details` say why `better` is better."""

    better: tuple[Any, ...]  # the rest of the turn, as Usta would play it
    loss: float
    code: str
    details: dict[str, Any]
    chance: float  # of winning the match, before the move
    unit: int = 1  # what a loss of 1 comes to in the figure that players are shown


@dataclass(frozen=True)
class ArenaPlan:
    """How a game's players are measured against each other."""

    # From the seats' names, a seed and valid house rules to each seat's result, and the number of
    # decisions.
    play_trial: Callable[[Sequence[str], int, Mapping[str, Any]], tuple[list[float], int]]
    unit: str  # what a trial is, and so the flag that counts them
    usual_trials: int
    batch: int  # rotations sent to a worker at once: about a second's work
    is_share: bool  # whether a result is a share of wins, rather than an amount won


@dataclass(frozen=True)
class Opponents(Generic[V, A]):
    players: dict[str, Player]  # the levels and the baselines
    hint: Callable[[V, Levels], Hint]
    assess: Callable[[V, A, Levels], Assessment | None]  # None where there was no choice
    arena: ArenaPlan
    styled: Callable[[str, str], Player] | None = None  # from a level and a style

    def player(self, level: str, style: str) -> Player:
        return self.styled(level, style) if self.styled else self.players[level]
