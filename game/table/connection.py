"""The host's end of one client: who is there, what they may do, and what they are shown."""

from collections.abc import Callable, Collection

from game.ai.advice import Hint
from game.club.matches.seating import Occupant
from game.club.matches.sitting import Sitting
from game.core.errors import Problem
from game.table.messages import Message
from game.table.thinking import Pending


class Connection:
    def __init__(
        self, sitting: Sitting, members: Collection[int] | None, deliver: Callable[[Message], None]
    ) -> None:
        """`members` are the profiles that the client speaks for: none for a watcher, and None
        for the one screen that everyone at the table shares."""
        self.members, self.deliver = members, deliver
        self.hint: Pending[Hint] | None = None
        self._sitting = sitting
        # Every message asks for the seats, so they are kept with what they were worked out from.
        self._occupants: tuple[Occupant, ...] = ()
        self._owned: list[int] = []
        self._people: tuple[int, ...] = ()
        self._seats: tuple[int, ...] = ()
        # Whoever is out comes back to the view that they would have kept by staying.
        own = self.seats or (self._owned_seats() if members else ())
        self._looking = own[0] if len(own) == 1 else None

    @property
    def seats(self) -> tuple[int, ...]:
        people = self._sitting.people
        if people is not self._people or self._occupants is not self._sitting.occupants:
            owned = self._owned_seats()
            self._people, self._seats = people, tuple(seat for seat in people if seat in owned)
        return self._seats

    @property
    def viewer(self) -> int | None:
        """A seat that has passed to someone else is no longer shown."""
        return self._looking if self._looking in self._owned_seats() else None

    @property
    def is_onlooker(self) -> bool:
        """Whether no seat is its own. All such clients are shown the same."""
        return not self._owned_seats()

    def speaks_for(self, member_id: int) -> bool:
        return self.members is None or member_id in self.members

    def require_seat(self, seat: int) -> None:
        if seat not in self.seats:
            raise Problem("table.refused.not_your_seat")

    def look(self, seat: int | None) -> None:
        if seat is not None:
            self.require_seat(seat)
        self._looking, self.hint = seat, None

    def owns(self, seat: int) -> bool:
        return seat in self._owned_seats()

    def _owned_seats(self) -> list[int]:
        if self._occupants is not self._sitting.occupants:
            self._occupants, self._people, self._seats = self._sitting.occupants, (), ()
            people = ((seat, who) for seat, who in enumerate(self._occupants) if who.level is None)
            self._owned = [seat for seat, who in people if self.speaks_for(who.member_id)]
        return self._owned
