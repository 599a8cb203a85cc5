"""Opening and closing a club, its settings and its profiles. Its bases keep the matches."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from game.club import erasure, ledger, statistics
from game.club.matches.seating import ROOMS, Member, Setup
from game.club.matches.starting import MatchStarter
from game.club.repair.member_mending import mend_unusable
from game.club.settings import Settings, usable_settings
from game.club.store import files
from game.club.store.database import Now, Store
from game.club.store.errors import (
    DamagedStore,
    NewerStore,
    StoreBusy,
    StoreFailure,
    StoreProblem,
)
from game.core.errors import Problem

__all__ = ["Club", "DamagedStore", "NewerStore", "StoreBusy", "StoreFailure", "StoreProblem"]


class Club(MatchStarter):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._closed = False
        try:
            if self.path and files.is_suspect(self.path):
                self._mend_everything()
                files.set_suspect(self.path, False)
            self.settings = usable_settings(store.recall("settings", dict[str, Any]) or {})
            mend_unusable(store)
            with suppress(StoreFailure):  # A full disk is no reason to stay shut.
                erasure.finish_erasing(store)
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
        if self.store.holds_folder and not self._closed:
            with suppress(StoreProblem):
                self.store.is_whole()  # Nobody waits now, and some damage shows in no other way.
        self._closed = True
        self.store.close()

    def save_settings(self, settings: Settings) -> None:
        """The settings hold for this run even if the disk then refuses them."""
        self.settings = settings
        self.store.remember("settings", settings)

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
        """Forfeit the profile's seats, end the matches left without a person, and erase it."""
        self._members.profile(profile_id)
        for summary in self.unfinished():
            seats = [occupant.member_id for occupant in summary.occupants]
            if profile_id in seats:
                sitting = self.resume(summary.id)
                if seats.index(profile_id) in sitting.people:
                    sitting.forfeit(seats.index(profile_id))
                if not sitting.people:
                    sitting.wind_up()
        erasure.erase_profile(self.store, profile_id)

    def known_profile(self) -> Member | None:
        """The profile last used, if there is any."""
        return self.habits.profile

    def use_profile(self, profile_id: int) -> None:
        self.habits.use_profile(profile_id)

    def ledger(self, member_id: int, offset: int = 0, limit: int = 50) -> list[ledger.Line]:
        return ledger.lines(self.store, self.member(member_id).id, offset, limit)

    def room_members(self, room: int) -> list[Member]:
        """Every profile, then the room's computer opponents; see `Member.pots`."""
        if room not in ROOMS:
            raise Problem("club.no_such_room", room=room)
        return self.profiles() + self._members.room_computers(room)

    def statistics(
        self, profile_id: int, game: str, level: str | None = None
    ) -> statistics.Statistics:
        return statistics.read(self.store, self.member(profile_id).id, game, level)

    # Tables to offer

    def last_setup(self, game: str) -> Setup:
        """The table last set for a game, without deleted profiles; at first, the usual one."""
        return self.habits.last_setup(game, self.ensure_profile())

    def quick_setup(self, game: str) -> Setup:
        """The last profile against three opponents. Starting it leaves `last_setup` as it is."""
        return self.habits.quick_setup(game, self.ensure_profile())

    def rematch_setup(self, setup: Setup, *, practice: bool = False) -> Setup:
        """A sitting's table again, with new deals and those of its opponents who can pay."""
        return self.habits.rematch_setup(setup, practice=practice)
