"""A match's clocks: the turn's, and the wait for each seat that is away."""

from contextlib import suppress

from game.club.matches import match_rows
from game.club.matches.match_rows import Clocks
from game.club.matches.seating import Setup
from game.club.store.database import Store
from game.club.store.errors import StoreFailure
from game.core.engine import Progress

CLOCK_SAVE_SECONDS = 1.0  # the most that killing the game can put back on a clock


class Timekeeper:
    def __init__(self, store: Store, match_id: int, setup: Setup, clocks: Clocks) -> None:
        self.clocks = clocks
        self._store, self._match_id, self._setup = store, match_id, setup
        self._unsaved_seconds = 0.0

    def tick(self, seconds: float, *, timed: bool) -> None:
        """`timed` says whether the turn's clock runs."""
        turn, away = self.clocks.turn, self.clocks.away
        if seconds <= 0 or not (timed or away):
            return
        self.clocks = Clocks(
            max(0.0, turn - seconds) if timed else turn,
            {seat: max(0.0, left - seconds) for seat, left in away.items()},
        )
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= CLOCK_SAVE_SECONDS:
            with suppress(StoreFailure):  # The next action will report the disk.
                self.save()

    def start_wait(self, seat: int) -> None:
        away = {seat: float(self._setup.away_seconds), **self.clocks.away}
        self._write(Clocks(self.clocks.turn, away))

    def end_wait(self, seat: int) -> None:
        away = {other: left for other, left in self.clocks.away.items() if other != seat}
        # Whoever is back is back, even if the disk then refuses it.
        self.clocks, self._unsaved_seconds = Clocks(self.clocks.turn, away), CLOCK_SAVE_SECONDS
        self.save()

    def give_time(self, seconds: float) -> None:
        turn = min(float(self._setup.clock), self.clocks.turn + seconds)
        self._unsaved_seconds += abs(turn - self.clocks.turn)
        self.clocks = Clocks(turn, self.clocks.away)

    def after_action(self, state: Progress, *, same_turn: bool) -> Clocks:
        """The clocks to be saved with an action that leads to `state`."""
        away = self.clocks.away.items() if state.winner is None else ()
        return Clocks(
            self.clocks.turn if same_turn else float(self._setup.clock),
            {seat: left for seat, left in away if state.seated[seat]},
        )

    def is_saved(self, clocks: Clocks) -> bool:
        return clocks == self.clocks and not self._unsaved_seconds

    def accept(self, clocks: Clocks) -> None:
        """Go on from clocks that have been saved."""
        self.clocks, self._unsaved_seconds = clocks, 0.0

    def save(self) -> None:
        if self._unsaved_seconds:
            self._write(self.clocks)

    def _write(self, clocks: Clocks) -> None:
        match_rows.save_clocks(self._store, self._match_id, clocks)
        self.accept(clocks)
