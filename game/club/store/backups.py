"""Backups: a club as one file, made while it runs, and put back without losing what was there."""

import re
import shutil
import sqlite3
import zlib
from contextlib import ExitStack, closing, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from game.club.store import files, folder, schema, wal
from game.club.store.errors import DamagedStore, NewerStore, StoreBusy, StoreProblem, diagnosing

KEPT = 5  # automatic backups
_AUTOMATIC = re.compile(r"auto-\d{4}-\d\d-\d\d\.db")
_SQLITE = b"SQLite format 3\0"
_APPLICATION_ID, _JOURNAL_MODE, _NO_LOG = slice(68, 72), 18, 1  # in its header
# A backup's mark (see wal.py) has a checksum of the file where the old mark would stand.
_SUMMED, _BLANK_SUM = "markBAC0BAC0", b"00000000"
_daily = Lock()


def back_up_folder(data_dir: Path | None, target: Path) -> None:
    """Whether or not the club is running. Raises StoreProblem."""
    with diagnosing(home := folder.locate(data_dir)), ExitStack() as resources:
        path = folder.existing_database(home)
        with suppress(StoreBusy), diagnosing(path):
            resources.enter_context(closing(folder.lock(home)))
            folder.settle(home)
            files.examine(path := folder.database_in(home))
        back_up(path, target)


def back_up(database: Path, target: Path) -> None:
    """Copy one moment of a club that may be open. Only a sound copy replaces an earlier backup."""
    with diagnosing(target := target.expanduser().absolute()):
        _require_replaceable(target)
        with files.replacing(target) as partial:
            try:
                _compact(database, partial)
            except DamagedStore:
                raise DamagedStore(database) from None


def _require_replaceable(target: Path) -> None:
    if target.is_dir():
        raise StoreProblem("backup.is_folder", target)
    if not target.parent.is_dir():
        raise StoreProblem("backup.no_folder", target.parent)
    if folder.is_in_use(target.resolve()):
        raise StoreProblem("backup.own_file", target)
    if target.exists() and not (
        target.is_file() and (not target.stat().st_size or _is_club(target))
    ):
        raise StoreProblem("backup.other_file", target)


