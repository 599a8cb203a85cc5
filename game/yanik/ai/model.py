"""The value model: from a choice's features to the chance of winning the match.

It expects the league that it trained in; `calibration` fits its chances to a particular table.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.yanik.ai.lean.insights import FULL_CONTEXT

POINT_SCALE = 40
# A sliver of regard for points keeps the play sensible when the match is as good as decided.
POINT_WEIGHT = 0.0002
# About what one penalty point costs in an even match.
MERIT_PER_POINT = 0.004 + POINT_WEIGHT
LAYERS = ("first", "first_bias", "second", "second_bias", "last", "last_bias")

Layers = tuple[NDArray[np.floating], ...]


class Forecast(NamedTuple):
    chance: float  # of winning the match
    points: float  # that the seat will count at the end of this hand
    rival_points: float  # that each other seat will count, on average

    @property
    def merit(self) -> float:
        return self.chance + POINT_WEIGHT * (self.rival_points - self.points)


@cache
def trained(name: str) -> NDArray[np.float64]:
    """One of the LAYERS, the `tells` or the `calibration`."""
    path = files("assets").joinpath("yanik/trained/value_model.npz")
    with path.open("rb") as file, np.load(file, allow_pickle=False) as data:
        return np.array(data[name], np.float64)


def forecast(context: list[float], rows: list[list[float]], layers: Layers = ()) -> list[Forecast]:
    """Inputs that the context or the rows stop short of count as 0. The layers are the trained
    ones, unless others are given."""
    first, first_bias, second, second_bias, last, last_bias = layers or map(trained, LAYERS)
    shared = np.array(context) @ first[: len(context)] + first_bias
    hidden = np.array(rows) @ first[FULL_CONTEXT : FULL_CONTEXT + len(rows[0])] + shared
    hidden = np.maximum(hidden, 0) @ second + second_bias
    out = np.maximum(hidden, 0) @ last + last_bias
    out[:, 0] = 0.5 + 0.5 * np.tanh(out[:, 0] / 2)
    out[:, 1:] *= POINT_SCALE
    return [Forecast(*values) for values in out.tolist()]
