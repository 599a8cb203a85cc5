"""The club as its server uses it: with guests, and tables that outlast a restart."""

import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.club import ledger, statistics
from game.club.club import Club
from game.club.guests import Guests
from game.club.matches import match_rows, stakes
from game.club.matches.match_rows import Summary
from game.club.matches.seating import (
    Member,
    Occupant,
    SeatChoice,
    Setup,
    check_table,
    turned_by_lot,
)
from game.club.matches.sitting import Sitting
from game.club.repair.match_mending import set_aside
from game.club.store.database import Now, Store, decode_or_none
from game.club.store.errors import DamagedMatch
from game.core.engine import Value
from game.core.errors import Problem
from game.core.match import Match
from game.core.record import Record
from game.core.shuffle import fresh_seed


class TablePlan(Value, frozen=True):
    setup: Setup  # A seat with neither a member nor a level is free.
    players: tuple[int, ...]  # who sat down and has not gone, the first to sit first
    rematch: int | None = None  # the table that was founded to play again
    newcomers: tuple[int, ...] = ()  # who have accepted an empty seat, until they sit or go
    idle_since: float | None = None  # the club's uptime when its last player went

    @property
    def expected(self) -> tuple[int, ...]:
        return (*self.players, *self.newcomers)

    def seating(self, member_ids: Iterable[int]) -> "TablePlan":
        players = tuple(dict.fromkeys((*self.players, *member_ids)))
        newcomers = tuple(each for each in self.newcomers if each not in players)
        return replace(self, players=players, newcomers=newcomers)

    def without(self, member_id: int) -> "TablePlan":
        seats = (SeatChoice() if it.member_id == member_id else it for it in self.setup.seats)
        return replace(
            self,
            setup=replace(self.setup, seats=tuple(seats)),
            players=tuple(each for each in self.players if each != member_id),
            newcomers=tuple(each for each in self.newcomers if each != member_id),
        )


class StoredTable(NamedTuple):
    id: int
    plan: TablePlan
    in_play: bool


