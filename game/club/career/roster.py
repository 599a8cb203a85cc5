"""The ratings of a list of members that is read again and again, as a lobby's is."""

from collections.abc import Iterable, Sequence

from game.club.career import standings
from game.club.career.career import Career
from game.club.career.standings import Rating
from game.club.club import Club
from game.club.matches.seating import Member


class Roster:
    def __init__(self, club: Club, games: Sequence[str]) -> None:
        self._career, self._store, self._games = Career(club), club.store, games
        self._known: dict[int, tuple[Rating, ...]] = {}
        self._mark = (0, 0)

    def ratings(self, members: Iterable[Member]) -> dict[int, tuple[Rating, ...]]:
        """By member, one for each game. Only those new to the list, or who have played since the
        last call, are looked up."""
        if (mark := standings.bookmark(self._store)) != self._mark:
            for member_id in standings.moved_since(self._store, self._mark) if self._known else ():
                self._known.pop(member_id, None)
            self._mark = mark
        found = {it.id: self._known.get(it.id) or self._look_up(it) for it in members}
        # A match left behind counts by its rivals' ratings, which move without its player.
        self._known = {
            key: each for key, each in found.items() if not any(it.left_behind for it in each)
        }
        return found

    def _look_up(self, member: Member) -> tuple[Rating, ...]:
        return tuple(self._career.rating(member, game) for game in self._games)
