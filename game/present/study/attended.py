"""A match as one member attended it, in a form that can be sent to a worker."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from msgspec.json import decode

from game.club.matches.seating import Occupant
from game.core.engine import put
from game.core.entry import first_word
from game.core.record import Record
from game.core.timeline import Timeline


class Attendance(NamedTuple):
    record: bytes  # as JSON
    entries: tuple[tuple[int, Occupant], ...]  # everyone who sat, with their seats, in that order
    member_id: int
    staked: bool


class Attended:
    """Seats change hands, so who sat where depends on how many actions have been played."""

    def __init__(self, attendance: Attendance) -> None:
        self.timeline = timeline = cached_timeline(attendance.record)
        self._member_id, seats = attendance.member_id, len(timeline.names)
        self._seatings = [tuple(who for _, who in attendance.entries[:seats])]
        for seat, who in attendance.entries[seats:]:
            self._seatings.append(put(self._seatings[-1], seat, who))
        joins = [at for at, action in enumerate(timeline.actions) if first_word(action) == "join"]
        # A match that was taken over from a record has earlier joins, by nobody in this club.
        self._joins = joins[len(joins) - len(self._seatings) + 1 :]

    def occupants(self, played: int) -> tuple[Occupant, ...]:
        return self._seatings[bisect_left(self._joins, played)]

    def seat(self, played: int) -> int | None:
        """The member's; None while they were an onlooker."""
        seats = enumerate(self.occupants(played))
        return next((seat for seat, who in seats if who.member_id == self._member_id), None)


@lru_cache(maxsize=8)  # A review and its retries ask for one match many times.
def cached_timeline(record: bytes) -> Timeline:
    return Timeline(decode(record, type=Record))
