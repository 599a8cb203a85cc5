"""Waiting for the disk without holding up the server's loop."""

import asyncio
from collections.abc import Callable

from game.club.store.disk import Disk
from game.club.store.errors import StoreProblem

_RETRY_SECONDS = 0.5  # after a sync that failed
_POSTPONEMENT = 0.005  # of a timer that falls inside a checkpoint


class Saver:
    """Syncs in a thread. A checkpoint also takes the store, so for that long the tables' messages
    wait for `store_is_free`, and as their scheduler this puts their timers off."""

    def __init__(self, disk: Disk) -> None:
        self._disk, self.loop = disk, asyncio.get_running_loop()
        self.time = self.loop.time
        self.on_failure: Callable[[StoreProblem], object] = lambda problem: None
        self.store_is_free = asyncio.Event()
        self.store_is_free.set()

    async def wait_until_saved(self) -> None:
        """Until all that has been written so far is on the disk, however long that refuses."""
        disk, written = self._disk, self._disk.written
        while disk.synced < written and not disk.is_synced:
            if checkpoint := disk.wants_checkpoint:
                self.store_is_free.clear()
            try:
                await self.loop.run_in_executor(None, disk.sync, checkpoint)
            finally:
                if checkpoint:
                    self.store_is_free.set()
            if disk.failure:
                self.on_failure(disk.failure)
                await asyncio.sleep(_RETRY_SECONDS)

    def call_later(self, delay: float, callback: Callable[[], object], /) -> "_Timer":
        return _Timer(self, delay, callback)


class _Timer:
    def __init__(self, saver: Saver, delay: float, callback: Callable[[], object]) -> None:
        self._saver, self._callback = saver, callback
        self._handle = saver.loop.call_later(delay, self._ring)

    def _ring(self) -> None:
        if self._saver.store_is_free.is_set():
            self._callback()
        else:
            self._handle = self._saver.loop.call_later(_POSTPONEMENT, self._ring)

    def cancel(self) -> None:
        self._handle.cancel()
