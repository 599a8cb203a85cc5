"""The club's front desk: everything that the screens ask of it."""

from collections.abc import Callable, Generator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast
from weakref import WeakValueDictionary

from msgspec.structs import replace

from game.club import ledger, statistics
from game.club.habits import Habits
from game.club.matches import match_rows, stakes
from game.club.matches.match_rows import Clocks, Saved, Summary
from game.club.matches.seating import (
    LEVELS,
    PRACTICE,
    ROOMS,
    Member,
    Occupant,
    SeatChoice,
    Setup,
    check_level,
    check_table,
    turned_by_lot,
)
from game.club.members import Members
from game.club.repair.member_mending import mend_unusable
from game.club.settings import Settings, usable_settings
from game.club.store import files
from game.club.store.database import Now, Store
from game.club.store.errors import (
    DamagedMatch,
    DamagedStore,
    NewerStore,
    StoreBusy,
    StoreFailure,
    StoreProblem,
    diagnose,
)
from game.core.errors import Problem
from game.core.match import AnyMatch, Match
from game.core.record import Record, encode_record
from game.core.shuffle import fresh_seed
from game.core.text import tr

# Tables, and the games with them, are imported when one is set: not on the way to the menu.
if TYPE_CHECKING:
    from game.club.matches.sitting import Sitting

__all__ = ["Club", "DamagedStore", "NewerStore", "StoreBusy", "StoreFailure", "StoreProblem"]

T = TypeVar("T")
FIRST_AVATAR = 15  # the cat
ALL = -1  # as a limit


