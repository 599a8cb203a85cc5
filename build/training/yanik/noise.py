"""How noisy a pair's gap will be, so that the quiet pairs are not drowned by the loud ones.

A pair from a match's deciding hand has some seventy times the variance of one from its first.
"""

import numpy as np

from build.training.yanik.forward import CHANCE, Floats
from game.yanik.ai.lean.insights import FULL_CONTEXT

_FLOOR = 5e-4
_STEPS = 25


def _signs(pairs: Floats) -> Floats:
    one, other = pairs[:, 0, FULL_CONTEXT:], pairs[:, 1, FULL_CONTEXT:]
    parts = pairs[:, 0, :FULL_CONTEXT], one + other, abs(one - other), np.ones((len(pairs), 1))
    return np.hstack(parts, dtype=np.float32)


def fit_noise(pairs: Floats, gaps: Floats) -> Floats:
    """A gamma regression of the squared gaps."""
    signs, squares = _signs(pairs), gaps[:, CHANCE] ** 2 + _FLOOR / 5
    inverse = np.linalg.inv(signs.T @ signs + 30 * np.eye(signs.shape[1]))
    weights = np.zeros(signs.shape[1], np.float32)
    weights[-1] = np.log(squares.mean())
    for _ in range(_STEPS):
        weights += 0.5 * inverse @ (np.minimum(squares / np.exp(signs @ weights) - 1, 100) @ signs)
    return weights


def odds_of_drawing(pairs: Floats, noise: Floats) -> Floats:
    """Running totals from 0 to 1. They depend on the position alone, and so bias no gap."""
    totals = np.cumsum((np.exp(_signs(pairs) @ noise) + _FLOOR) ** -0.5)
    return np.asarray(totals / totals[-1], np.float32)
