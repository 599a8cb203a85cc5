"""The value model's forecasts, compiled."""

import numpy as np
from numpy.typing import NDArray

from build.training.yanik.compiled import compiled
from game.yanik.ai.lean.insights import FULL_CONTEXT
from game.yanik.ai.model import POINT_SCALE, POINT_WEIGHT

Floats = NDArray[np.float32]
Weights = tuple[Floats, Floats, Floats, Floats, Floats, Floats]
# The columns of a forecast.
CHANCE, POINTS, RIVAL_POINTS, MERIT = range(4)
_MOST_INPUTS = 272


@compiled
def _accumulate(
    total: Floats, weights: Floats, lines: NDArray[np.uint32], values: Floats, count: int
) -> None:
    """Add so many lines of the weights, each times its value. Four at once is twice as fast."""
    for at in range(count, count + 3):
        lines[at], values[at] = 0, 0
    for at in range(0, count, 4):
        a, b, c, d = lines[at], lines[at + 1], lines[at + 2], lines[at + 3]
        w, x, y, z = values[at], values[at + 1], values[at + 2], values[at + 3]
        for unit in range(len(total)):
            total[unit] += (w * weights[a, unit] + x * weights[b, unit]) + (
                y * weights[c, unit] + z * weights[d, unit]
            )


@compiled
def forecast(weights: Weights, context: list[float], rows: list[list[float]]) -> Floats:
    """The model's three outputs for each row, and the merit by which choices are ranked."""
    first, first_bias, second, second_bias, last, last_bias = weights
    hidden, deeper = first_bias.copy(), second_bias.copy()
    lines, values = np.empty(_MOST_INPUTS, np.uint32), np.empty(_MOST_INPUTS, np.float32)
    out, count = np.empty((len(rows), 4), np.float32), 0
    for at in range(len(context)):
        lines[count], values[count] = at, context[at]
        count += context[at] != 0
    for number in range(len(rows)):
        row, before = rows[number], rows[max(0, number - 1)]
        # Neighbouring rows share most features, so only the differences are added.
        for at in range(len(row)):
            change = row[at] - before[at] if number else row[at]
            lines[count], values[count] = FULL_CONTEXT + at, change
            count += change != 0
        _accumulate(hidden, first, lines, values, count)
        count = 0
        for at in range(len(hidden)):
            lines[count], values[count] = at, hidden[at]
            count += hidden[at] > 0
        for unit in range(len(deeper)):
            deeper[unit] = second_bias[unit]
        _accumulate(deeper, second, lines, values, count)
        logit, own, others, count = last_bias[0], last_bias[1], last_bias[2], 0
        for unit in range(len(deeper)):
            value = max(deeper[unit], np.float32(0))
            logit += value * last[unit, 0]
            own += value * last[unit, 1]
            others += value * last[unit, 2]
        chance = 1 / (1 + np.exp(-logit))
        out[number, CHANCE], out[number, POINTS], out[number, RIVAL_POINTS] = chance, own, others
        out[number, MERIT] = chance + POINT_WEIGHT * POINT_SCALE * (others - own)
    return out
