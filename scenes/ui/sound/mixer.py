"""SDL's mixer, which is open only while there is something to hear: its thread never sleeps."""

import math
from contextlib import suppress
from importlib import resources
from random import Random

import pygame

from scenes.ui.sound import device
from scenes.ui.sound.music import Music
from scenes.ui.sound.room import Room
from scenes.ui.sound.soundscape import Soundscape

_RATE, _BUFFER = 44100, 1024
_QUIET_SECONDS = 4  # longer than any effect or fade
_FIRST_RETRY, _LONGEST_RETRY = 2.0, 60.0


class Mixer:
    def __init__(self, seed: int | None = None) -> None:
        self.music, self.room = Music(Random(seed)), Room(Random(seed))
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._had_device = False
        self._retry_at, self._retry_after = 0.0, _FIRST_RETRY
        self._closes_at = 0.0

    def step(self, wanted: Soundscape, now: float, effect: str = "") -> float:
        """Make it so, and start any effect. Returns when to be called again at the latest."""
        effect = effect if wanted.effects else ""
        goes_on = bool(wanted.music or wanted.room)
        if not pygame.mixer.get_init() and not ((goes_on or effect) and self._open(now)):
            return self._retry_at if goes_on else math.inf
        if effect:
            self._play(effect, wanted.effects)
        if goes_on:
            self._closes_at = math.inf
        elif effect or self._closes_at == math.inf:
            self._closes_at = now + _QUIET_SECONDS
        if now >= self._closes_at:
            self.close()
            return math.inf
        return min(
            self.music.step(wanted.music, wanted.ambience, now),
            self.room.step(wanted.room, wanted.ambience.house, now),
            self._closes_at,
        )

    def close(self) -> None:
        self._effects.clear()
        pygame.mixer.quit()

    def _open(self, now: float) -> bool:
        if now < self._retry_at:
            return False
        if self._had_device or device.answers(_RATE, _BUFFER):
            with suppress(pygame.error):
                pygame.mixer.init(_RATE, buffer=_BUFFER)
        self._had_device = pygame.mixer.get_init() is not None
        if self._had_device:
            pygame.mixer.set_num_channels(16)
            pygame.mixer.set_reserved(1)  # the room's
            self._retry_after = _FIRST_RETRY
        else:
            self._retry_at = now + self._retry_after
            self._retry_after = min(_LONGEST_RETRY, 2 * self._retry_after)
        return self._had_device

    def _play(self, effect: str, volume: float) -> None:
        if effect not in self._effects:
            path = resources.files("assets") / "sounds" / f"{effect}.wav"
            self._effects[effect] = pygame.mixer.Sound(str(path))
        self._effects[effect].set_volume(volume)
        self._effects[effect].play()
