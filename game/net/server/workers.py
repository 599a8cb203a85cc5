"""The processes in which a server's opponents think."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle
from typing import Any, TypeVar

from game.ai.worker import Job, Worker
from game.net.server.context import Scheduler

T = TypeVar("T")
_MOST_PROCESSES = 4


class ThinkerPool:
    """Tables take turns among the processes, and each process starts when it is first needed."""

    def __init__(self, loop: asyncio.AbstractEventLoop, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        count = max(1, min(_MOST_PROCESSES, (os.cpu_count() or 1) - 1))
        self._loop, self._workers = loop, [Worker() for _ in range(count)]
        self._turns, self._background = cycle(self._workers), Worker(niceness=14)

    def thinker(self, wake: Callable[[], None]) -> "_WakingThinker":
        return self._waking(next(self._turns), wake)

    def background(self, wake: Callable[[], None]) -> "_WakingThinker":
        """A process apart, which yields the processor to the opponents."""
        return self._waking(self._background, wake)

    def _waking(self, worker: Worker, wake: Callable[[], None]) -> "_WakingThinker":
        def wake_in_loop() -> None:
            with suppress(RuntimeError):  # The server has stopped.
                self._loop.call_soon_threadsafe(self._scheduler.call_later, 0, wake)

        return _WakingThinker(worker, wake_in_loop)

    def close(self) -> None:
        for worker in (*self._workers, self._background):
            worker.close()


class _WakingThinker:
    def __init__(self, worker: Worker, wake: Callable[[], None]) -> None:
        self._worker, self._wake = worker, wake

    def submit(self, function: Callable[..., T], *arguments: Any) -> Job[T]:
        job = self._worker.submit(function, *arguments)
        job.when_done(self._wake)
        return job
