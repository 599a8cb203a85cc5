"""The club's folder: where it is, who may read it, its lock, and which database is the club."""

import re
import sqlite3
import stat
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from game.club.store import files, schema, wal
from game.club.store.errors import StoreProblem

_FIRST = "club.db"
_BESIDE = re.compile(r"club\.new-([0-9]{1,9})\.db")
_CLUBS_OWN = re.compile(r"club\.(lock|(new-[0-9]+\.)?db(-\w+)?)", re.IGNORECASE)
_OURS = re.compile(r"club\.(db|lock|new-).*|crash-.*\.log|records|backups")
BACKUPS = "backups"


def locate(given: Path | None) -> Path:
    if given is None:
        from platformdirs import user_data_path

        given = user_data_path("kiraathane", appauthor=False)
    return given.expanduser().absolute()


def make(folder: Path) -> Path:
    """A folder that only its owner may enter, and that a power cut does not take back."""
    if not folder.is_dir():
        missing = [each for each in (folder, *folder.parents) if not each.exists()]
        folder.mkdir(0o700, parents=True, exist_ok=True)
        for each in missing:
            files.sync_folder(each.parent)
    return folder


def make_private(folder: Path) -> None:
    """Close the club's files to other users. The folder itself is left open only if it also serves
    something else, as a home or /tmp does."""
    entries = [path for path in folder.iterdir() if not path.name.startswith(".")]
    ours = [path for path in entries if _OURS.fullmatch(path.name)]
    is_shared = len(ours) < len(entries) or folder.stat().st_mode & stat.S_ISVTX
    for path in ours if is_shared else [*ours, folder]:
        with suppress(OSError):  # A memory stick's files have no modes.
            if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
                path.chmod(mode & ~0o077)


def lock(folder: Path) -> sqlite3.Connection:
    """Keep other copies of the game out until the result is closed or the process ends.

    An open transaction on an empty database is the system's own file lock on every platform.
    """
    holder = sqlite3.connect(folder / "club.lock", timeout=files.PATIENCE, isolation_level=None)
    try:
        holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except BaseException:
        holder.close()
        raise
    return holder


def _numbers(folder: Path) -> list[int]:
    found = (_BESIDE.fullmatch(path.name) for path in folder.iterdir())
    return sorted({0, *(int(name[1]) for name in found if name)})


def _numbered(folder: Path, number: int) -> Path:
    return folder / (f"club.new-{number}.db" if number else _FIRST)


def database_in(folder: Path, *, fresh: bool = False) -> Path:
    """The newest database in a folder or, if `fresh`, the name of the next."""
    return _numbered(folder, _numbers(folder)[-1] + fresh)


def existing_database(folder: Path) -> Path:
    """For a command that must not begin a new club in a mistyped folder."""
    if not (folder.is_dir() and (path := database_in(folder)).exists()):
        raise StoreProblem("club.store.no_club", folder)
    return path


def is_in_use(path: Path) -> bool:
    """Whether a file is, or would be taken for, one of those that make up a club."""
    is_in_club = (path.parent / "club.lock").exists() and _CLUBS_OWN.fullmatch(path.name)
    return bool(is_in_club) or wal.path_of(path).exists()


def settle(folder: Path) -> list[StoreProblem]:
    """With the lock held, set aside whatever would be taken for the club and is not.
    Returns what its owner should be told."""
    notices = []
    while True:
        *earlier, newest = (_numbered(folder, number) for number in _numbers(folder))
        if not newest.exists() and any((folder / BACKUPS).glob("*.db")):
            return [StoreProblem("club.store.gone", folder / BACKUPS)]
        if wal.is_foreign(newest):
            notices.append(StoreProblem("club.store.foreign_log", wal.set_aside(newest)))
        found = _hidden_club(earlier, newest)
        if found is None:
            return notices
        hidden, was_played_more = found
        if not was_played_more:
            return [*notices, StoreProblem("club.store.other_club", hidden)]
        notices.append(StoreProblem("club.store.other_club", keep(newest, "older-release")))
        newest.unlink()
        files.remove_side_files(newest)


def _hidden_club(earlier: list[Path], newest: Path) -> tuple[Path, bool] | None:
    """An older release that cannot read the club offers to begin one beside it. Gives the sound
    club that such a file hides, and whether it has at least as many matches."""
    if not earlier or not (new := _describe(newest)) or new[0] >= len(schema.MIGRATIONS):
        return None
    for path in reversed(earlier):
        old = _describe(path)
        is_hidden = old and (old[0] > new[0] or old[1] > new[1] == 0)
        if old and is_hidden and files.reads_whole(path, with_log=True):
            return path, old[1] >= new[1]
    return None


def _describe(path: Path) -> tuple[int, int] | None:
    """The schema's version and the number of matches, if this release can open the file."""
    with suppress(StoreProblem, sqlite3.Error, OSError):
        files.examine(path)
        with closing(files.reader(path)) as reader:
            query = "SELECT user_version, (SELECT count(*) FROM matches) FROM pragma_user_version"
            version, matches = reader.execute(query).fetchone()
            return version, matches
    return None


def keep(database: Path, why: str) -> Path:
    """Copy a database and its log into `backups`, byte for byte, since it may be damaged."""
    backups = make(database.parent / BACKUPS)
    kept = next(path for n in count(1) if not (path := backups / f"{why}-{n}.db").exists())
    if not wal.is_empty(database):
        files.write(wal.path_of(kept), wal.path_of(database).read_bytes())
    files.write(kept, database.read_bytes())
    return kept
