"""A database's files: writing them whole, and judging them before they are written to."""

import errno
import os
import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from game.club.store import schema
from game.club.store.errors import (
    DamagedStore,
    EmptyStore,
    NewerStore,
    StoreBusy,
    StoreFailure,
    diagnose,
)

PAGE_SIZE, _SMALLEST_PAGE = 4096, 512
# The file formats, the reserved bytes, the payload fractions, and no vacuuming.
_USUAL_HEADER = re.compile(rb".{18}(\x01\x01|\x02\x02)\0@  .{28}\0{4}.{8}\0{4}", re.DOTALL)
PATIENCE = 0.2  # seconds to wait for a lock


def require_writable(path: Path) -> None:
    # SQLite would open a read-only file without a word, and leave read-only files beside it.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def is_suspect(path: Path) -> bool:
    """Whether damage was met in play, so that a launch must check the whole file."""
    return beside(path, "-suspect").exists()


def set_suspect(path: Path, suspect: bool) -> None:
    mark = beside(path, "-suspect")
    with suppress(OSError):
        if suspect:
            mark.touch(0o600)
        else:
            mark.unlink()


def sync(path: Path, access: int = os.O_RDWR) -> None:
    """Wait until a file is on the disk. Never for an open database, whose locks this would drop."""
    descriptor = os.open(path, access)
    try:
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # There, fsync leaves the data in the drive's own cache.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
                return
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some file systems have no way to.
        sync(folder, os.O_RDONLY)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty private file, which takes the path's place whole and synced, or not at all."""
    partial = beside(path, ".part")
    partial.unlink(missing_ok=True)
    try:
        partial.touch(0o600, exist_ok=False)
        yield partial
        sync(partial)
        partial.replace(path)
        sync_folder(path.parent)
    finally:
        partial.unlink(missing_ok=True)


def write(path: Path, data: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(data)


def remove_side_files(path: Path) -> None:
    for end in ("-wal", "-shm", "-suspect"):
        beside(path, end).unlink(missing_ok=True)


def create(path: Path, contents: sqlite3.Connection) -> None:
    """Write a new database whole or not at all, so that an empty file always means a loss."""
    with replacing(path) as partial:
        with closing(sqlite3.connect(partial)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            contents.backup(copy)
            copy.execute("PRAGMA journal_mode = WAL")
        remove_side_files(path)


def reader(path: Path, *, with_log: bool = True) -> sqlite3.Connection:
    """A connection that changes none of the file's bytes."""
    # A log holds the newest pages; without one, no side file need be made.
    mode = "mode=ro" if with_log and beside(path, "-wal").exists() else "immutable=1"
    # Not `as_uri`, which loads ssl since Python 3.14, and reads a Windows network path as a host.
    address = "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")
    return sqlite3.connect(f"{address}?{mode}", uri=True, timeout=PATIENCE)


def reads_whole(path: Path, *, with_log: bool) -> bool:
    try:
        with closing(reader(path, with_log=with_log)) as connection:
            return is_whole(connection)
    except UnicodeDecodeError:
        return False
    except sqlite3.Error as error:
        if isinstance(diagnose(error, path), StoreBusy | StoreFailure):
            raise
        return False


def examine(path: Path) -> None:
    """Raise unless this version may write to the file. Changes none of its bytes."""
    if not path.exists():
        return
    if not path.stat().st_size:
        raise EmptyStore(path)
    if path.stat().st_size < _SMALLEST_PAGE:  # SQLite would take one byte for an empty file.
        raise DamagedStore(path)
    with path.open("rb") as file:
        header = file.read(72)
    if not _USUAL_HEADER.match(header):  # SQLite would obey it, or take the file for read-only.
        raise DamagedStore(path)
    with closing(reader(path)) as connection:
        try:
            sound = _is_sound(connection, path)
        except UnicodeDecodeError:  # SQLite's complaint quotes the garbled bytes
            sound = False
        except sqlite3.OperationalError as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_ERROR:
                raise
            sound = False
    if not sound:
        raise DamagedStore(path)


def is_whole(connection: sqlite3.Connection) -> bool:
    """Whether every page is sound and every reference holds. It reads the whole file."""
    sound = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    return sound and not connection.execute("PRAGMA foreign_key_check").fetchall()


def _is_sound(connection: sqlite3.Connection, path: Path) -> bool:
    def ask(query: str) -> int | str:
        answer: int | str = connection.execute(query).fetchone()[0]
        return answer

    version, known = int(ask("PRAGMA user_version")), len(schema.MIGRATIONS)
    if version == 0:  # Stopped while it was first made, or somebody else's database.
        return ask("SELECT count(*) FROM sqlite_master") == 0
    if version < 0 or ask("PRAGMA application_id") != schema.APPLICATION_ID:
        return False
    if version > known:
        raise NewerStore(path, version, known)
    if not schema.is_complete(connection, version):
        return False
    if version < known or is_suspect(path):
        return is_whole(connection)
    return all(ask(f"PRAGMA quick_check({table})") == "ok" for table in schema.SMALL_TABLES)