def _is_club(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(_APPLICATION_ID.stop)
    is_ours = int.from_bytes(header[_APPLICATION_ID]) == schema.APPLICATION_ID
    return header.startswith(_SQLITE) and is_ours


def _compact(database: Path, empty: Path) -> None:
    """Write every row, and nothing that was deleted, into an empty file. Raises DamagedStore."""
    with diagnosing(empty):
        with closing(files.reader(database)) as reader:
            if not files.is_whole(reader):
                raise DamagedStore(database)
            reader.execute("VACUUM INTO CAST(? AS TEXT)", [bytes(empty)])
        with closing(sqlite3.connect(empty, isolation_level=None)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'log_mark'").fetchall():
                query = "UPDATE log_mark SET mark = ? || hex(randomblob(8))"
                copy.execute(query, [_SUMMED + _BLANK_SUM.decode()])
        empty.write_bytes(_with_checksum(empty.read_bytes()))


def _with_checksum(data: bytes) -> bytes:
    """Unchanged if it has no place for one, or has since been opened as a club."""
    before, mark, after = data.rpartition(_SUMMED.encode())
    if not mark or data[_JOURNAL_MODE] != _NO_LOG:
        return data
    after = after[len(_BLANK_SUM) :]
    return b"%b%b%08X%b" % (before, mark, zlib.crc32(after, zlib.crc32(before)), after)


def read_backup(source: Path) -> sqlite3.Connection:
    """A backup, or a copy of a data folder, checked and brought up to date in memory.
    The source is left as it is. Raises StoreProblem, by cause."""
    source = source.expanduser().absolute()
    if not source.exists():
        raise StoreProblem("backup.missing", source)
    try:
        source = folder.existing_database(source) if source.is_dir() else source
        with TemporaryDirectory() as scratch:
            return _read_copy(source, Path(scratch, "club.db"))
    except OSError as error:
        raise StoreProblem("backup.unreadable", source, cause=error.strerror) from None
    except NewerStore as newer:
        raise NewerStore(source, newer.found, newer.known) from None
    except (DamagedStore, sqlite3.DatabaseError, UnicodeDecodeError):
        raise StoreProblem("backup.damaged", source) from None


def _read_copy(source: Path, copy: Path) -> sqlite3.Connection:
    if source.is_file() and not source.stat().st_size:
        raise StoreProblem("backup.empty", source)
    if not (source.is_file() and _is_club(source)):
        raise StoreProblem("backup.not_a_backup", source)
    copy.write_bytes(data := source.read_bytes())
    if not wal.is_empty(source):
        shutil.copyfile(wal.path_of(source), wal.path_of(copy))
    if wal.is_foreign(copy):
        wal.set_aside(copy)
    files.examine(copy)
    if len(data) % files.PAGE_SIZE or data != _with_checksum(data):
        raise DamagedStore(copy)
    club = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    with closing(files.reader(copy)) as reader:
        reader.backup(club)
    if not files.is_whole(club):
        club.close()
        raise DamagedStore(copy)
    schema.migrate(club)
    club.execute(wal.NEXT_MARK)
    return club


def restore(backup: sqlite3.Connection, data_dir: Path | None) -> Path | None:
    """Make what `read_backup` gave the folder's club, which must not be open.
    Returns where the club that it replaces is kept, if there was one. Raises StoreProblem."""
    with diagnosing(home := folder.locate(data_dir)):
        files.require_writable(folder.make(home))
        with closing(folder.lock(home)):
            folder.make_private(home)
            path = folder.database_in(home)
            kept = folder.keep(path, "replaced") if path.exists() else None
            files.create(path, backup)
    return kept


def contents(backup: sqlite3.Connection) -> tuple[int, int]:
    """How many people and matches it has."""
    people = "SELECT count(*) FROM members WHERE NOT (computer OR deleted)"
    found = backup.execute(f"SELECT ({people}), count(*) FROM matches").fetchone()
    return found[0], found[1]


def all_kept(home: Path) -> list[Path]:
    """The automatic backups, and the clubs that were replaced or set aside."""
    return [path for path in (home / folder.BACKUPS).glob("*.db") if path.is_file()]


def kind_of(kept: Path) -> str:
    return next((kind for kind in ("auto", "replaced") if kept.name.startswith(kind)), "other")


def automatic(home: Path) -> list[Path]:
    """The oldest first."""
    found = (home / folder.BACKUPS).glob("auto-*.db")
    named = (path for path in found if _AUTOMATIC.fullmatch(path.name))
    return sorted(named)


def _of_day(home: Path, day: date) -> Path:
    return home / folder.BACKUPS / f"auto-{day.isoformat()}.db"


def back_up_daily(database: Path, today: date) -> None:
    """Make today's backup unless there is one, and then drop all but the last few."""
    with _daily, diagnosing(home := database.parent):
        if (target := _of_day(home, today)).exists():
            return
        with closing(files.reader(database)) as reader:
            if not reader.execute("SELECT 1 FROM members").fetchone():
                return  # An empty club must not push the backups of a lost one out.
        folder.make(target.parent)
        back_up(database, target)
        # One that a wrong clock dated in the future goes first, or it would stay for ever.
        others = sorted(set(automatic(home)) - {target}, key=lambda path: (path < target, path))
        for path in others[: 1 - KEPT]:
            path.unlink()


def renew_automatic(database: Path, today: date) -> None:
    """Put one new backup in the place of them all, since they hold something that was erased."""
    with _daily, diagnosing(home := database.parent):
        if old := automatic(home):
            back_up(database, target := _of_day(home, today))
            for path in set(old) - {target}:
                path.unlink()
