"""What a table does by itself: clocks, timeouts, the opponents' moves and the next deal."""

import math
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game import registry
from game.club.matches.sitting import Sitting
from game.core.entry import first_word, seat_named
from game.core.errors import Problem
from game.table.messages import ClockReading
from game.table.pacing import Pacer
from game.table.script import Script
from game.table.thinking import ComputerSeats, Thinker

POLL = 0.03  # seconds between looks at a thought in progress
# Opponents alone, at a small ante that never doubles, could play for days.
MOST_SKIPPED_DEALS = 150
_NO_CLOCKS = ClockReading(None, {})


class Absences(Protocol):
    """What a table with players at other screens asks before it plays for one of them."""

    def may_play_for(self, seat: int) -> bool: ...

    def played_for(self, seat: int, action: object, events: Sequence[Any]) -> None: ...


class Dealer:
    def __init__(
        self,
        sitting: Sitting,
        thinker: Thinker,
        pacer: Pacer,
        script: Script | None,
        announce: Callable[[list[Any]], None],
        absences: Absences | None,
    ) -> None:
        self.computers = ComputerSeats(sitting, thinker)
        self.ready: set[int] = set()  # the seats that have read how the last deal ended
        self.deal_asked = False
        self.ends_unplayed = False  # in place of the next deal, once no person is left
        self._sitting, self._pacer, self._script = sitting, pacer, script
        self._announce, self._absences = announce, absences
        self._match, self._game = sitting.match, registry.entry(sitting.match.game.name)
        self._skipped_deals = 0

    @property
    def present(self) -> list[int]:
        away = self._sitting.away
        return [seat for seat in self._sitting.people if seat not in away]

    @property
    def unready(self) -> tuple[int, ...]:
        sitting = self._sitting
        if self._match.state.turn is not None or sitting.over or not sitting.reading_time():
            return ()
        return tuple(seat for seat in self.present if seat not in self.ready)

    @property
    def may_skip(self) -> bool:
        """Whether no person has a part in the rest of the match, or of this deal."""
        if self._script or not self._pacer.pacing.follows_screen:
            return False
        people = self._sitting.people
        if not people or self._match.state.turn is None:
            return not people
        view = self._match.view(None)
        return not any(self._game.in_deal(view, seat) for seat in people)

    def must_quit(self) -> Problem | None:
        """Why the person in turn cannot re-enter. They are told before their seat is emptied."""
        seat = self.asked_to_reenter()
        return None if seat is None else self._sitting.check_reentry(seat)

    def asked_to_reenter(self) -> int | None:
        """The seat of the person who is being asked."""
        state, entering = self._match.state, self._game.entering
        if entering and entering.asks_to_reenter(state) and state.turn in self.present:
            return int(state.turn)
        return None

    def clocks(self) -> ClockReading:
        turn, away, deal = self._sitting.turn_time_left, self._sitting.away, self._deal_time_left()
        if turn is None and not (away or deal):
            return _NO_CLOCKS
        return ClockReading(
            None if turn is None else math.ceil(turn),
            {seat: math.ceil(left) for seat, left in away.items()},
            math.ceil(deal) or None,
        )

    def until_clocks_change(self) -> float:
        clocks = self._sitting.turn_time_left, *self._sitting.away.values(), self._deal_time_left()
        return min([left % 1 or 1 for left in clocks if left]) if any(clocks) else math.inf

    def _deal_time_left(self) -> float:
        """0 unless the next deal waits for somebody, and will not wait for ever."""
        wait = self._pacer.pacing.ready_wait
        return self._pacer.until_read(wait) if wait < math.inf and self.unready else 0

    def move(self) -> float:
        """Make the table's next move if it is due. Returns the seconds until it should be asked
        again: 0 after a move, and infinity while it waits for a person."""
        sitting, turn = self._sitting, self._match.state.turn
        if self._script:
            expected = self._script.expected(len(self._match.actions))
            waits = expected is None or turn in (None, *sitting.people)
            return math.inf if waits else self._play_when_rested(expected)
        if (due := sitting.due()) is not None:
            untold = first_word(due) == "quit" and self.must_quit() and sitting.turn_time_left != 0
            return math.inf if untold else self._play_for_person(due)
        if turn is None:
            return self._deal_when_read()
        return math.inf if turn in sitting.people else self._play_opponent(turn)

    def _play_when_rested(self, action: Any) -> float:
        if not (wait := self._pacer.until_rested()):
            self._announce(self._sitting.submit(action))
        return wait

    def _play_for_person(self, action: Any) -> float:
        absences, turn = self._absences, self._match.state.turn
        if absences is None or self._pacer.until_rested():
            return self._play_when_rested(action)
        seat = seat_named(action) if first_word(action) == "leave" else turn
        if not absences.may_play_for(seat):
            return POLL
        self._announce(events := self._sitting.submit(action))
        absences.played_for(seat, action, events)
        return 0

    def _play_opponent(self, seat: int) -> float:
        self.computers.think()
        if wait := self._pacer.until_rested():
            return wait
        action = self.computers.next_action(wait=self._pacer.skipping)
        if action is None:
            return POLL
        events = self._sitting.submit(action)
        self.computers.played(turn_goes_on=self._match.state.turn == seat)
        self._announce(events)
        return 0

    def _deal_when_read(self) -> float:
        pacing = self._pacer.pacing
        if self.deal_asked:
            wait = 0.0
        elif self.unready:
            wait = self._pacer.until_read(pacing.ready_wait)
        else:
            unread = 0 if self.ready else self._sitting.reading_time()
            wait = self._pacer.until_read((unread + pacing.least_reading) * self._pacer.scale)
        if not wait:
            self._deal()
        return wait

    def _deal(self) -> None:
        self._skipped_deals += self._pacer.skipping
        is_enough = self.ends_unplayed or self._skipped_deals > MOST_SKIPPED_DEALS
        if is_enough and not self._sitting.people:
            self._announce(self._sitting.wind_up())
        else:
            self._announce(self._sitting.submit(self._match.game.parse_action("deal")))