class Club:
    def __init__(self, store: Store) -> None:
        self.path, self.now = store.path, store.now
        self.store = self._store = store  # for game/club/career/
        self._members = Members(store)
        # A match has one Sitting at a time, so that no two can disagree.
        self._sittings: WeakValueDictionary[int, Sitting] = WeakValueDictionary()
        self.habits = Habits(store, self._members)
        self.set_aside: list[int] = []  # the matches found damaged since the club was opened
        self._closed = False
        try:
            if self.path and files.is_suspect(self.path):
                self._mend_everything()
                files.set_suspect(self.path, False)
            self.settings = usable_settings(store.recall("settings", dict[str, Any]) or {})
            mend_unusable(store)
            ledger.pay_weeks(store)
            self.unfinished()  # The menu shows them, and damage is best met before it is drawn.
        except BaseException:
            store.close()
            raise

    @staticmethod
    def open(data_dir: Path | None = None, now: Now = datetime.now) -> "Club":
        """Raises DamagedStore, NewerStore, StoreBusy or StoreFailure."""
        return Club(Store.open(data_dir, now))

    @staticmethod
    def open_beside(data_dir: Path | None = None, now: Now = datetime.now) -> "Club":
        """A new club beside a file that cannot be used; `open` finds it from then on."""
        return Club(Store.open(data_dir, now, fresh=True))

    @staticmethod
    def in_memory(now: Now = datetime.now) -> "Club":
        return Club(Store.in_memory(now))

    def close(self) -> None:
        for sitting in list(self._sittings.values()):
            with suppress(StoreProblem):
                sitting.save_clocks()
        self._sittings.clear()
        if self.path and not self._closed:
            with suppress(StoreProblem):
                self._store.is_whole()  # Nobody waits now, and some damage shows in no other way.
        self._closed = True
        self._store.close()

    def _mend_everything(self) -> None:
        from game.club.repair.mending import mend_club

        query = "SELECT id FROM matches WHERE finish_order < 0"
        before = set(self._store.rows(query))
        for _ in mend_club(self._store):
            pass
        self.set_aside += [row[0] for row in self._store.rows(query) if row not in before]

    def _mend(self, damage: DamagedMatch) -> bool:
        """Whether the match could be kept. Raises DamagedStore if the harm goes beyond it."""
        from game.club.repair.match_mending import mend

        store, match_id = self._store, damage.match_id
        if not store.is_whole():
            raise store.damage()
        if store.value("SELECT finish_order < 0 FROM matches WHERE id = ?", match_id):
            return False
        self._sittings.pop(match_id, None)
        if not (kept := mend(store, match_id)):
            self.set_aside.append(match_id)
        return kept

    def _mended(self, read: Callable[..., T], *arguments: int) -> T:
        """Read from the stored matches, mending or setting aside each damaged one that is met."""
        met = set()
        while True:
            try:
                return read(self._store, *arguments)
            except DamagedMatch as damage:
                if damage.match_id in met:
                    raise
                met.add(damage.match_id)
                self._mend(damage)

    def save_settings(self, settings: Settings) -> None:
        """The settings hold for this run even if the disk then refuses them."""
        self.settings = settings
        self._store.remember("settings", settings)

    # Members

    def member(self, member_id: int) -> Member:
        return self._members.get(member_id)

    def profiles(self) -> list[Member]:
        return self._members.profiles()

    @staticmethod
    def in_memory_for(visitor: Member) -> "Club":
        """A club that is never saved, whose one profile looks as the visitor does."""
        club = Club.in_memory()
        club._members.enrol_likeness(visitor)
        return club

    def create_profile(self, name: str, avatar: int) -> Member:
        return self._members.create_profile(name, avatar)

    def edit_profile(self, profile_id: int, name: str, avatar: int) -> Member:
        return self._members.edit_profile(profile_id, name, avatar)

    def delete_profile(self, profile_id: int) -> None:
        """Forfeit the profile's seats, end the matches left without a person, and close it."""
        self._members.profile(profile_id)
        for summary in self.unfinished():
            seats = [occupant.member_id for occupant in summary.occupants]
            if profile_id in seats:
                sitting = self.resume(summary.id)
                if seats.index(profile_id) in sitting.people:
                    sitting.forfeit(seats.index(profile_id))
                if not sitting.people:
                    sitting.wind_up()
        self._members.close_account(profile_id)

    def known_profile(self) -> Member | None:
        """The profile last used, if there is any."""
        return self.habits.profile

    def ensure_profile(self) -> Member:
        """The profile last used; at first, a new one."""
        return self.habits.profile or self.create_profile(tr("club.first_profile"), FIRST_AVATAR)

    def use_profile(self, profile_id: int) -> None:
        self.habits.use_profile(profile_id)

    def ledger(self, member_id: int, offset: int = 0, limit: int = 50) -> list[ledger.Line]:
        return ledger.lines(self._store, self.member(member_id).id, offset, limit)

    def room_members(self, room: int) -> list[Member]:
        """Every profile, then the room's computer opponents; see `Member.pots`."""
        if room not in ROOMS:
            raise Problem("club.no_such_room", room=room)
        return self.profiles() + self._members.regulars(room)

    def statistics(
        self, profile_id: int, game: str, level: str | None = None
    ) -> statistics.Statistics:
        return statistics.read(self._store, self.member(profile_id).id, game, level)

    # Sitting down

    def last_setup(self, game: str) -> Setup:
        """The table last set for a game, without deleted profiles; at first, the usual one."""
        return self.habits.last_setup(game, self.ensure_profile())

    def quick_setup(self, game: str, *, short: bool = False) -> Setup:
        """The last profile against three opponents. Starting it leaves `last_setup` as it is."""
        return self.habits.quick_setup(game, self.ensure_profile(), short=short)

    def rematch_setup(self, setup: Setup, *, practice: bool = False) -> Setup:
        """A sitting's table again, with new deals and those of its opponents who can pay."""
        return self.habits.rematch_setup(setup, practice=practice)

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
            if problem := check_level(member, seat.level):
                return problem
            if member and (problem := member.check_price(setup.room)):
                return problem
        return None

    def check_seed(self, seed: int | None) -> Problem | None:
        """Whether showing the deals of this seed would give away an unfinished match."""
        secret = seed is not None and seed in self._mended(match_rows.secret_seeds)
        return Problem("club.still_playing") if secret else None

    def start(
        self, setup: Setup, seed: int | None = None, *, known: bool = False, by_lot: bool = False
    ) -> "Sitting":
        """Seat everyone and hold their stakes. `seed` stands in for a fresh one. If it is `known`
        to the players, the match is played in the practice room and does not count.
        `by_lot` turns the table so that who starts is drawn, and not the set-up's first seat."""
        ledger.pay_weeks(self._store)
        chosen, setup = setup, replace(setup, room=PRACTICE) if known else setup
        if known and (problem := self.check_seed(seed)):
            raise problem
        if problem := self.check_setup(setup):
            raise problem
        seed = next(each for each in (setup.seed, seed, fresh_seed()) if each is not None)
        setup = turned_by_lot(setup, seed) if by_lot else setup
        if setup.house or setup.day:
            from game.club.career.set_tables import require_genuine

            require_genuine(self._store, setup, seed)
        match = Match.new(setup.game, seed, len(setup.seats), setup.rules)
        with self._store.transaction():
            self.habits.note(chosen)
            return self._set_table(setup, match, counted=setup.seed is None and not known)

    def practice(self, record: Record, seat: int) -> "Sitting":
        """Play on from a record's last action, in one seat, against masters and for nothing."""
        if problem := self.check_seed(record.seed):
            raise problem
        return self.take_over(Match.load(replace(record, names=())), seat)

    def take_over(self, match: AnyMatch, seat: int) -> "Sitting":
        """`practice` with a match that has already been replayed."""
        record = match.header
        if problem := self.check_seed(record.seed):
            raise problem
        seated = match.state.seated
        if match.state.winner is not None:
            raise Problem("club.match_over")
        if seat not in range(len(seated)) or not seated[seat]:
            raise Problem("club.practice_empty_seat")
        player, master = SeatChoice(self.ensure_profile().id), SeatChoice(None, LEVELS[-1])
        seats = tuple(player if index == seat else master for index in range(len(seated)))
        setup = Setup(record.game, PRACTICE, seats, record.rules)
        with self._store.transaction():
            return self._set_table(setup, match, counted=False)

    def _set_table(self, setup: Setup, match: AnyMatch, *, counted: bool) -> "Sitting":
        from game.club.career.books import CareerBooks
        from game.club.matches.scorekeeping import progress
        from game.club.matches.sitting import Sitting

        members = self._members.fill(setup.seats, setup.room, match.header.seed)
        filled = zip(members, setup.seats, strict=True)
        setup = replace(setup, seats=tuple(SeatChoice(who.id, seat.level) for who, seat in filled))
        saved = Saved(setup, match.record(), Clocks(float(setup.clock), {}), counted, False)
        match_id = match_rows.create(self._store, saved, progress(match.state))
        table = stakes.Stakes(self._store, match_id, setup.game)
        for seat, member in enumerate(members):
            table.seat(seat, member.id, setup.seats[seat].level)
            table.hold(seat, setup.room, "stake")
        if counted:
            CareerBooks(self._store, match_id, setup).begin()
        sitting = self._sittings[match_id] = Sitting(self._store, match_id, saved, match)
        return sitting

    # Stored matches

    def unfinished(self) -> list[Summary]:
        """The last played first."""
        return self._mended(match_rows.unfinished)

    def unfinished_hosted(self) -> list[Summary]:
        """The matches that go on when the club is next hosted."""
        return self._mended(match_rows.unfinished_hosted)

    def finished(self, offset: int = 0, limit: int = 50) -> list[Summary]:
        """The last finished first."""
        return self._mended(match_rows.finished, offset, limit)

    def resume(self, match_id: int) -> "Sitting":
        """Raises DamagedMatch for one that had to be set aside."""
        steps = self.resuming(match_id)
        while True:
            try:
                next(steps)
            except StopIteration as end:
                return cast("Sitting", end.value)

    def resuming(self, match_id: int) -> "Generator[float, None, Sitting]":
        """`resume` a little at a time, giving the share done."""
        from game.club.matches.sitting import Sitting

        self._require_resumable(match_id)
        while (sitting := self._sittings.get(match_id)) is None:
            saved = self._mended(match_rows.load, match_id)
            match = match_rows.begin(saved)
            try:
                yield from match_rows.replay(match_id, saved, match)
            except DamagedMatch as damage:
                if not self._mend(damage):
                    raise DamagedMatch(self.path, match_id) from None
            else:
                sitting = Sitting(self._store, match_id, saved, match)
                self._sittings.setdefault(match_id, sitting)
        sitting.refresh()
        return sitting

    def _require_resumable(self, match_id: int) -> None:
        """At one screen, a hosted match would show the guests' hands."""
        if match_rows.is_hosted_now(self._store, match_id):
            raise Problem("net.hosted_match")

    def record_of(self, match_id: int) -> Record:
        """A match's record, with names. It holds the seed, so a match in play has none to give."""
        saved = self._mended(match_rows.load, match_id)
        if saved.counted and not saved.finished:
            raise Problem("club.still_playing")
        return replace(saved.record, names=tuple(each.name for each in self.occupants(match_id)))

    def occupants(self, match_id: int) -> tuple[Occupant, ...]:
        """Each seat's latest occupant."""
        return tuple(entry.occupant for entry in stakes.by_seat(self._store, match_id))

    def export(self, match_id: int) -> Path:
        """Write a match's record into `records`, beside the database, overwriting nothing."""
        record = self.record_of(match_id)
        if self.path is None:
            raise Problem("club.nowhere_to_export")
        folder, stem, data = (
            self.path.parent / "records",
            f"{record.game}-{match_id}",
            encode_record(record),
        )
        try:
            folder.mkdir(exist_ok=True)
            paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
            path = next(each for each in paths if not each.exists() or each.read_bytes() == data)
            partial = path.with_suffix(".part")
            partial.write_bytes(data)
            return partial.replace(path)
        except OSError as error:
            raise diagnose(error, folder) or error from None
