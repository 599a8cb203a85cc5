"""A three-layer network that learns the gaps between the choices of a position."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from build.training.yanik.optimiser import Floats, Layer
from build.training.yanik.simulator import Ints
from game.yanik.ai.model import Layers

# A fourth output, which is not shipped, foretells the logarithm of a gap's error.
OUTPUTS, _NOISE = 4, 3
_USUAL_NOISE, _LEAST_NOISE = 0.01, 0.002
_NOISE_WEIGHT = 0.003
_FIRST_ODDS = -1.0  # their logarithm: about one chance in four


class Emphasis(NamedTuple):
    gaps: float  # against the level that a group's choices share
    points: float  # against the chance of winning


class Examples(NamedTuple):
    inputs: Floats
    targets: Floats
    trust: Floats
    starts: Ints  # as in Notes


class Network:
    def __init__(self, sizes: Sequence[int], of_chances: bool, rng: np.random.Generator) -> None:
        """Its first output is a chance, or else any number."""
        self.layers, self._of_chances = [], of_chances
        for inputs, outputs in pairwise((*sizes, OUTPUTS)):
            weights = rng.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            weights[-1] = 0
            self.layers.append(Layer(weights * np.float32(0.1 if outputs == OUTPUTS else 1)))
        self.layers[-1].weights[-1, 0] = _FIRST_ODDS * of_chances
        self._steps = np.zeros(1, np.float32)

    @property
    def arrays(self) -> list[Floats]:
        """Everything that changes in learning."""
        return [self._steps, *(array for layer in self.layers for array in layer.arrays)]

    def restore(self, arrays: Iterator[Floats]) -> None:
        """Become the network whose `arrays` come next, whatever its sizes."""
        self._steps = next(arrays)
        self.layers = [Layer(next(arrays)).restored(arrays) for _ in self.layers]

    @property
    def model(self) -> Layers:
        first, second, last = (layer.averaged for layer in self.layers)
        layers = first, second, last[:, :_NOISE]
        return tuple(part.copy() for layer in layers for part in (layer[:-1], layer[-1]))

    def steady_outputs(self, inputs: Floats) -> Floats:
        return _activations([layer.averaged for layer in self.layers], inputs)[-1][:, :_NOISE]

    def learn(self, examples: Examples, emphasis: Emphasis, rate: float, averaging: float) -> None:
        seen = _activations([layer.weights for layer in self.layers], examples.inputs)
        deltas = _loss_gradient(seen.pop(), examples, emphasis, self._of_chances)
        for layer in reversed(self.layers):
            inputs = seen.pop()
            gradient = np.vstack((inputs.T @ deltas, np.ones(len(deltas), np.float32) @ deltas))
            if seen:
                deltas = deltas @ layer.weights[:-1].T
                deltas *= inputs > 0
            layer.step(gradient, int(self._steps[0]), rate, averaging)
        self._steps += 1


def _activations(layers: list[Floats], inputs: Floats) -> list[Floats]:
    """The inputs, and what each layer makes of them."""
    seen = [inputs]
    for layer in layers:
        total = seen[-1] @ layer[:-1]
        total += layer[-1]
        seen.append(total if layer is layers[-1] else np.maximum(total, 0, out=total))
    return seen


def _loss_gradient(out: Floats, examples: Examples, emphasis: Emphasis, of_chances: bool) -> Floats:
    """The gradient of the loss at each output. A gap from a match's deciding hand is far noisier
    than one from its first, so each is weighed against the noise foretold for it. That depends on
    the position alone, and so biases no gap."""
    sizes, trust = np.diff(examples.starts), examples.trust[:, None]

    def shared(values: Floats) -> Floats:
        totals = np.add.reduceat(trust * values, examples.starts[:-1])
        return np.repeat(totals / np.add.reduceat(trust, examples.starts[:-1]), sizes, axis=0)

    if of_chances:
        out[:, 0] = 0.5 + 0.5 * np.tanh(out[:, 0] / 2)
    errors = out[:, :_NOISE] - examples.targets
    level, typical = shared(errors), shared(out)
    gaps = trust * (errors - level)
    noise = _USUAL_NOISE * np.exp(np.clip(typical[:, _NOISE], -4, 4))
    surprise = np.minimum(abs(gaps[:, 0]) / noise, 20)
    gaps[:, 0] *= _USUAL_NOISE / (noise + _LEAST_NOISE)
    if of_chances:
        gaps[:, 0] *= 0.1 + 4 * typical[:, 0] * (1 - typical[:, 0])
    deltas = np.empty_like(out)
    deltas[:, :_NOISE] = level + emphasis.gaps * gaps
    deltas[:, 1:_NOISE] *= emphasis.points
    deltas[:, _NOISE] = _NOISE_WEIGHT * (1 - surprise) * np.repeat(sizes > 1, sizes)
    return deltas / np.float32(len(out))