class Report(Value, frozen=True):
    """What a member has missed. Each text is given by language."""

    code: str
    text: dict[str, str]
    count: int  # of the turns that were played for them
    turns: tuple[dict[str, str], ...]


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
    def open_even_if_running(data_dir: Path | None, now: Now = datetime.now) -> "HostingClub":
        return HostingClub(Store.open_even_if_running(data_dir, now))

    def outside_changes(self) -> int:
        return self.store.outside_changes()

    def try_writing(self) -> None:
        """Raises StoreProblem while the disk would refuse a move."""
        self.store.remember("net.probe", time.time())

    def has_key(self) -> bool:
        """Whether the club has ever been hosted."""
        return self.store.recall("net.key", str) is not None

    def link_base(self) -> str | None:
        """The address that the server last announced."""
        return self.store.recall("net.link", str)

    def note_link_base(self, base: str) -> None:
        self.store.remember("net.link", base)

    def members(self, member_ids: Collection[int]) -> list[Member]:
        return self._members.several(member_ids)

    def regulars(self, room: int) -> list[Member]:
        return self._members.room_computers(room)

    def past_members(self, match_id: int) -> set[int]:
        return stakes.past_members(self.store, match_id)

    # A member's own past

    def finished_by(self, member_id: int, offset: int, limit: int) -> list[Summary]:
        """The last finished first."""
        return self._mended(match_rows.finished_by, member_id, offset, limit)

    def own_record(self, member_id: int, match_id: int) -> Record:
        """The refusal is the same whether the match is running, another's or unknown."""
        sat = member_id in self.past_members(match_id)
        if not (sat and match_rows.is_finished(self.store, match_id)):
            raise Problem("net.no_such_match")
        return self.record_of(match_id)

    def seatings(self, match_id: int) -> tuple[tuple[int, Occupant], ...]:
        """Everyone who has sat at a match, with their seats, in the order of their coming."""
        return tuple((it.seat, it.occupant) for it in stakes.entries(self.store, match_id))

    def games_played(self, member_id: int) -> set[str]:
        query = "SELECT game FROM tallies WHERE member_id = ? AND key = 'played'"
        return {game for (game,) in self.store.rows(query, member_id)}

    # Tables

    def stored_tables(self, uptime: float) -> list[StoredTable]:
        """Every table, with no match replayed. A plan that is damaged or behind is put right."""
        running, tables = {each.id: each for each in self.unfinished_hosted()}, []
        query = "SELECT id, plan, match_id FROM hosted_tables ORDER BY id"
        for table_id, data, match_id in self.store.rows(query):
            plan = stored = _read_plan(data)
            if plan is None and match_id is not None:
                with suppress(DamagedMatch):
                    plan = TablePlan(self.resume(match_id).setup, ())
            if plan is None:
                self.drop_table(table_id)
                continue
            if match := running.get(match_id):
                seats = (seat for seat in match.people if match.progress.seated[seat])
                plan = plan.seating(match.occupants[seat].member_id for seat in seats)
            if plan.idle_since is None or not 0 <= plan.idle_since <= uptime:
                plan = replace(plan, idle_since=uptime)
            if plan != stored:
                self.save_table(table_id, plan)
            tables.append(StoredTable(table_id, plan, match is not None))
        return tables

    def load_table(self, table_id: int) -> tuple[TablePlan, Sitting | None]:
        """One of `stored_tables`, and its match once it has begun. Raises DamagedMatch."""
        query = "SELECT plan, match_id FROM hosted_tables WHERE id = ?"
        ((data, match_id),) = self.store.rows(query, table_id)
        plan = self.store.decode(data, TablePlan)
        return plan, None if match_id is None else self.resume(match_id)

    def add_table(self, plan: TablePlan) -> int:
        """No number is used twice, so that a late `sit` cannot reach another table."""
        store = self.store
        with store.transaction():
            highest = store.value("SELECT max(id) FROM hosted_tables") or 0
            table_id = max(highest, store.recall("net.tables", int) or 0) + 1
            store.remember("net.tables", table_id)
            query = "INSERT INTO hosted_tables (id, plan) VALUES (?, ?)"
            return store.insert(query, table_id, msgspec.json.encode(plan))

    def save_table(self, table_id: int, plan: TablePlan) -> None:
        with self.store.transaction():
            query = "UPDATE hosted_tables SET plan = ? WHERE id = ?"
            self.store.rows(query, msgspec.json.encode(plan), table_id)

    def drop_table(self, table_id: int) -> None:
        with self.store.transaction():
            self.store.rows("DELETE FROM hosted_tables WHERE id = ?", table_id)

    def set_table_aside(self, table_id: int, sitting: Sitting) -> None:
        """Its match ends with no result, and every stake goes back."""
        with self.store.transaction():
            finish = sitting.match.finish
            unplaced = {it for at, it in enumerate(finish.numbers) if finish.places[at] is None}
            for stake in stakes.entries(self.store, sitting.id):
                # The statistics have already counted the stakes of those who were out as lost.
                if stake.number not in unplaced and not stake.occupant.level:
                    member_id = stake.occupant.member_id
                    statistics.add(self.store, member_id, sitting.setup, "net", stake.staked)
            set_aside(self.store, sitting.id)
            self.drop_table(table_id)

    def start_table(self, table_id: int, setup: Setup) -> Sitting:
        """`start`, without changing what the window remembers of its own tables."""
        ledger.pay_weeks(self.store)
        with self.store.transaction():
            setup = replace(setup, seats=tuple(self._able(it, setup.room) for it in setup.seats))
            if problem := self.check_setup(setup):
                raise problem
            seed = fresh_seed()
            match = Match.new(setup.game, seed, len(setup.seats), setup.rules)
            sitting = self._set_table(turned_by_lot(setup, seed), match, counted=True)
            query = "UPDATE hosted_tables SET match_id = ? WHERE id = ?"
            self.store.rows(query, sitting.id, table_id)
        return sitting

    def _able(self, seat: SeatChoice, room: int) -> SeatChoice:
        """Another computer opponent stands in for one who cannot pay for a rematch."""
        member = self._members.find(seat.member_id) if seat.level else None
        return SeatChoice(None, seat.level) if member and member.balance < room else seat

    def uptime(self) -> float:
        """The seconds for which the club has been served, as last saved."""
        return self.store.recall("net.uptime", float) or 0.0

    def save_uptime(self, seconds: float) -> None:
        self.store.remember("net.uptime", seconds)

    # Reports for the absent

    def members_with_reports(self) -> set[int]:
        query = "SELECT CAST(substr(key, 12) AS INTEGER) FROM memory WHERE key GLOB 'net.missed.*'"
        return {member_id for (member_id,) in self.store.rows(query)}

    def report(self, member_id: int) -> Report | None:
        return self.store.recall(f"net.missed.{member_id}", Report)

    def save_report(self, member_id: int, report: Report) -> None:
        self.store.remember(f"net.missed.{member_id}", report)

    def drop_report(self, member_id: int) -> None:
        with self.store.transaction():
            self.store.rows("DELETE FROM memory WHERE key = ?", f"net.missed.{member_id}")

    def _require_resumable(self, match_id: int) -> None:
        """The server shows each hand to its owner alone, so it may resume any match."""


def _read_plan(data: bytes) -> TablePlan | None:
    plan = decode_or_none(data, TablePlan)
    return None if plan is None or check_table(plan.setup) else plan
