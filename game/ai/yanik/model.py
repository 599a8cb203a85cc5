"""The value model: from a choice's features to the chance of winning the match.

It is the mean of several networks, trained apart, whose errors partly cancel. Each array of
weights has one of them at each index of its first axis.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

POINT_SCALE = 40
# A sliver of regard for points keeps the play sensible when the match is as good as decided.
POINT_WEIGHT = 0.0002
# About what one penalty point costs in an even match.
MERIT_PER_POINT = 0.004 + POINT_WEIGHT
LAYERS = ("first", "first_bias", "second", "second_bias", "last", "last_bias")


class Forecast(NamedTuple):
    chance: float  # of winning the match
    points: float  # that the seat will count at the end of this hand
    rival_points: float  # that each other seat will count, on average

    @property
    def merit(self) -> float:
        return self.chance + POINT_WEIGHT * (self.rival_points - self.points)


@cache
def _weights() -> list[NDArray[np.float64]]:
    path = files("assets").joinpath("trained").joinpath("yanik.npz")
    with path.open("rb") as file, np.load(file, allow_pickle=False) as data:
        return [data[name].astype(np.float64) for name in LAYERS]


def forecast(context: list[float], rows: list[list[float]]) -> list[Forecast]:
    first, first_bias, second, second_bias, last, last_bias = _weights()
    split = len(context)
    shared = np.array(context) @ first[:, :split] + first_bias
    hidden = np.array(rows) @ first[:, split:] + shared[:, None]
    hidden = np.maximum(hidden, 0) @ second + second_bias[:, None]
    out = (np.maximum(hidden, 0) @ last + last_bias[:, None]).mean(axis=0)
    out[:, 0] = 0.5 + 0.5 * np.tanh(out[:, 0] / 2)
    out[:, 1:] *= POINT_SCALE
    return [Forecast(*values) for values in out.tolist()]
