"""The club as its server uses it: with guests, and tables that outlast a restart."""

import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec

from game.club import ledger
from game.club.club import Club
from game.club.guests import Guests
from game.club.matches import stakes
from game.club.matches.seating import Member, Setup, turned_by_lot
from game.club.matches.sitting import Sitting
from game.club.store.database import Now, Store
from game.core.engine import Value
from game.core.match import Match
from game.core.shuffle import fresh_seed


class TablePlan(Value, frozen=True):
    setup: Setup  # A seat with neither a member nor a level is free.
    players: tuple[int, ...]  # who sat down and has not gone, the first to sit first
    rematch: int | None = None  # the table that was founded to play again
    newcomers: tuple[int, ...] = ()  # who have accepted an empty seat, until they sit or go


class HostingClub(Club):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.guests = Guests(store)

    @staticmethod
    def open(data_dir: Path | None = None, now: Now = datetime.now) -> "HostingClub":
        return HostingClub(Store.open(data_dir, now))

    @staticmethod
    def in_memory(now: Now = datetime.now) -> "HostingClub":
        return HostingClub(Store.in_memory(now))

    @staticmethod
    def share(path: Path, now: Now = datetime.now) -> "HostingClub":
        """A club that another thread or process has opened, checked and locked."""
        return HostingClub(Store.share(path, now))

    def outside_changes(self) -> int:
        """A number that changes whenever another connection has written to the club."""
        return int(self._store.value("PRAGMA data_version"))

    def try_writing(self) -> None:
        """Raises StoreProblem while the disk would refuse a move."""
        self._store.remember("net.probe", time.time())

    def link_base(self) -> str | None:
        """The address that the server last announced."""
        return self._store.recall("net.link", str)

    def note_link_base(self, base: str) -> None:
        self._store.remember("net.link", base)

    def members(self, member_ids: Collection[int]) -> list[Member]:
        return self._members.several(member_ids)

    def regulars(self, room: int) -> list[Member]:
        return self._members.regulars(room)

    def past_members(self, match_id: int) -> set[int]:
        return stakes.past_members(self._store, match_id)

    # Tables

    def stored_tables(self) -> Iterator[tuple[int, TablePlan | None, int | None]]:
        """Each table's number, its plan if that can be read, and its match once it has begun."""
        query = "SELECT id, plan, match_id FROM hosted_tables ORDER BY id"
        for table_id, stored, match_id in self._store.rows(query):
            plan = None
            with suppress(msgspec.DecodeError, UnicodeError, TypeError):
                plan = msgspec.json.decode(stored, type=TablePlan)
            yield table_id, plan, match_id

    def add_table(self, plan: TablePlan) -> int:
        """No number is used twice, so that a late `sit` cannot reach another table."""
        store = self._store
        with store.transaction():
            highest = store.value("SELECT max(id) FROM hosted_tables") or 0
            table_id = max(highest, store.recall("net.tables", int) or 0) + 1
            store.remember("net.tables", table_id)
            query = "INSERT INTO hosted_tables (id, plan) VALUES (?, ?)"
            return store.insert(query, table_id, msgspec.json.encode(plan))

    def save_table(self, table_id: int, plan: TablePlan) -> None:
        with self._store.transaction():
            query = "UPDATE hosted_tables SET plan = ? WHERE id = ?"
            self._store.rows(query, msgspec.json.encode(plan), table_id)

    def drop_table(self, table_id: int) -> None:
        with self._store.transaction():
            self._store.rows("DELETE FROM hosted_tables WHERE id = ?", table_id)

    def start_table(self, table_id: int, setup: Setup) -> Sitting:
        """`start`, without changing what the window remembers of its own tables."""
        ledger.pay_weeks(self._store)
        with self._store.transaction():
            if problem := self.check_setup(setup):
                raise problem
            seed = fresh_seed()
            match = Match.new(setup.game, seed, len(setup.seats), setup.rules)
            sitting = self._set_table(turned_by_lot(setup, seed), match, counted=True)
            query = "UPDATE hosted_tables SET match_id = ? WHERE id = ?"
            self._store.rows(query, sitting.id, table_id)
        return sitting

    def _require_resumable(self, match_id: int) -> None:
        """The server shows each hand to its owner alone, so it may resume any match."""
