"""Telling whether a write-ahead log belongs to the database that it lies beside.

SQLite replays any log that has the right name, even onto a backup that was copied over its own
file. So every log begins by changing the mark in the table `log_mark`, to one that names the old
mark and a new random one. A log's own file holds one of the two, and no other file does.
The layout of a log: https://sqlite.org/fileformat2.html
"""

import re
from pathlib import Path

from game.club.store import files

NEXT_MARK = "UPDATE log_mark SET mark = 'mark' || substr(mark, -16) || hex(randomblob(8))"
_MARK = re.compile(rb"mark([0-9A-F]{16})([0-9A-F]{16})")  # A page's only row lies at its end.
_MARK_SIZE, _LOG_HEADER, _FRAME_HEADER = 36, 32, 24


def path_of(database: Path) -> Path:
    return files.beside(database, "-wal")


def is_empty(database: Path) -> bool:
    log = path_of(database)
    return not log.exists() or log.stat().st_size <= _LOG_HEADER


def is_foreign(database: Path) -> bool:
    """Whether there is a log that another file wrote. The database must not be open."""
    if is_empty(database) or not database.exists():
        return False
    frame = _read(path_of(database), _LOG_HEADER, _FRAME_HEADER + files.PAGE_SIZE)
    if in_log := _MARK.fullmatch(frame[-_MARK_SIZE:]):
        page_end = max(1, int.from_bytes(frame[:4])) * files.PAGE_SIZE
        if in_file := _MARK.fullmatch(_read(database, page_end - _MARK_SIZE, _MARK_SIZE)):
            return in_file[2] not in in_log.groups()
        # The mark has been moved by a VACUUM, or lost to damage, or was never there.
        has_moved = re.search(b"|".join(in_log.groups()), database.read_bytes())
        return not has_moved and files.reads_whole(database, with_log=False)
    # Releases before 2.0.0 made no marks, so their logs are known only by what they would do.
    is_harmful = not files.reads_whole(database, with_log=True)
    return is_harmful and files.reads_whole(database, with_log=False)


def set_aside(database: Path) -> Path:
    """Keep the log under a name that SQLite does not replay."""
    kept = path_of(database).replace(files.beside(database, "-wal.foreign"))
    files.beside(database, "-shm").unlink(missing_ok=True)
    return kept


def _read(path: Path, start: int, size: int) -> bytes:
    with path.open("rb") as file:
        file.seek(start)
        return file.read(size)
