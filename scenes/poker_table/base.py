"""What a poker board remembers, for the parts that act on it."""

from collections.abc import Sequence

from game.club.seating import Occupant
from game.errors import Refusal
from game.poker import actions as act
from game.poker import checks
from game.poker import events as ev
from game.poker.view import View
from scenes.stack import AppProtocol
from scenes.table.board import Board


class PokerBoardBase(Board[View, act.Action, ev.Event]):
    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app, view, occupants)
        self.untold = 0  # how much of the deal's outcome is still to be acted out
        self.short: dict[int, int] = {}  # cards thrown and not yet replaced
        self.chips_in_air = 0  # on their way to the pot

    @property
    def told(self) -> tuple[ev.Event, ...]:
        return self.view.outcome[: len(self.view.outcome) - self.untold]

    @property
    def pending(self) -> tuple[ev.Event, ...]:
        return self.view.outcome[len(self.told) :]

    def check(self, action: act.Action) -> Refusal | None:
        return checks.check(self.view, action)
