"""Sound effects. The mixer is open only while it is needed, since its thread never sleeps."""

import io
import time
from importlib import resources

import pygame

NOTES = tuple(f"note{number}" for number in range(15))  # a rising scale
SOUNDS = (
    "deal",
    "card",
    "lift",
    "flip",
    "shuffle",
    "chips",
    "fine",
    "refuse",
    "burn",
    "win",
    "turn",
    "click",
    "tick",
    "stamp",
    "boom",
    "roll",
    "cascade",
    "sparkle",
    "sigh",
    "squeeze",
    "tear",
    *NOTES,
)
SAMPLE_RATE = 44100
# Looking for a device is slow when there is none, so each failure doubles the wait.
_FIRST_RETRY, _LONGEST_RETRY = 2.0, 60.0


class Sounds:
    def __init__(self, volume: float = 0.7, muted: bool = False) -> None:
        self.volume = volume
        self.muted = muted
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._retry_at, self._retry_after = 0.0, _FIRST_RETRY

    @property
    def busy(self) -> bool:
        """Whether the mixer is still open, so that `rest` should be called again."""
        return pygame.mixer.get_init() is not None

    def play(self, name: str) -> None:
        """Start one of SOUNDS, or do nothing if there is no device to play it on."""
        if self.muted or self.volume <= 0 or time.monotonic() < self._retry_at:
            return
        try:
            if not self.busy:
                self._loaded.clear()
                pygame.mixer.init(SAMPLE_RATE, buffer=512)
                pygame.mixer.set_num_channels(16)
        except pygame.error:
            self._retry_at = time.monotonic() + self._retry_after
            self._retry_after = min(_LONGEST_RETRY, 2 * self._retry_after)
            return
        self._retry_after = _FIRST_RETRY
        sound = self._sound(name)
        sound.set_volume(self.volume)
        sound.play()

    def prepare(self) -> bool:
        """While the mixer is open, load one more sound; whether one was lacking."""
        lacking = [name for name in SOUNDS if name not in self._loaded] if self.busy else []
        if lacking:
            self._sound(lacking[0])
        return bool(lacking)

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._loaded:
            wave = (resources.files("assets") / "sounds" / f"{name}.wav").read_bytes()
            self._loaded[name] = pygame.mixer.Sound(io.BytesIO(wave))
        return self._loaded[name]

    def rest(self) -> None:
        """Close the mixer unless something is still playing."""
        if self.busy and not pygame.mixer.get_busy():
            self._loaded.clear()
            pygame.mixer.quit()
