"""A three-layer network and its Adam optimiser."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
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

    @property
    def arrays(self) -> list[Floats]:
        """Everything that changes in learning."""
        return [*self.weights, *self.averaged, *self._means, *self._squares]

    def grow_from(self, smaller: tuple[Floats, ...]) -> None:
        """Begin as a network with fewer units: the others have as yet no say."""
        first, second, last = self.weights[::2]
        first *= 0.5
        second[:, : smaller[2].shape[1]] = 0
        last[:] = 0
        for layer, averaged, given in zip(self.weights, self.averaged, smaller, strict=True):
            layer[tuple(map(slice, given.shape))] = given
            averaged[:] = layer

    def learn(
        self,
        inputs: Floats,
        targets: Floats,
        rate: float,
        averaging: float,
        gaps: Floats | None = None,
        gap_weight: float = 1.0,
    ) -> None:
        """One step. The inputs beyond the targets come in pairs, whose outputs differ by `gaps`."""
        for layer, mean, square, averaged, slope in zip(
            self.weights,
            self._means,
            self._squares,
            self.averaged,
            self._slopes(inputs, targets, gaps, gap_weight),
            strict=True,
        ):
            # The tiny constants keep an idle unit's numbers from sinking into slow denormals.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.002 * (slope * slope - square) + 1e-20
            layer -= rate * mean / (np.sqrt(square) + 1e-7)
            averaged += averaging * (layer - averaged)

    def _slopes(
        self, inputs: Floats, targets: Floats, gaps: Floats | None, gap_weight: float
    ) -> list[Floats]:
        """Of cross-entropy on the first output, and squared error on the others."""
        first, first_bias, second, second_bias, last, last_bias = self.weights
        hidden = np.maximum(inputs @ first + first_bias, 0)
        deeper = np.maximum(hidden @ second + second_bias, 0)
        out = deeper @ last + last_bias
        out[:, 0] = 0.5 + 0.5 * np.tanh(out[:, 0] / 2)
        alone, error = len(targets), np.empty_like(out)
        error[:alone] = out[:alone] - targets
        if gaps is not None:
            error[alone::2] = gap_weight * (out[alone::2] - out[alone + 1 :: 2] - gaps)
            error[alone + 1 :: 2] = -error[alone::2]
        error *= _LOSS_WEIGHTS / alone
        deeper_error = (error @ last.T) * (deeper > 0)
        hidden_error = (deeper_error @ second.T) * (hidden > 0)
        pairs = (inputs, hidden_error), (hidden, deeper_error), (deeper, error)
        return [slope for seen, blame in pairs for slope in (seen.T @ blame, blame.sum(0))]
