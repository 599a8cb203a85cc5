"""Making commits outlast a power cut, without making whoever commits wait for the disk.

A commit only hands its pages to the system. Whoever is about to show it notes `written`, and holds
the news back until `synced` has caught up. One sync, in another thread, serves all earlier commits.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import RLock, Thread
from typing import Any

from game.club.store import files, wal
from game.club.store.errors import StoreProblem, diagnose

CHECKPOINT_ROWS = 1000  # about four megabytes of log
_OVERDUE = 10 * CHECKPOINT_ROWS  # for a program that never syncs


class Disk:
    def __init__(
        self,
        connection: sqlite3.Connection,
        path: Path | None,
        rows: Callable[[str], list[Any]],
        *,
        keeps_log: bool,
    ) -> None:
        """Only the process that holds the folder's lock `keeps_log`, by marking and emptying it."""
        self._connection, self._path, self._rows = connection, path, rows
        self.lock = RLock()  # around every use of the connection
        self.synced = -1  # A process that was killed may have left a log that is not on the disk.
        self.written_elsewhere = 0  # grows when another process is seen to have written
        self.failure: StoreProblem | None = None  # of the last sync
        self._keeps_log, self._checkpointed = keeps_log, 0
        self._needs_mark = keeps_log and path is not None and wal.is_empty(path)
        self._thread: Thread | None = None

    @property
    def written(self) -> int:
        return self._connection.total_changes + self.written_elsewhere

    @property
    def is_synced(self) -> bool:
        return self._path is None or self.synced >= self.written

    @property
    def wants_checkpoint(self) -> bool:
        is_long = self.written - self._checkpointed >= CHECKPOINT_ROWS
        return self._keeps_log and (is_long or self.failure is not None)

    def before_writing(self) -> None:
        """Raises StoreProblem for as long as earlier writes cannot be synced."""
        if self.failure:
            raise self.failure.with_traceback(None)
        with self.lock:
            if self._needs_mark:
                self._mark()
            elif self.written - self._checkpointed >= _OVERDUE:
                with suppress(StoreProblem):
                    self.checkpoint()

    def _mark(self) -> None:
        self._rows(wal.NEXT_MARK)
        self._needs_mark = False

    def checkpoint(self) -> bool:
        """Move the log into the database, and empty it. The store cannot be used meanwhile.
        Returns False if a reader in another connection, such as a backup, was in the way."""
        with self.lock:
            if not self._keeps_log or self._connection.in_transaction:
                return False
            self._checkpointed = self.written
            # This kind locks writers out, and so cannot race another process's commit, which
            # corrupts the file in SQLite before 3.51.3.
            if self._rows("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
                return False
            self._needs_mark = True
            self._mark()  # SQLite syncs at a log's first write, so that is made here too.
            return True

    def sync(self, checkpoint: bool = False) -> None:
        """Wait until every commit so far is on the disk, or set `failure`. For any thread."""
        if self._path is None:
            return
        is_sound = self.failure is None
        # After a failed sync the system may take the lost pages for written, so only writing them
        # anew, as a checkpoint does, will do. Otherwise a checkpoint that fails can wait.
        if checkpoint or not is_sound:
            with suppress(StoreProblem):
                is_sound |= self.checkpoint()
        if not is_sound:
            return
        with self.lock:
            written = self.written
        try:
            files.sync(wal.path_of(self._path))
        except OSError as error:
            self.failure = diagnose(error, self._path)
        else:
            self.synced, self.failure = max(self.synced, written), None

    def poll(self, written: int | None = None, *, may_checkpoint: bool = False) -> bool:
        """Whether all that was `written`, by default everything, is on the disk. If not, a thread
        sees to it. This never waits."""
        if self._path is None:
            return True
        if not self._is_syncing() and not self.is_synced:
            self._thread = Thread(target=self.sync, args=[may_checkpoint and self.wants_checkpoint])
            self._thread.start()
        return self.synced >= (self.written if written is None else written)

    def _is_syncing(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def close(self) -> None:
        if self._thread:
            self._thread.join()
        if self.written and not self.is_synced:
            self.sync()
