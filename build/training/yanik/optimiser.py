"""SOAP: Adam in the basis in which a layer's gradients are uncorrelated.

Choices differ in a few of many correlated inputs, which plain Adam is slow to tell apart.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_A_BASIS = 40
_WEIGHT_DECAY = 0.01
# It keeps an idle unit's numbers from sinking into slow denormals.
_TINY = 1e-20


class Layer:
    """Its last row of weights is the bias."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        # A running mean of the weights is steadier than the weights, so it plays and ships.
        self.averaged = weights.copy()
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._covariances = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._bases = [np.eye(size, dtype=np.float32) for size in weights.shape]

    @property
    def arrays(self) -> list[Floats]:
        """Everything that changes in learning."""
        return [
            self.weights,
            self.averaged,
            self._mean,
            self._square,
            *self._covariances,
            *self._bases,
        ]

    def restored(self, arrays: Iterator[Floats]) -> "Layer":
        """With those of its `arrays` that follow the weights."""
        for array in self.arrays[1:]:
            array[:] = next(arrays)
        return self

    def step(self, gradient: Floats, number: int, rate: float, averaging: float) -> None:
        """`number` counts the steps taken before."""
        for covariance, product in zip(
            self._covariances, (gradient @ gradient.T, gradient.T @ gradient), strict=True
        ):
            covariance += (1 - _MEMORY) * (product - covariance) + _TINY
        if number % _STEPS_A_BASIS == 0:
            self._update_bases()
        left, right = self._bases
        rotated = left.T @ gradient @ right
        self._mean += (1 - _MOMENTUM) * (rotated - self._mean) + _TINY
        self._square += max(1 - _MEMORY, 1 / (number + 1)) * (rotated**2 - self._square) + _TINY
        change = left @ (self._mean / (np.sqrt(self._square) + 1e-9)) @ right.T
        self.weights -= rate * (change + _WEIGHT_DECAY * self.weights)
        self.averaged += averaging * (self.weights - self.averaged)

    def _update_bases(self) -> None:
        fresh = [np.linalg.eigh(covariance)[1] for covariance in self._covariances]
        left, right = (new.T @ old for new, old in zip(fresh, self._bases, strict=True))
        self._mean[:] = left @ self._mean @ right.T
        self._square[:] = (left**2 + 1e-9) @ self._square @ (right**2 + 1e-9).T
        for basis, new in zip(self._bases, fresh, strict=True):
            basis[:] = new
