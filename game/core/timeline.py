"""A record played once, so that it can be stepped through either way.

Only every 128th state is kept. The others are played again from the one before when asked for.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from game import registry
from game.core.entry import first_word
from game.core.errors import Refusal
from game.core.growing import LONG, unshared
from game.core.match import STRETCH, AnyMatch, Match, game_named
from game.core.record import Record

_PARSING_SHARE = 0.05  # of the time that loading takes


class _Computed(Sequence[Any]):
    """A list whose items are made on demand."""

    def __init__(self, length: Callable[[], int], item: Callable[[int], Any]) -> None:
        self._length, self._item = length, item

    def __len__(self) -> int:
        return self._length()

    def __getitem__(self, index: Any) -> Any:
        found = range(len(self))[index]
        return self._item(found) if isinstance(found, int) else [*map(self._item, found)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | _Computed) and list(self) == list(other)


class Timeline:
    def __init__(self, record: Record, *, later: bool = False) -> None:
        """Raises InvalidRecord. An illegal action ends the timeline, and is kept as `refusal`.

        With `later`, nothing is played until the caller runs through `load`.
        """
        self._match = match = Match(game_named(record.game), record)
        self.record, self.game, self.names = record, match.game, match.names()
        self.actions, self.opening_events = match.actions, match.opening_events
        self.states: Sequence[Any] = _Computed(lambda: len(self) + 1, self._state)
        self.events: Sequence[list[Any]] = _Computed(self.__len__, lambda at: self._step(at)[1])
        self.refusal: Refusal | None = None
        self._kept = [match.state]
        self._finishes = {0: match.finish}  # by the index from which each holds
        self._stretch: tuple[int, list[tuple[Any, list[Any]]]] = (-1, [])
        self._shown: tuple[int, Any] = (0, match.state)
        self._deal_starts, self._hand_numbers = array("I"), array("I", [1])
        # The actions that a seat chose in its turn and did not undo, and those seats.
        self._choices, self._choosers = array("I"), bytearray()
        if not later:
            for _ in self.load():
                pass

    def load(self) -> Iterator[float]:
        """Play the record, giving the share done every few milliseconds. Raises InvalidRecord."""
        match, total = self._match, len(self.record.actions)
        actions = []
        for action in match.parse(self.record.actions):
            actions.append(action)
            if len(actions) % (8 * STRETCH) == 0:
                yield _PARSING_SHARE * len(actions) / total
        seat, finish = match.state.turn, match.finish
        try:
            for index, _ in enumerate(match.play(actions)):
                self._note(index, seat, first_word(actions[index]))
                seat = match.state.turn
                if match.finish is not finish:
                    finish = self._finishes[len(self)] = match.finish
                if len(self) % STRETCH == 0:
                    self._kept.append(match.state)
                    yield _PARSING_SHARE + (1 - _PARSING_SHARE) * len(self) / total
        except Refusal as refusal:
            self.refusal = refusal.with_traceback(None)

    def _note(self, index: int, seat: int | None, word: str) -> None:
        if word == "deal":
            self._deal_starts.append(index + 1)
            scoring = registry.entry(self.game.name).scoring
            self._hand_numbers.append(scoring.hand_number(self._match.state))
        elif word == "undo":
            self._choices.pop()
            self._choosers.pop()
        elif seat is not None and word not in ("leave", "timeout"):
            self._choices.append(index)
            self._choosers.append(seat)

    def _step(self, index: int) -> tuple[Any, list[Any]]:
        """The state before an action, with its long lists still shared, and the action's events."""
        number, offset = divmod(index, STRETCH)
        if self._stretch[0] != number:
            state, steps = self._kept[number], []
            for action in self.actions[number * STRETCH : (number + 1) * STRETCH]:
                after, events = self.game.apply(state, action)
                steps.append((state, events))
                state = after
            self._stretch = number, [*steps, (state, [])]
        return self._stretch[1][offset]

    def _state(self, index: int) -> Any:
        if self._shown[0] != index:
            self._shown = index, unshared(self._step(index)[0])
        return self._shown[1]

    def __len__(self) -> int:
        return len(self.actions)

    def view(self, index: int, seat: int | None) -> Any:
        return self.game.view(self.states[index], seat)

    def match_at(self, index: int) -> AnyMatch:
        """A nameless match that has been played as far as this index, to go on with."""
        match = Match(self.game, replace(self.record, names=()))
        match.state, match.actions = self.states[index], self.actions[:index]
        match.finish = self._finishes[max(at for at in self._finishes if at <= index)]
        return match

    def count_decisions(self, seats: Sequence[int]) -> int:
        return sum(map(self._choosers.count, set(seats)))

    def decisions(
        self, seats: Sequence[int], first: int = 0
    ) -> Iterator[tuple[int, int, Any, Any]]:
        """The index, seat, view and action of all that these seats chose and did not undo.

        A view's score sheet is cut to its latest lines, as it would be copied for each decision.
        """
        for index, seat in zip(self._choices, self._choosers, strict=True):
            if seat in seats and index >= first:
                view = self.game.view(self._step(index)[0], seat)
                if len(getattr(view, "sheet", ())) > LONG:
                    view = replace(view, sheet=view.sheet[-LONG:])
                yield index, seat, view, self.actions[index]

    def describe(self, index: int, seat: int | None, action: Any = None) -> str:
        """The action at `index`, or another in its place, in words and as `seat` would see it."""
        events = self.events[index]
        if action is not None:
            events = self.game.apply(self.states[index], action)[1]
        lines = (self.game.narrate(self.game.redact(event, seat), self.names) for event in events)
        return next(filter(None, lines), "")

    def deal_number(self, index: int) -> int:
        """As the table's heading gave it."""
        return self._hand_numbers[bisect_right(self._deal_starts, index)]

    def deal_starts(self) -> list[int]:
        """Of every deal, whether it counts or not."""
        return [0, *self._deal_starts]

    def neighbouring_deal(self, index: int, way: int) -> int:
        """Where the next deal begins, or with a negative `way` the one before."""
        starts = self._deal_starts
        if way < 0:
            earlier = bisect_left(starts, index)
            return starts[earlier - 1] if earlier else 0
        later = bisect_right(starts, index)
        return starts[later] if later < len(starts) else len(self)
