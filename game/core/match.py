"""The one driver for every game: it owns a match's state and its record."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Generic

from msgspec.structs import replace

from game import registry
from game.core.engine import MAX_SEATS, A, E, Game, S, V
from game.core.errors import InvalidRecord
from game.core.finish import Finish
from game.core.growing import shared, unshared
from game.core.record import FORMAT, Record
from game.core.text import tr

AnyGame = Game[Any, Any, Any, Any]
STRETCH = 128  # actions that are replayed in a few milliseconds


def game_named(name: str) -> AnyGame:
    """Raises InvalidRecord for a name that is no game's."""
    return registry.entry(name).rules


class Match(Generic[S, V, A, E]):
    def __init__(self, game: Game[S, V, A, E], header: Record) -> None:
        """The match before its first action; raises InvalidRecord."""
        self.game = game
        self.header = replace(header, actions=())
        self.actions: list[A] = []
        self._onlooker: tuple[S, V] | None = None  # A table asks for this view again and again.
        self.state, self.opening_events = game.start(
            header.rules, header.seed, header.seats, header.position
        )
        self.finish = Finish.start(len(self.state.seated))

    @staticmethod
    def new(
        game: str, seed: int, seats: int = MAX_SEATS, rules: Mapping[str, Any] | None = None
    ) -> "AnyMatch":
        header = Record(
            format=FORMAT, game=game, seed=seed, seats=seats, rules=dict(rules or {}), actions=()
        )
        return Match(game_named(game), header)

    @staticmethod
    def begin(record: Record) -> "tuple[AnyMatch, list[Any]]":
        """A record's match at its start, and its actions, not yet played."""
        match = Match(game_named(record.game), record)
        return match, list(match.parse(record.actions))

    @staticmethod
    def load(record: Record) -> "AnyMatch":
        """A record played to its end; raises InvalidRecord or Refusal."""
        match, actions = Match.begin(record)
        for _ in match.play(actions):
            pass
        return match

    def parse(self, texts: Iterable[str]) -> Iterator[A]:
        """A record's actions; raises InvalidRecord."""
        parse_action = lru_cache(4096)(self.game.parse_action)  # Equal actions are one object.
        for index, text in enumerate(texts):
            try:
                yield parse_action(text)
            except InvalidRecord as cause:
                raise InvalidRecord("record.in_action", index=index, cause=cause) from None

    def play(self, actions: Iterable[A]) -> Iterator[list[E]]:
        """Submit many actions, in time that grows only with their number; gives their events."""
        try:
            for action in actions:
                if len(self.actions) % STRETCH == STRETCH - 1:
                    self.state = shared(self.state)
                yield self.submit(action)
        finally:
            self.state = unshared(self.state)

    def submit(self, action: A) -> list[E]:
        """Play an action, or raise Refusal and change nothing."""
        state, events = self.game.apply(self.state, action)
        self.advance(action, state)
        return events

    def advance(self, action: A, state: S) -> None:
        """Accept what `game.apply` gave, for a caller that must save the action first."""
        self.state, self.finish = state, self.finish.after(self.state, action, state)
        self.actions.append(action)

    def view(self, seat: int | None) -> V:
        if seat is not None:
            return self.game.view(self.state, seat)
        if self._onlooker is None or self._onlooker[0] is not self.state:
            self._onlooker = self.state, self.game.view(self.state, None)
        return self._onlooker[1]

    def record(self) -> Record:
        return replace(self.header, actions=tuple(sys.intern(str(each)) for each in self.actions))

    def names(self) -> list[str]:
        """The record's name for each seat, or a numbered one."""
        given = dict(enumerate(self.header.names))
        seats = range(len(self.state.seated))
        return [given.get(seat) or tr("seat.numbered", seat=seat) for seat in seats]


AnyMatch = Match[Any, Any, Any, Any]
