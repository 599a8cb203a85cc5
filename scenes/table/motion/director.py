"""Plays what has happened, one beat after another. The match never waits for it."""

from collections import deque
from collections.abc import Iterator

# Changes the picture, and yields the seconds to wait before it goes on.
Script = Iterator[float]


class Director:
    def __init__(self) -> None:
        self._scripts: deque[Script] = deque()
        self.wait = 0.0
        self.skipping = False

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    @property
    def backlog(self) -> int:
        return len(self._scripts)

    def add(self, script: Script) -> None:
        self._scripts.append(script)
        self.update(0)

    def update(self, seconds: float) -> None:
        self.wait = max(0, self.wait - seconds)
        while self._scripts and (self.wait == 0 or self.skipping):
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            self.wait = wait or 0

    def skip(self) -> None:
        self.skipping = True
        self.update(0)
        self.skipping = False
