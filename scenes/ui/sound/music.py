"""Which piece is streamed. Each house has one, and each piece a faster form for a tight match."""

import json
import math
from importlib import resources
from random import Random

from pygame.mixer import music as stream

from scenes.ui.sound.soundscape import Ambience

_FOLDER = resources.files("assets") / "music"
SECONDS: dict[str, float] = json.loads((_FOLDER / "seconds.json").read_bytes())
_TIGHT = "-tight"
PIECES = [name for name in SECONDS if not name.endswith(_TIGHT)]
_STAYS_TIGHT = 8.0  # so that it does not slacken and tighten again from one deal to the next
_FADE = 0.8
_POLL_SECONDS = 0.05  # how often a fading piece is asked whether it has ended


class Music:
    def __init__(self, chance: Random) -> None:
        self.playing: str | None = None
        self._piece, self._heard = chance.choice(PIECES), 0.0  # seconds of its calm form
        self._house: str | None = None
        self._tight_until = self._stepped = 0.0

    def step(self, volume: float, ambience: Ambience, now: float) -> float:
        """Returns when to be called again at the latest."""
        if self.playing == self._piece:
            self._heard += now - self._stepped
        self._stepped = now
        self._follow(ambience, now)
        tight = now < self._tight_until
        wanted = self._piece + _TIGHT * tight if volume else None
        if self.playing not in (None, wanted):
            stream.fadeout(round(1000 * _FADE))
            self.playing = None
        if wanted is None:
            return math.inf
        if self.playing is None and stream.get_busy():
            return now + _POLL_SECONDS
        stream.set_volume(volume)
        if self.playing is None:
            self.playing = wanted
            stream.load(str(_FOLDER / f"{wanted}.ogg"))
            start = 0 if tight else self._heard % SECONDS[wanted]
            stream.play(-1, start, round(1000 * _FADE))
        return self._tight_until if tight else now + self._seconds_left()

    def _seconds_left(self) -> float:
        """A house's own piece goes round twice. Each fades in the rest after its last note."""
        rounds = 2 if self._piece == self._house else 1
        return rounds * SECONDS[self._piece] - _FADE - self._heard

    def _follow(self, ambience: Ambience, now: float) -> None:
        if ambience.house not in (None, self._house, self._piece):
            self._piece, self._heard = ambience.house or "", 0.0
        if ambience.house != self._house:
            self._house, self._heard = ambience.house, self._heard % SECONDS[self._piece]
        if self._seconds_left() < _POLL_SECONDS:
            self._piece, self._heard = PIECES[(PIECES.index(self._piece) + 1) % len(PIECES)], 0.0
        if ambience.tight:
            self._tight_until = math.inf
        else:
            self._tight_until = min(self._tight_until, now + _STAYS_TIGHT)
