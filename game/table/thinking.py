"""The computer opponents' moves and the hints, asked of a worker and collected when ready."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from game.ai import levels
from game.club.career.rules.regulars import style_of
from game.club.matches.sitting import Sitting

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Pending(Protocol[T_co]):
    def done(self) -> bool: ...

    def result(self) -> T_co: ...


class Thinker(Protocol):
    """Where the thinking is done; `game.ai.worker.Worker` is one."""

    def submit(self, function: Callable[..., T], *arguments: Any) -> Pending[T]: ...


class ComputerSeats:
    """Plays the seats that have a level, each from its own view alone."""

    def __init__(self, sitting: Sitting, thinker: Thinker) -> None:
        self._sitting, self._thinker = sitting, thinker
        self._thought: Pending[list[Any]] | None = None
        self._plan: list[Any] = []  # the rest of the turn
        self._number = -1  # of actions, when the thought or the plan applies

    def think(self) -> None:
        """Set the opponent in turn thinking, if there is one and it has not begun."""
        sitting, match = self._sitting, self._sitting.match
        if self._number == len(match.actions) or (turn := match.state.turn) is None:
            return
        if level := sitting.occupants[turn].level:
            game, view, seed = match.game.name, match.view(turn), sitting.opponent_seed()
            style = style_of(sitting.occupants[turn].avatar, game)
            self._thought = self._thinker.submit(levels.decide, game, level, view, seed, style)
            self._plan, self._number = [], len(match.actions)

    def next_action(self, *, wait: bool) -> Any | None:
        """None while the opponent is still thinking, unless told to `wait`."""
        self.think()
        if self._thought:
            if not (wait or self._thought.done()):
                return None
            self._plan, self._thought = list(self._thought.result()), None
        return self._plan[0]

    def played(self, *, turn_goes_on: bool) -> None:
        """The action that `next_action` gave has been played."""
        del self._plan[0]
        if self._plan and turn_goes_on:
            self._number += 1
