"""Playing a reviewed decision again, until the better move is found."""

from typing import Any

from game.ai.review import Decision
from game.core.errors import Refusal
from game.core.timeline import Timeline


class Retry:
    """A copy of the table as it stood. Only moves that the coach accepts are played on it."""

    def __init__(self, timeline: Timeline, index: int, least_loss: float) -> None:
        self._state, self._least_loss = timeline.states[index], least_loss
        self.seat: int = self._state.turn
        self.game, self.solved = timeline.game, False
        self._phase = self._state.phase

    @property
    def view(self) -> Any:
        return self.game.view(self._state, self.seat)

    def check(self, action: Any) -> Refusal | None:
        return self.game.check(self.view, action)

    def accepts(self, verdict: Decision | None) -> bool:
        return verdict is None or verdict.loss < self._least_loss

    def play(self, action: Any) -> list[Any]:
        """The events, as the seat sees them. A turn of several actions is solved by its last."""
        self._state, events = self.game.apply(self._state, action)
        self.solved = self._state.turn != self.seat or self._state.phase != self._phase
        return [self.game.redact(event, self.seat) for event in events]
