"""What each seat has missed since it last acted, as an onlooker saw it."""

from collections import deque
from typing import Any

from game.core.entry import TABLE_WORDS, first_word
from game.core.match import AnyMatch, Match

LONGEST = 60  # events


class Recaps:
    """Follows a match on a copy of its own, only when asked, so a resumed match has recaps too."""

    def __init__(self, match: AnyMatch) -> None:
        self._match, self._copy = match, Match(match.game, match.header)
        self._missed: list[deque[Any]] = [deque(maxlen=LONGEST) for _ in match.state.seated]
        self._note(self._copy.opening_events)

    def since_last_turn(self, seat: int) -> tuple[Any, ...]:
        copy = self._copy
        for action in self._match.actions[len(copy.actions) :]:
            actor = copy.state.turn
            self._note(copy.submit(action))
            if actor is not None and first_word(action) not in TABLE_WORDS:
                self._missed[actor].clear()
        return copy.game.what_stands(self._missed[seat])

    def _note(self, events: list[Any]) -> None:
        public = [self._match.game.redact(event, None) for event in events]
        for missed in self._missed:
            missed.extend(public)
