"""What an action does to the club's books: stakes, the prize and statistics.

Everything here runs inside the transaction that saves the action.
"""

from collections.abc import Sequence

from game import registry
from game.club import statistics
from game.club.matches import stakes
from game.club.matches.seating import Occupant, SeatChoice, Setup
from game.club.store.database import Store
from game.core.engine import Progress
from game.core.finish import Placing


class Bookkeeper:
    def __init__(self, store: Store, match_id: int, setup: Setup) -> None:
        self._store, self._match_id, self._setup = store, match_id, setup
        self._game = registry.entry(setup.game)
        self._stakes = stakes.Stakes(store, match_id, setup.game)

    def move_stakes(self, events: Sequence[object], newcomer: SeatChoice | None) -> bool:
        """Whether any stake moved."""
        entering = self._game.entering
        moves = list(entering.stake_moves(events)) if entering else []
        for seat, kind, pots in moves:
            if kind == "burned":
                self._stakes.write_off(seat, kind)
                continue
            if newcomer and newcomer.member_id:
                self._stakes.write_off(seat, "replaced")
                self._stakes.seat(seat, newcomer.member_id, newcomer.level)
            self._stakes.hold(seat, pots * self._setup.room, kind)
        return bool(moves)

    def is_moved_by(self, before: Progress, events: Sequence[object]) -> bool:
        """Whether the events move a stake or add to a figure."""
        entering, scoring = self._game.entering, self._game.scoring
        moves = entering.stake_moves(events) if entering else ()
        return any(moves) or any(scoring.tallies(events)) or any(scoring.figures(before, events))

    def pay(self, winner: int) -> None:
        self._stakes.pay(winner)

    def count(
        self,
        occupants: Sequence[Occupant],
        before: Progress,
        events: Sequence[object],
        placings: Sequence[Placing],
    ) -> None:
        counts = [(seat, key, 1) for seat, key in self._game.scoring.tallies(events)]
        counts += [each for each in self._game.scoring.figures(before, events) if each[2]]
        # A loss counts as soon as the person is out, whether or not the others play on.
        for seat, place in ((it.seat, it.place) for it in placings):
            entry = stakes.by_seat(self._store, self._match_id)[seat]
            counts += [(seat, "played", 1), (seat, "won", int(place == 1))]
            counts += [(seat, "placed", 1), (seat, f"place.{place}", 1)]
            counts.append((seat, "net", entry.prize - entry.staked))
        for seat, key, count in counts:
            if occupants[seat].level is None:
                statistics.add(self._store, occupants[seat].member_id, self._setup, key, count)
