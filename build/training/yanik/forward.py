"""The value model's forecasts, compiled."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from build.training.yanik.compiled import compiled
from build.training.yanik.vectors import BLOCK, NARROW, WIDE, add_narrow, add_wide
from game.yanik.ai.lean.insights import FULL_CHOICE, FULL_CONTEXT
from game.yanik.ai.model import POINT_SCALE, POINT_WEIGHT

Floats = NDArray[np.float32]
# The weights of the context and of a choice, their bias, then the other two layers and biases.
Weights = tuple[Floats, Floats, Floats, Floats, Floats, Floats, Floats]
# The columns of a forecast.
CHANCE, POINTS, RIVAL_POINTS, MERIT = range(4)


def _padded(array: NDArray[np.floating], *shape: int) -> Floats:
    """A copy with zeros added, which begins on a cache line."""
    room = np.zeros(np.prod(shape) + 16, np.float32)
    padded = room[-room.ctypes.data % 64 // 4 :][: np.prod(shape)].reshape(shape)
    padded[tuple(map(slice, array.shape))] = array
    return padded


def packed(layers: Sequence[NDArray[np.floating]]) -> Weights:
    """The model's LAYERS as `forecast` reads them."""
    first, first_bias, second, second_bias, last, last_bias = layers
    sizes = FULL_CONTEXT, FULL_CHOICE, len(first_bias), len(second_bias)
    context, choice, hidden, deeper = (
        size + -size % step for size, step in zip(sizes, (BLOCK, BLOCK, WIDE, NARROW), strict=True)
    )
    return (
        _padded(first[:FULL_CONTEXT], context, hidden),
        _padded(first[FULL_CONTEXT:], choice, hidden),
        _padded(first_bias, hidden),
        _padded(second, hidden, deeper),
        _padded(second_bias, deeper),
        _padded(last.T, 3, deeper),
        _padded(last_bias, 3),
    )


@compiled
def forecast(weights: Weights, context: list[float], rows: list[list[float]]) -> Floats:
    """The model's three outputs for each row, and the merit by which choices are ranked."""
    of_context, of_choice, first_bias, second, second_bias, last, last_bias = weights
    hidden, active, deeper = first_bias.copy(), np.empty_like(first_bias), second_bias.copy()
    shared, changes = np.zeros(len(of_context), np.float32), np.zeros(len(of_choice), np.float32)
    before, out = changes.copy(), np.empty((len(rows), 4), np.float32)
    for at in range(len(context)):
        shared[at] = context[at]
    add_wide(hidden, of_context, shared)
    for number in range(len(rows)):
        row = rows[number]
        # Neighbouring rows share most features, so only the differences are added.
        for at in range(len(row)):
            value = np.float32(row[at])
            changes[at], before[at] = value - before[at], value
        add_wide(hidden, of_choice, changes)
        for unit in range(len(hidden)):
            active[unit] = max(hidden[unit], np.float32(0))
        for unit in range(len(deeper)):
            deeper[unit] = second_bias[unit]
        add_narrow(deeper, second, active)
        logit, own, others = last_bias[0], last_bias[1], last_bias[2]
        for unit in range(len(deeper)):
            value = max(deeper[unit], np.float32(0))
            logit += value * last[0, unit]
            own += value * last[1, unit]
            others += value * last[2, unit]
        chance = 1 / (1 + np.exp(-logit))
        out[number, CHANCE], out[number, POINTS], out[number, RIVAL_POINTS] = chance, own, others
        out[number, MERIT] = chance + POINT_WEIGHT * POINT_SCALE * (others - own)
    return out
