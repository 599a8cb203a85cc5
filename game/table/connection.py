"""The host's end of one client: who is there, what they may do, and what they are shown."""

from collections.abc import Callable, Collection

from game.ai.advice import Hint
from game.club.sitting import Sitting
from game.errors import Problem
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
        self._looking = self.seats[0] if len(self.seats) == 1 else None

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(filter(self.owns, self._sitting.people))

    @property
    def viewer(self) -> int | None:
        """A seat that has passed to someone else is no longer shown."""
        return self._looking if self._looking is not None and self.owns(self._looking) else None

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
        occupant = self._sitting.occupants[seat]
        return occupant.level is None and self.speaks_for(occupant.member_id)
