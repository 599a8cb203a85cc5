"""Copying all that can be read of a damaged club into a new file beside it."""

import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from game.club.repair import mending
from game.club.repair.pages import FILE_HEADER
from game.club.repair.salvage import Salvage
from game.club.repair.shapes import Row
from game.club.store import files, folder, schema, wal
from game.club.store.database import Now, Store
from game.club.store.errors import diagnosing

_ROWS_A_STEP = 500


class Rescue:
    """Run through `steps`, with no club open; `Club.open` then finds the new file."""

    def __init__(self, data_dir: Path | None = None, now: Now = datetime.now) -> None:
        self._folder = folder.locate(data_dir)
        self._now = now
        self.profiles = self.matches = self.set_aside = 0

    def steps(self) -> Iterator[float]:
        """Gives the share done. The new file appears whole or not at all. Raises StoreProblem."""
        home = self._folder
        with (
            diagnosing(home),
            closing(folder.lock(home)),
            TemporaryDirectory(".part", "club.db-", home) as scratch,
        ):
            salvage = Salvage(_latest_bytes(folder.database_in(home), Path(scratch)))
            yield from (0.6 * share for share in salvage.read())
            with closing(schema.model(salvage.version)) as new:
                yield from (0.6 + 0.2 * share for share in _copy(salvage.rows, new))
                schema.migrate(new)
                store = Store(new, None, self._now, ExitStack())
                yield from (0.8 + 0.2 * share for share in mending.mend_club(store))
                self._count(store)
                files.create(folder.database_in(home, fresh=True), new)

    def _count(self, store: Store) -> None:
        self.profiles = store.value("SELECT count(*) FROM members WHERE NOT (computer OR deleted)")
        self.set_aside = store.value("SELECT count(*) FROM matches WHERE finish_order < 0")
        self.matches = store.value("SELECT count(*) FROM matches") - self.set_aside


def _latest_bytes(path: Path, scratch: Path) -> bytes:
    """The file with the changes that its log still holds. Both are left as they are."""
    if wal.is_empty(path) or wal.is_foreign(path):
        return path.read_bytes()
    copy = scratch / "club.db"
    with closing(schema.model(1)) as model:
        files.create(copy, model)
    sound_start = copy.read_bytes()[:24]  # Without it, SQLite would not look at the log.
    data = path.read_bytes().ljust(FILE_HEADER, b"\0")
    copy.write_bytes(sound_start + data[24:])
    shutil.copyfile(wal.path_of(path), wal.path_of(copy))
    with closing(sqlite3.connect(copy)) as reader, suppress(sqlite3.Error, UnicodeDecodeError):
        reader.executescript("PRAGMA writable_schema = ON; PRAGMA wal_checkpoint")
    return copy.read_bytes()


def _copy(tables: dict[str, list[Row]], new: sqlite3.Connection) -> Iterator[float]:
    """Insert every row that the tables' constraints allow."""
    _part_equal_finishes(tables["matches"])
    tables.pop("log_mark", None)  # The new file has a mark of its own.
    done, total = 0, sum(map(len, tables.values()))
    new.execute("BEGIN")
    for name, rows in tables.items():
        for start in range(0, len(rows), _ROWS_A_STEP):
            yield (done + start) / total
            _insert(new, name, rows[start : start + _ROWS_A_STEP])
        done += len(rows)
    new.execute("COMMIT")


def _insert(new: sqlite3.Connection, table: str, rows: list[Row]) -> None:
    for names, alike in groupby(rows, key=tuple):  # Older rows lack a migration's new columns.
        columns, marks = ", ".join(f'"{name}"' for name in names), ", ".join("?" * len(names))
        query = f'INSERT OR IGNORE INTO "{table}" ({columns}) VALUES ({marks})'
        new.executemany(query, (tuple(row.values()) for row in alike))


def _part_equal_finishes(matches: list[Row]) -> None:
    """Of two matches with one place in the history, the one whose date suits it keeps it."""
    finished = [row for row in matches if row.get("finish_order")]
    finished.sort(key=lambda row: (row["played_at"], row["id"]))
    rivals = defaultdict(list)
    for place, row in enumerate(finished, 1):
        rivals[row["finish_order"]].append((abs(row["finish_order"] - place), place))
    unused = (place for place in range(1, 2 * len(finished) + 1) if place not in rivals)
    for claims in rivals.values():
        for _, place in sorted(claims)[1:]:
            finished[place - 1]["finish_order"] = next(unused)
