"""Thinking done in a low-priority process, so that the window keeps its frames."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_MOST_RESTARTS = 3


def _settle_in() -> None:
    # One small matrix at a time gains nothing from more threads, and they would spin.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Job(Generic[T]):
    """A call on its way. If the process has died, the call is made here instead."""

    def __init__(self, future: Future[T] | None, call: Callable[[], T]) -> None:
        self._future, self._call = future, call

    def done(self) -> bool:
        return self._future is None or self._future.done()

    def result(self) -> T:
        if self._future is None or isinstance(self._future.exception(), BrokenExecutor):
            return self._call()
        return self._future.result()

    def cancel(self) -> None:
        if self._future:
            self._future.cancel()


class Worker:
    def __init__(self, *, inline: bool = False) -> None:
        """An `inline` worker starts no process, and thinks when asked for the result."""
        self._pool: ProcessPoolExecutor | None = None
        self._starts_left = 0 if inline else 1 + _MOST_RESTARTS

    def submit(self, function: Callable[..., T], *arguments: Any) -> Job[T]:
        future = None
        try:
            if self._pool is None and self._starts_left:
                self._starts_left -= 1
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(1, spawn, _settle_in)
            if self._pool:
                future = self._pool.submit(function, *arguments)
        except (BrokenExecutor, OSError):
            self.close()
        return Job(future, lambda: function(*arguments))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None
