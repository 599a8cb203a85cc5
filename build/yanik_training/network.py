"""A three-layer network and its Adam optimiser."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
BATCH = 512
# The two point forecasts count for less than the chance of winning.
_LOSS_WEIGHTS = np.array([1, 0.15, 0.1], np.float32)


class Network:
    def __init__(self, sizes: tuple[int, int, int, int], rng: np.random.Generator) -> None:
        self.weights: list[Floats] = []
        for inputs, outputs in pairwise(sizes):
            layer = rng.normal(0, inputs**-0.5, (inputs, outputs))
            self.weights += [layer.astype(np.float32), np.zeros(outputs, np.float32)]
        self.weights[-2] *= 0.1
        # A running mean of the weights is steadier than the weights, so it plays and ships.
        self.averaged = [layer.copy() for layer in self.weights]
        self._means = [np.zeros_like(layer) for layer in self.weights]
        self._squares = [np.full_like(layer, 1e-4) for layer in self.weights]

    def learn(self, inputs: Floats, targets: Floats, rate: float, averaging: float) -> None:
        for layer, mean, square, averaged, slope in zip(
            self.weights,
            self._means,
            self._squares,
            self.averaged,
            self._slopes(inputs, targets),
            strict=True,
        ):
            # The tiny constants keep an idle unit's numbers from sinking into slow denormals.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.002 * (slope * slope - square) + 1e-20
            layer -= rate * mean / (np.sqrt(square) + 1e-7)
            averaged += averaging * (layer - averaged)

    def _slopes(self, inputs: Floats, targets: Floats) -> list[Floats]:
        """Of cross-entropy on the first output, and squared error on the others."""
        first, first_bias, second, second_bias, last, last_bias = self.weights
        hidden = np.maximum(inputs @ first + first_bias, 0)
        deeper = np.maximum(hidden @ second + second_bias, 0)
        out = deeper @ last + last_bias
        out[:, 0] = 0.5 + 0.5 * np.tanh(out[:, 0] / 2)
        error = (out - targets) * (_LOSS_WEIGHTS / len(inputs))
        deeper_error = (error @ last.T) * (deeper > 0)
        hidden_error = (deeper_error @ second.T) * (hidden > 0)
        pairs = (inputs, hidden_error), (hidden, deeper_error), (deeper, error)
        return [slope for seen, blame in pairs for slope in (seen.T @ blame, blame.sum(0))]
