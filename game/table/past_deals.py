"""Any finished deal of a match, told again as one seat saw it."""

from typing import Any

from game.core.cards import Cards
from game.core.entry import first_word, seat_named
from game.core.errors import Problem
from game.core.growing import shared, unshared
from game.core.match import STRETCH, AnyMatch, Match
from game.table.messages import PastDeal


class PastDeals:
    """Follows a match only when asked, so a resumed match has its past too. It keeps one state
    for each stretch of actions, and plays a deal again from the last one before it."""

    def __init__(self, match: AnyMatch) -> None:
        self._match = match
        self._kept = [Match(match.game, match.header).state]
        self._starts = [0]  # the index of each deal's first action: its `deal`, after the first
        self._joins: dict[int, int] = {}  # the latest deal to have ended before a seat was taken
        self._read = 0

    def tell(self, number: int, seat: int | None) -> PastDeal[Any, Any]:
        """Raises Problem unless the deal with that number, from 1, has ended."""
        match, game = self._match, self._match.game
        self._read_on()
        if not 1 <= number <= len(self._starts) - (match.state.turn is not None):
            raise Problem("table.refused.no_such_deal")
        if seat is not None and number <= self._joins.get(seat, 0):
            seat = None  # Those cards were somebody else's.
        first = self._starts[number - 1]
        end = self._starts[number] if number < len(self._starts) else len(match.actions)
        state = self._state_before(first)
        events = list(match.opening_events) if number == 1 else []
        hand: Cards = game.view(state, seat).hand if number == 1 else ()
        for action in match.actions[first:end]:
            state, happened = game.apply(state, action)
            events += happened
            hand = game.view(state, seat).hand or hand
        seen = tuple([game.redact(event, seat) for event in events])
        return PastDeal(number, seen, game.view(unshared(state), seat), hand)

    def _read_on(self) -> None:
        actions = self._match.actions
        for index in range(self._read, len(actions)):
            word = first_word(actions[index])
            if word == "deal":
                self._starts.append(index)
            elif word == "join":
                self._joins[seat_named(actions[index])] = len(self._starts)
        self._read = len(actions)

    def _state_before(self, index: int) -> Any:
        apply, actions = self._match.game.apply, self._match.actions
        stretch = min(index // STRETCH, len(self._kept) - 1)
        state = self._kept[stretch]
        for at in range(stretch * STRETCH, index):
            state = apply(state, actions[at])[0]
            if at + 1 == len(self._kept) * STRETCH:
                state = shared(state)
                self._kept.append(state)
        return state
