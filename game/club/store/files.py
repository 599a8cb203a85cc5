"""The club's folder: finding the database, locking it, and judging it before it is written."""

import errno
import os
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

from game.club.store import schema
from game.club.store.errors import DamagedStore, EmptyStore, NewerStore

_FIRST = "club.db"
_BESIDE = re.compile(r"club\.new-([0-9]{1,9})\.db")
_SMALLEST_PAGE = 512
# The file formats, the reserved bytes, the payload fractions, and no vacuuming.
_USUAL_HEADER = re.compile(rb".{18}(\x01\x01|\x02\x02)\0@  .{28}\0{4}.{8}\0{4}", re.DOTALL)
PATIENCE = 0.2  # seconds to wait for a lock


def default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("kiraathane", appauthor=False)


def database_in(folder: Path, *, fresh: bool = False) -> Path:
    """The newest database in a folder or, if `fresh`, the name of the next."""
    found = (_BESIDE.fullmatch(path.name) for path in folder.iterdir())
    number = max((int(name[1]) for name in found if name), default=0) + fresh
    return folder / (f"club.new-{number}.db" if number else _FIRST)


def require_writable(path: Path) -> None:
    # SQLite would open a read-only file without a word, and leave read-only files beside it.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def lock(folder: Path) -> sqlite3.Connection:
    """Keep other copies of the game out until the result is closed or the process ends.

    An open transaction on an empty database is the system's own file lock on every platform.
    """
    holder = sqlite3.connect(folder / "club.lock", timeout=PATIENCE, isolation_level=None)
    try:
        holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except BaseException:
        holder.close()
        raise
    return holder


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def is_suspect(path: Path) -> bool:
    """Whether damage was met in play, so that a launch must check the whole file."""
    return _beside(path, "-suspect").exists()


def set_suspect(path: Path, suspect: bool) -> None:
    mark = _beside(path, "-suspect")
    with suppress(OSError):
        if suspect:
            mark.touch()
        else:
            mark.unlink()


def create(path: Path, contents: sqlite3.Connection) -> None:
    """Write a new database whole or not at all, so that an empty file always means a loss."""
    partial = _beside(path, ".part")
    for stale in (partial, *(_beside(path, end) for end in ("-wal", "-shm", "-suspect"))):
        stale.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(partial)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            contents.backup(copy)
            copy.execute("PRAGMA journal_mode = WAL")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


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
    # A log left by a crash holds the newest pages; without one, no side file need be made.
    mode = "mode=ro" if _beside(path, "-wal").exists() else "immutable=1"
    # Not `as_uri`, which loads ssl since Python 3.14, and reads a Windows network path as a host.
    address = "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")
    with closing(sqlite3.connect(f"{address}?{mode}", uri=True, timeout=PATIENCE)) as reader:
        try:
            sound = _is_sound(reader, path)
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


def _is_sound(reader: sqlite3.Connection, path: Path) -> bool:
    def ask(query: str) -> int | str:
        answer: int | str = reader.execute(query).fetchone()[0]
        return answer

    version, known = int(ask("PRAGMA user_version")), len(schema.MIGRATIONS)
    if version == 0:  # Stopped while it was first made, or somebody else's database.
        return ask("SELECT count(*) FROM sqlite_master") == 0
    if version < 0 or ask("PRAGMA application_id") != schema.APPLICATION_ID:
        return False
    if version > known:
        raise NewerStore(path, version, known)
    if not schema.is_complete(reader, version):
        return False
    if version < known or is_suspect(path):
        return is_whole(reader)
    return all(ask(f"PRAGMA quick_check({table})") == "ok" for table in schema.SMALL_TABLES)
