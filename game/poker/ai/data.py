"""The arrays that build/train_poker.py writes."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Census(NamedTuple):
    """What the classes of hand come to, under one ranking and with one pack."""

    dealt: Floats  # the chance of each class
    becomes: Floats  # [size of the draw or NOT_DRAWN for the plain one, dealt class, final class]
    plain_sizes: NDArray[np.int64]  # of each dealt class's most valuable draw
    worth: Floats  # of each final class, in choosing which cards to throw
    # [dealt or final, their class, my class]: how much likelier theirs is when I hold mine.
    overlaps: Floats
    wins: Floats  # [their final class, mine]: the overlap, times my share of a showdown
    tiers: Floats  # [tier, row, class]: the chance of beating such an opponent; see honesty.py


def stored(file: str, group: object, names: Iterable[str]) -> list[NDArray[Any]]:
    """Only the arrays that are asked for are unpacked."""
    path = files("assets").joinpath(f"poker/trained/{file}.npz")
    with path.open("rb") as opened, np.load(opened) as arrays:
        return [arrays[f"{group}.{name}"] for name in names]


@cache
def cards(ranking: int) -> Census:
    """By the place in `hands.RANKINGS`."""
    return Census(*stored("hands", ranking, Census._fields))
