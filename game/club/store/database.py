"""The one connection to the club's database, whose errors all become problems."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from operator import methodcaller
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.club.store import files, schema
from game.club.store.errors import DamagedStore, StoreProblem, diagnose

T = TypeVar("T")
Now = Callable[[], datetime]  # local time

# A commit reaches the system at once, so it outlives the process, but it does not wait for the
# disk, which could take several frames. The disk is waited for once per megabyte of log.
_TUNING = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 256;
    PRAGMA checkpoint_fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA cell_size_check = ON
"""


class Store:
    def __init__(
        self, connection: sqlite3.Connection, path: Path | None, now: Now, resources: ExitStack
    ) -> None:
        self.connection = connection
        self.path = path
        self.now = now
        self.close = resources.close
        self._damaged = False

    @staticmethod
    def open(folder: Path | None, now: Now, *, fresh: bool = False) -> "Store":
        path = folder = (folder or files.default_folder()).expanduser().absolute()
        try:
            with ExitStack() as resources:
                folder.mkdir(parents=True, exist_ok=True)
                files.require_writable(folder)
                resources.enter_context(closing(files.lock(folder)))
                path = files.database_in(folder, fresh=fresh)
                files.examine(path)
                files.require_writable(path)
                if not path.exists():
                    with closing(schema.model()) as empty:
                        files.create(path, empty)
                return Store(_connect(path, resources), path, now, resources.pop_all())
        except (sqlite3.Error, OSError) as error:
            raise diagnose(error, path) or error from None

    @staticmethod
    def share(path: Path, now: Now) -> "Store":
        """A second connection to a file that is open already, and so is not examined again."""
        try:
            with ExitStack() as resources:
                return Store(_connect(path, resources), path, now, resources.pop_all())
        except sqlite3.Error as error:
            raise diagnose(error, path) or error from None

    @staticmethod
    def in_memory(now: Now) -> "Store":
        resources = ExitStack()
        return Store(_connect(":memory:", resources), None, now, resources)

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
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
        self.rows(query, *values)
        return int(self.value("SELECT last_insert_rowid()"))

    def require_writable(self) -> None:
        if self._damaged:
            raise DamagedStore(self.path)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's writes, or none. An inner block is part of the outer one."""
        self.require_writable()
        if self.connection.in_transaction:
            yield
            return
        self.rows("BEGIN IMMEDIATE")
        try:
            yield
            self.rows("COMMIT")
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

    def decode_date(self, text: str) -> datetime:
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            raise self.damage() from None

    def timestamp(self) -> str:
        return self.now().isoformat(timespec="seconds")

    def recall(self, key: str, kind: type[T]) -> T | None:
        """A remembered preference. One that cannot be understood is as good as none."""
        data = self.value("SELECT value FROM memory WHERE key = ?", key)
        try:
            return msgspec.json.decode(data, type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError, TypeError, RecursionError):
            return None

    def remember(self, key: str, value: object) -> None:
        with self.transaction():
            self.rows("REPLACE INTO memory VALUES (?, ?)", key, msgspec.json.encode(value))


def _connect(path: Path | str, resources: ExitStack) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=files.PATIENCE, isolation_level=None)
    resources.callback(connection.close)
    connection.text_factory = methodcaller("decode", errors="replace")
    connection.executescript(_TUNING)
    schema.migrate(connection)
    return connection
