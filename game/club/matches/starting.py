"""Starting a match: checking its set-up, seating everyone and holding their stakes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.club import ledger
from game.club.habits import Habits
from game.club.matches import match_rows, stakes
from game.club.matches.match_rows import Clocks, Saved
from game.club.matches.seating import (
    PRACTICE,
    Member,
    SeatChoice,
    Setup,
    check_level,
    check_table,
    turned_by_lot,
)
from game.club.matches.stored import StoredMatches
from game.club.members import Members
from game.club.names import UNNAMED
from game.club.store.database import Store
from game.core.engine import LEVELS
from game.core.errors import Problem
from game.core.match import AnyMatch, Match
from game.core.record import Record
from game.core.shuffle import fresh_seed
from game.core.text import language

# Tables, and the games with them, are imported when one is set: not on the way to the menu.
if TYPE_CHECKING:
    from game.club.matches.sitting import Sitting

FIRST_AVATAR = 15  # the cat


class MatchStarter(StoredMatches):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._members = Members(store)
        self.habits = Habits(store, self._members)

    def ensure_profile(self) -> Member:
        """The profile last used; at first, a new one."""
        last = self.habits.profile
        return last or self._members.create_profile(UNNAMED[language()], FIRST_AVATAR)

    def check_setup(self, setup: Setup) -> Problem | None:
        if problem := check_table(setup) or self.check_seed(setup.seed):
            return problem
        named = [seat.member_id for seat in setup.seats]
        for seat in setup.seats:
            member = self._members.find(seat.member_id)
            if member is None and seat.member_id is not None:
                return Problem("club.no_such_member")
            if member and named.count(member.id) > 1:
                return Problem("club.seated_twice", name=member.name)
            if member and not setup.friendly and self._members.is_companion(member.id):
                return Problem("club.not_a_profile", name=member.name)
            if problem := check_level(member, seat.level):
                return problem
            if member and (problem := member.check_price(setup.room)):
                return problem
        return None

    def start(
        self, setup: Setup, seed: int | None = None, *, known: bool = False, by_lot: bool = False
    ) -> "Sitting":
        """Seat everyone and hold their stakes. `seed` stands in for a fresh one. If it is `known`
        to the players, the match is played in the practice room and does not count.
        `by_lot` turns the table so that who starts is drawn, and not the set-up's first seat."""
        from game.club.career import standings

        ledger.pay_weeks(self.store)
        chosen, setup = setup, replace(setup, room=PRACTICE) if known else setup
        if known and (problem := self.check_seed(seed)):
            raise problem
        if problem := self.check_setup(setup):
            raise problem
        seed = next(each for each in (setup.seed, seed, fresh_seed()) if each is not None)
        setup = turned_by_lot(setup, seed) if by_lot else setup
        if setup.house:
            from game.club.career.set_tables import require_genuine

            require_genuine(self.store, setup)
        match = Match.new(setup.game, seed, len(setup.seats), setup.rules)
        with self.store.transaction():
            self.habits.note(chosen)
            for member_id in () if known else setup.rated_people:
                standings.leave_behind(self.store, member_id, setup.game)
            return self._set_table(setup, match, counted=setup.seed is None and not known)

    def practice(self, record: Record, seat: int) -> "Sitting":
        """Play on from a record's last action, in one seat, against masters and for nothing."""
        if problem := self.check_seed(record.seed):
            raise problem
        return self.take_over(Match.load(replace(record, names=())), seat)

    def take_over(self, match: AnyMatch, seat: int, names: Sequence[str] = ()) -> "Sitting":
        """`practice` with a match that has already been replayed. The regulars among its players'
        `names` keep their seats."""
        record = match.header
        if problem := self.check_seed(record.seed):
            raise problem
        seated = match.state.seated
        if match.state.winner is not None:
            raise Problem("club.match_over")
        if seat not in range(len(seated)) or not seated[seat]:
            raise Problem("club.practice_empty_seat")
        player = self.ensure_profile()
        regulars = {member.name: member.id for member in self._members.cast().values()}
        kept = {index: regulars.pop(name, None) for index, name in enumerate(names)}
        seats = [SeatChoice(kept.get(index), LEVELS[-1]) for index in range(len(seated))]
        seats[seat] = SeatChoice(player.id)
        setup = Setup(record.game, PRACTICE, tuple(seats), record.rules)
        with self.store.transaction():
            return self._set_table(setup, match, counted=False)

    def _set_table(self, setup: Setup, match: AnyMatch, *, counted: bool) -> "Sitting":
        from game.club.career.books import CareerBooks
        from game.club.matches.scorekeeping import progress
        from game.club.matches.sitting import Sitting

        members = self._members.fill(setup.seats, setup.room, match.header.seed)
        filled = zip(members, setup.seats, strict=True)
        setup = replace(setup, seats=tuple(SeatChoice(who.id, seat.level) for who, seat in filled))
        saved = Saved(setup, match.record(), Clocks(float(setup.clock), {}), counted, False)
        match_id = match_rows.create(self.store, saved, progress(match.state))
        table = stakes.Stakes(self.store, match_id, setup.game)
        for seat, member in enumerate(members):
            table.seat(seat, member.id, setup.seats[seat].level)
            table.hold(seat, setup.room, "stake")
        if counted:
            CareerBooks(self.store, match_id, setup).begin()
        sitting = self._sittings[match_id] = Sitting(self.store, match_id, saved, match)
        return sitting
