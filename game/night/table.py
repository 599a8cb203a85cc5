"""A night's table behind the ordinary host, so that the ordinary screens can play it."""

from typing import Any

from game.club.career.rules.regulars import BY_ID
from game.club.club import Club
from game.club.matches import match_rows
from game.club.matches.seating import PRACTICE, Occupant, SeatChoice, Setup
from game.club.matches.sitting import Sitting
from game.club.members import Members
from game.core.shuffle import derive
from game.night.night import Night
from game.table.client import TableClient
from game.table.host import TableHost
from game.table.local import LocalClient
from game.table.thinking import Thinker

_ASKING_SECONDS = 1  # Any reading time makes the next deal wait for the player.


class _NightSitting(Sitting):
    """The night saves and plays every move. The books are those of a club that is never saved."""

    def __init__(self, night: Night, club: Club, profile_id: int) -> None:
        player, terms, header = club.member(profile_id), night.state.terms, night.match.header
        scratch, regulars = Club.in_memory_for(player), night.state.table.regulars
        own = SeatChoice(scratch.ensure_profile().id)
        seats = (own, *(SeatChoice(None, terms.level) for _ in regulars))
        setup = Setup(terms.game, PRACTICE, seats, header.rules, help=False, seed=header.seed)
        match_id, store = scratch.start(setup).id, scratch.store
        super().__init__(store, match_id, match_rows.load(store, match_id), night.match)
        cast = Members(club.store).cast()
        members = (cast[BY_ID[name].avatar] for name in regulars)
        company = (Occupant(who.id, who.name, who.avatar, terms.level) for who in members)
        self.occupants = (Occupant(player.id, player.name, player.avatar, None), *company)
        self.id = -1 - derive(header.seed, "talk") % 2**31  # No match has it; it varies the talk.
        self._night, self.disk = night, club.store.disk  # where its moves are saved
        self.home_store = club.store
        self._counted_at_last_deal = 0

    @property
    def over(self) -> bool:
        return self._night.match is not self.match or self._night.table_done

    def opponent_seed(self) -> int:
        return self._night.opponent_seed()

    def reading_time(self) -> float:
        """Whoever may get up is asked once for each deal that counts, however it ended."""
        night = self._night
        has_counted = night.state.deals_played > self._counted_at_last_deal
        is_asked = has_counted and not night.check("get_up")
        return max(super().reading_time(), _ASKING_SECONDS if is_asked else 0)

    def submit(self, action: Any) -> list[Any]:
        if self.match.state.turn is None:
            self._counted_at_last_deal = self._night.state.deals_played
        return self._night.play(action)

    def forfeit(self, seat: int) -> list[Any]:
        self._night.choose("give_up")
        return []


def night_table(night: Night, club: Club, profile_id: int, thinker: Thinker) -> TableClient:
    """The table at which the player is sitting."""
    return LocalClient(TableHost(_NightSitting(night, club, profile_id), thinker))
