"""What another seat may hold, given that one's own cards are not among it."""

from functools import cache

import numpy as np

from game.poker.ai import model as m
from game.poker.ai.data import trained
from game.poker.ai.drawing import Floats
from game.poker.ai.hands import CLASSES
from game.poker.ai.model import Table

# [their class, my class]: my share of a showdown between the two.
SHARES = (np.sign(np.arange(CLASSES) - np.arange(CLASSES)[:, None]) + 1).astype(np.float32) / 2


def overlap(table: Table, me: int, other: int) -> Floats:
    """[their class, my class]: how much likelier theirs is when I hold mine. Each class is a dealt
    one until its seat has drawn, and a final one after."""
    found: Floats = _overlaps()[table[m.RANKING], table[m.DREW + me], table[m.DREW + other]]
    return found


@cache
def _overlaps() -> Floats:
    return trained("hands")["overlaps"].astype(np.float32)
