"""A record played once, keeping every state, so that it can be stepped through either way."""

from typing import Any

from game.errors import Refusal
from game.match import Match
from game.record import Record


class Timeline:
    def __init__(self, record: Record) -> None:
        """Raises InvalidRecord. An illegal action ends the timeline, and is kept as `refusal`."""
        match, actions = Match.begin(record)
        self.record, self.game, self.names = record, match.game, match.names()
        self.states: list[Any] = [match.state]
        self.events: list[list[Any]] = []
        self.refusal: Refusal | None = None
        try:
            for action in actions:
                self.events.append(match.submit(action))
                self.states.append(match.state)
        except Refusal as refusal:
            self.refusal = refusal
        self.actions = match.actions

    def __len__(self) -> int:
        return len(self.actions)

    def view(self, index: int, seat: int | None) -> Any:
        return self.game.view(self.states[index], seat)

    def describe(self, index: int, seat: int | None, action: Any = None) -> str:
        """The action at `index`, or another in its place, in words and as `seat` would see it."""
        events = self.events[index]
        if action is not None:
            events = self.game.apply(self.states[index], action)[1]
        lines = (self.game.narrate(self.game.redact(event, seat), self.names) for event in events)
        return next(filter(None, lines), "")

    def deal_number(self, index: int) -> int:
        return 1 + sum(str(action) == "deal" for action in self.actions[:index])

    def neighbouring_deal(self, index: int, way: int) -> int:
        """Where the next deal begins, or with a negative `way` the one before."""
        starts = [at + 1 for at, action in enumerate(self.actions) if str(action) == "deal"]
        if way < 0:
            return max((start for start in starts if start < index), default=0)
        return min((start for start in starts if start > index), default=len(self))
