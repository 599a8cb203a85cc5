"""What can go wrong with the club's file. Each problem names the file."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.core.errors import Problem


class StoreProblem(Problem):
    def __init__(self, code: str, path: Path | None, /, **details: object) -> None:
        super().__init__(code, path=str(path or ":memory:"), **details)
        self.path = path


class DamagedStore(StoreProblem):
    def __init__(self, path: Path | None) -> None:
        super().__init__("club.store.damaged", path)


class EmptyStore(DamagedStore):
    def __init__(self, path: Path) -> None:
        StoreProblem.__init__(self, "club.store.empty", path)


class DamagedMatch(DamagedStore):
    """The damage is within one match's rows, and the club goes on without it."""

    def __init__(self, path: Path | None, match_id: int) -> None:
        StoreProblem.__init__(self, "club.store.match_damaged", path)
        self.match_id = match_id


class NewerStore(StoreProblem):
    def __init__(self, path: Path, found: int, known: int) -> None:
        super().__init__("club.store.newer", path, found=found, known=known)
        self.found, self.known = found, known


class StoreBusy(StoreProblem):
    def __init__(self, path: Path | None) -> None:
        super().__init__("club.store.busy", path)


class StoreFailure(StoreProblem):
    """The disk refused. Whatever was being done has not happened, and can be tried again."""


_FULL, _READ_ONLY, _FAILED = "club.store.full", "club.store.read_only", "club.store.failed"
_SQLITE_FAILURES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _FAILED,
    sqlite3.SQLITE_IOERR: _FAILED,
}
_SYSTEM_FAILURES: dict[int | None, str] = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
}


def diagnose(error: sqlite3.Error | OSError, path: Path | None) -> StoreProblem | None:
    """The problem behind an error, or None if the fault is the program's own."""
    if isinstance(error, OSError):
        return StoreFailure(_SYSTEM_FAILURES.get(error.errno, _FAILED), path, cause=error.strerror)
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # The module itself, with no code, reports stored text that is not UTF-8.
    garbled = code == 0 and isinstance(error, sqlite3.OperationalError)
    if garbled or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG):
        return DamagedStore(path)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return StoreBusy(path)
    if code in _SQLITE_FAILURES:
        return StoreFailure(_SQLITE_FAILURES[code], path, cause=str(error))
    return None


@contextmanager
def diagnosing(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise diagnose(error, path) or error from None
