"""The frame's side of the sound. Opening, closing and decoding all take longer than a frame has."""

import math
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from scenes.ui.sound.soundscape import Soundscape

_LATEST = 0.3  # An effect that has waited longer for the device no longer matches the picture.


class Speaker:
    """Silent until it is started."""

    def __init__(self) -> None:
        self.soundscape = Soundscape()
        self._orders: SimpleQueue[tuple[str, float] | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="sound", daemon=True)

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def play(self, effect: str) -> None:
        if self._thread.is_alive():
            self._orders.put((effect, time.monotonic()))

    def set(self, soundscape: Soundscape) -> None:
        if soundscape != self.soundscape:
            self.soundscape = soundscape
            self.play("")

    def close(self) -> None:
        if self._thread.is_alive():
            self._orders.put(None)
            self._thread.join()

    def _run(self) -> None:
        from scenes.ui.sound.mixer import Mixer

        mixer = Mixer()
        order: tuple[str, float] | None = ("", 0)
        while order:
            now = time.monotonic()
            due = mixer.step(self.soundscape, now, order[0] if now < order[1] + _LATEST else "")
            order = ("", 0)
            with suppress(Empty):
                wait = None if due == math.inf else max(0, due - time.monotonic())
                order = self._orders.get(timeout=wait)
        mixer.close()
