"""Thinking done in a low-priority process, so that the window keeps its frames."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial
from multiprocessing.context import SpawnContext, SpawnProcess
from pathlib import Path
from typing import Any, Generic, TypeVar

T = TypeVar("T")
LAST_IN_LINE = 19  # the niceness of a worker that nothing waits for
_MOST_RESTARTS = 3


def _settle_in(niceness: int) -> None:
    # One small matrix at a time gains nothing from more threads, and they would spin.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Ctrl+C reaches every process of a terminal; the window decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal, idle = ctypes.c_void_p(-1), 0x4000, 0x40
        priority = idle if niceness == LAST_IN_LINE else below_normal
        ctypes.windll.kernel32.SetPriorityClass(this_process, priority)
    else:
        os.nice(niceness)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _logged(call: "partial[T]") -> T:
    """Make a call, and note it where the smoke test can see it. No cards are written."""
    result = call()
    if log := os.environ.get("KIRAATHANE_WORKER_LOG"):
        words = [argument for argument in call.args if isinstance(argument, str)]
        with Path(log).open("a", encoding="utf-8") as lines:
            print(os.getpid(), call.func.__name__, *words, file=lines)
    return result


class _Spawner(SpawnContext):
    """Remembers the process that a pool starts, since the pool has no way to end it by force."""

    latest: SpawnProcess | None = None

    def Process(self, *given: Any, **named: Any) -> SpawnProcess:  # type: ignore[override]
        self.latest = SpawnProcess(*given, **named)
        return self.latest


class Job(Generic[T]):
    """A call on its way. If the process dies, a new one takes the call; failing that, it is
    made here."""

    def __init__(self, send: Callable[[], Future[T] | None], call: Callable[[], T]) -> None:
        self._send, self._call = send, call
        self._future = send()

    def done(self) -> bool:
        if self._future and self._future.done() and self._lost(self._future):
            self._future = self._send()
        return self._future is None or (self._future.done() and not self._lost(self._future))

    def when_done(self, call: Callable[[], object]) -> None:
        """`call` is made once it is worth asking `done`, perhaps in another thread."""
        if self._future:
            self._future.add_done_callback(lambda future: call())

    def result(self) -> T:
        while self._future and self._lost(self._future):
            self._future = self._send()
        return self._future.result() if self._future else self._call()

    @staticmethod
    def _lost(future: Future[T]) -> bool:
        return not future.cancelled() and isinstance(future.exception(), BrokenExecutor)


class Worker:
    def __init__(self, *, inline: bool = False, niceness: int = 10) -> None:
        """An `inline` worker starts no process, and thinks when asked for the result."""
        self._pool: ProcessPoolExecutor | None = None
        self._spawner, self._niceness = _Spawner(), niceness
        self._starts_left = 0 if inline else 1 + _MOST_RESTARTS

    def submit(self, function: Callable[..., T], *arguments: Any) -> Job[T]:
        call = partial(function, *arguments)
        return Job(partial(self._send, call), call)

    def _send(self, call: "partial[T]") -> Future[T] | None:
        while self._pool or self._starts_left:
            try:
                if self._pool is None:
                    self._starts_left -= 1
                    self._pool = ProcessPoolExecutor(
                        1, self._spawner, _settle_in, (self._niceness,)
                    )
                return self._pool.submit(_logged, call)
            except (BrokenExecutor, OSError):
                self.close()
        return None

    def abandon(self) -> None:
        """Close without waiting for the call in hand, which a busy computer may hold up."""
        self._starts_left = 0
        if self._pool and self._spawner.latest:
            self._spawner.latest.kill()
        self.close()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None
