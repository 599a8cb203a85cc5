"""The one connection to the club's database, whose errors all become problems."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from copy import copy
from datetime import datetime
from operator import methodcaller
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.club.store import files, folder, schema
from game.club.store.disk import Disk
from game.club.store.errors import DamagedStore, StoreBusy, StoreProblem, diagnose, diagnosing

T = TypeVar("T")
Now = Callable[[], datetime]  # local time

# A commit reaches the system at once, so it outlives the process. `Disk` does all the waiting.
_TUNING = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0;
    PRAGMA checkpoint_fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA cell_size_check = ON
"""
_PATIENCE_BESIDE = 10  # seconds that a second process waits for a checkpoint to end


class Store:
    """Any thread may use it, and they take turns, so that the file has one writer."""

    def __init__(
        self,
        connection: sqlite3.Connection,
        path: Path | None,
        now: Now,
        resources: ExitStack,
        *,
        holds_folder: bool = False,
    ) -> None:
        self.connection, self.path, self.now = connection, path, now
        self.holds_folder = holds_folder  # False for a borrower, and beside a running club
        self.disk = Disk(connection, path, self.rows, keeps_log=holds_folder)
        self.notices: list[StoreProblem] = []  # what was set aside on opening
        self.resources = resources
        resources.callback(self.disk.close)
        self._damaged = False
        self._transactions = 0
        self._lender: Store | None = None

    @staticmethod
    def open(data_dir: Path | None, now: Now, *, fresh: bool = False) -> "Store":
        home = folder.locate(data_dir)
        with diagnosing(home), ExitStack() as resources:
            files.require_writable(folder.make(home))
            resources.enter_context(closing(folder.lock(home)))
            folder.make_private(home)
            notices = [] if fresh else folder.settle(home)
            with diagnosing(path := folder.database_in(home, fresh=fresh)):
                files.examine(path)
                files.require_writable(path)
                if not path.exists():
                    with closing(schema.model()) as empty:
                        files.create(path, empty)
                connection = _connect(path, resources)
                if schema.migrate(connection):  # The next log can then begin with its mark.
                    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                store = Store(connection, path, now, resources.pop_all(), holds_folder=True)
        store.notices = notices
        return store

    @staticmethod
    def open_even_if_running(data_dir: Path | None, now: Now) -> "Store":
        """For an owner's command. It begins no club, and leaves another release's alone."""
        with diagnosing(home := folder.locate(data_dir)):
            path = folder.existing_database(home)
        with suppress(StoreBusy):
            return Store.open(home, now)
        with diagnosing(path), ExitStack() as resources:
            with closing(files.reader(path)) as reader:
                if schema.version_of(reader) != len(schema.MIGRATIONS):
                    raise StoreProblem("club.store.other_release", path)
            if files.is_suspect(path):
                raise DamagedStore(path)
            connection = _connect(path, resources, _PATIENCE_BESIDE)
            return Store(connection, path, now, resources.pop_all())

    @staticmethod
    def in_memory(now: Now) -> "Store":
        resources = ExitStack()
        schema.migrate(connection := _connect(":memory:", resources))
        return Store(connection, None, now, resources)

    def lend(self) -> "Store":
        """The same connection, for a borrower whose `close` leaves it open."""
        lent = copy(self)
        lent.resources, lent._lender, lent.holds_folder = ExitStack(), self, False
        return lent

    def outside_changes(self) -> int:
        """A number that grows whenever another process, or the lender, has written."""
        self.disk.written_elsewhere = int(self.value("PRAGMA data_version"))
        return self.disk.written_elsewhere + (self._lender._transactions if self._lender else 0)

    def close(self) -> None:
        self.resources.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self.disk.lock:
                return self.connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            problem = diagnose(error, self.path)
            # The game checks before it writes, so a file that breaks a constraint is at odds.
            at_odds = self.path and isinstance(error, sqlite3.IntegrityError)
            if at_odds or isinstance(problem, DamagedStore):
                raise self.damage() from error
            if problem:
                raise problem from error
            raise

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        found = self.rows(query, *values)
        return found[0][0] if found else None

    def insert(self, query: str, *values: object) -> int:
        with self.transaction():
            self.rows(query, *values)
            return int(self.value("SELECT last_insert_rowid()"))

    def references_to(self, parent: str) -> list[tuple[str, str]]:
        """Each table and column that holds the ids of another table."""
        return self.rows(
            'SELECT part.name, link."from" FROM sqlite_master AS part,'
            " pragma_foreign_key_list(part.name) AS link"
            " WHERE part.type = 'table' AND link.\"table\" = ?",
            parent,
        )

    def require_writable(self) -> None:
        if self._damaged:
            raise DamagedStore(self.path)
        self.disk.before_writing()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's writes, or none. An inner block is part of the outer one."""
        with self.disk.lock:
            self.require_writable()
            if self.connection.in_transaction:
                yield
                return
            self.rows("BEGIN IMMEDIATE")
            try:
                yield
                self.rows("COMMIT")
                self._transactions += 1
            finally:
                self.connection.rollback()  # Does nothing after a commit.

    def damage(self) -> StoreProblem:
        """Stop writing to a file that turned out to be damaged, and give the problem to raise."""
        self._damaged = True
        if self.path:
            files.set_suspect(self.path, True)
        return DamagedStore(self.path)

    def is_whole(self) -> bool:
        """Check every page and reference; what fails makes the next launch offer a rescue."""
        try:
            with self.disk.lock:
                whole = not self._damaged and files.is_whole(self.connection)
        except sqlite3.Error as error:
            if not isinstance(problem := diagnose(error, self.path), DamagedStore):
                raise problem or error from None
            whole = False
        if not whole:
            self.damage()
        return whole

    def decode(self, data: bytes, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(data, type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise self.damage() from None

    def timestamp(self) -> str:
        return self.now().isoformat(timespec="seconds")

    def recall(self, key: str, kind: type[T]) -> T | None:
        """A remembered preference. One that cannot be understood is as good as none."""
        return decode_or_none(self.value("SELECT value FROM memory WHERE key = ?", key), kind)

    def remember(self, key: str, value: object) -> None:
        with self.transaction():
            self.rows("REPLACE INTO memory VALUES (?, ?)", key, msgspec.json.encode(value))


def decode_or_none(data: Any, kind: type[T]) -> T | None:
    """A stored value's JSON, unless it is missing or garbled."""
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, ValueError, TypeError, RecursionError):
        return None


def _connect(
    path: Path | str, resources: ExitStack, patience: float = files.PATIENCE
) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=patience, isolation_level=None, check_same_thread=False
    )
    resources.callback(connection.close)
    connection.text_factory = methodcaller("decode", errors="replace")
    connection.executescript(_TUNING)
    return connection
