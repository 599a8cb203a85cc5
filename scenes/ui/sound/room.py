"""What is heard now and then from the other tables and the street."""

import math
from importlib import resources
from random import Random

import pygame

_EVERYWHERE = ("spoon", "spoon", "dice", "saucer", "pour")
# What else each house hears, and what is heard at a table in no house.
_NEARBY = {
    None: ("dice", "ferry", "gulls"),
    "kuzguncuk": ("ferry", "gulls"),
    "kadikoy": ("ferry", "ferry", "gulls", "gulls"),
    "balat": ("dice", "dice"),
    "tophane": ("nargile", "nargile", "nargile", "ferry"),
    "eyup": ("gulls", "pour"),
    "kapalicarsi": ("coppersmith", "coppersmith", "saucer"),
}
_RECORDINGS = 2  # of each sound
_GAP = (2.0, 9.0)  # the shortest and the longest silence, in seconds


class Room:
    def __init__(self, chance: Random) -> None:
        self.last = ""
        self._chance, self._due = chance, math.inf

    def step(self, volume: float, house: str | None, now: float) -> float:
        """Returns when to be called again at the latest."""
        channel, chance = pygame.mixer.Channel(0), self._chance
        if not volume:
            channel.fadeout(500)
            self._due = math.inf
        elif self._due == math.inf:
            self._due = now + 0.5
        elif now >= self._due:
            others = [it for it in _EVERYWHERE + _NEARBY[house] if it != self.last]
            self.last = chance.choice(others)
            file = f"{self.last}-{chance.randrange(_RECORDINGS)}.ogg"
            fresh = pygame.mixer.Sound(str(resources.files("assets") / "room" / file))
            fresh.set_volume(volume)
            channel.play(fresh)
            side, nearness = chance.uniform(-0.7, 0.7), chance.uniform(0.6, 1)
            channel.set_volume(nearness * min(1, 1 - side), nearness * min(1, 1 + side))
            self._due = now + fresh.get_length() + chance.uniform(*_GAP)
        elif sound := channel.get_sound():
            sound.set_volume(volume)
        return self._due
