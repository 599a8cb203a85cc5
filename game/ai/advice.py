"""What a game's opponents and its coach give to the rest of the program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from game.core.engine import A, V, Value

# From a seat's view, in its turn, to its next actions in order: at least one.
Player = Callable[[Any, Random], list[Any]]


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


@dataclass(frozen=True)
class ArenaPlan:
    """How a game's players are measured against each other."""

    # From the seats' names and a seed to each seat's result, and the number of decisions.
    play_trial: Callable[[Sequence[str], int], tuple[list[float], int]]
    unit: str  # what a trial is, and so the flag that counts them
    usual_trials: int
    batch: int  # rotations sent to a worker at once: about a second's work
    is_share: bool  # whether a result is a share of wins, rather than an amount won


@dataclass(frozen=True)
class Opponents(Generic[V, A]):
    players: dict[str, Player]  # the levels and the baselines
    hint: Callable[[V], Hint]
    # The best action and what the given one loses; None where there was no choice.
    judge: Callable[[V, A], tuple[A, float] | None]
    arena: ArenaPlan
    styled: Callable[[str, str], Player] | None = None  # from a level and a style
    # `hint`, told each seat's level (None: a person), where that changes what it says.
    hint_among: Callable[[V, Sequence[str | None]], Hint] | None = None
    # `judge` among those levels, with the whole better turn, the reason and the chance of winning.
    assess: Callable[[V, A, Sequence[str | None] | None], Assessment | None] | None = None

    def player(self, level: str, style: str) -> Player:
        return self.styled(level, style) if self.styled else self.players[level]
