"""When a table moves by itself."""

import math
from random import Random
from typing import NamedTuple

_BEFORE_A_TURN, _WITHIN_A_TURN, _HURRIED = (0.2, 0.32), (0.24, 0.3), 0.1


class Pacing(NamedTuple):
    # Whether the table stands still while the screen is busy, and may be hurried or skipped.
    follows_screen: bool
    extra_pause: float  # stands in for the animations that the table does not wait for
    least_reading: float  # added to the time for which a deal's end stays
    ready_wait: float  # the longest that the next deal waits for people to read the last


ONE_SCREEN = Pacing(follows_screen=True, extra_pause=0, least_reading=0, ready_wait=math.inf)
SHARED = Pacing(follows_screen=False, extra_pause=0.25, least_reading=1.2, ready_wait=20)


class Pacer:
    """Counts the pauses down. They never depend on the cards."""

    def __init__(self, pacing: Pacing, scale: float) -> None:
        self.pacing = pacing
        self.scale = scale  # real seconds for each second of a pause; 0 removes them
        self.pause = 0.0
        self.hurried = False
        self.skipping = False
        self._reading = 0.0  # since the last deal's end came into view
        self._chance = Random(0)

    def tick(self, seconds: float, *, reading: bool) -> None:
        self.pause -= seconds / self.scale if self.scale else math.inf
        self._reading += seconds if reading else 0

    def restart(self, *, within_turn: bool, tempo: float = 1) -> None:
        usual = self._chance.uniform(*(_WITHIN_A_TURN if within_turn else _BEFORE_A_TURN))
        self.pause = _HURRIED if self.hurried else (usual + self.pacing.extra_pause) * tempo
        self._reading = 0.0

    def hurry(self) -> None:
        self.hurried, self.pause = True, 0.0

    def until_rested(self) -> float:
        """Real seconds until the table may make a move of its own."""
        return 0 if self.skipping or self.pause <= 0 else self.pause * self.scale

    def until_read(self, seconds: float) -> float:
        """Real seconds until the last deal's end has been in view for so long."""
        return 0 if self.skipping else max(0, seconds - self._reading)
