"""The Usta of the first release, taken from git: where training starts, and a measure."""

import io
import subprocess
from functools import cache
from pathlib import Path

import numpy as np

from build.training.yanik.forward import Weights
from build.training.yanik.selfplay import INPUTS
from game.yanik.ai.lean.features import CHOICE_SIZE, CONTEXT_SIZE
from game.yanik.ai.lean.insights import FULL_CONTEXT
from game.yanik.ai.model import LAYERS

COMMIT = "c7bc22c"


@cache
def networks() -> list[Weights]:
    """Its two networks, with no weight on the inputs that they lacked."""
    command = ["git", "show", f"{COMMIT}:assets/trained/yanik.npz"]
    stored = subprocess.check_output(command, cwd=Path(__file__).parent)
    with np.load(io.BytesIO(stored), allow_pickle=False) as data:
        layers = [data[name] for name in LAYERS]
    found = []
    for first, first_bias, second, second_bias, last, last_bias in zip(*layers, strict=True):
        wide = np.zeros((INPUTS, len(first_bias)), np.float32)
        wide[:CONTEXT_SIZE] = first[:CONTEXT_SIZE]
        wide[FULL_CONTEXT : FULL_CONTEXT + CHOICE_SIZE] = first[CONTEXT_SIZE:]
        found.append((wide, first_bias, second, second_bias, last, last_bias))
    return found


def joined(one: Weights, other: Weights) -> Weights:
    """One network that gives the mean of two."""
    above, below = (
        np.zeros((len(a[1]), len(b[3])), np.float32) for a, b in ((one, other), (other, one))
    )
    return (
        np.hstack((one[0], other[0])),
        np.hstack((one[1], other[1])),
        np.block([[one[2], above], [below, other[2]]]),
        np.hstack((one[3], other[3])),
        np.vstack((one[4], other[4])) / np.float32(2),
        (one[5] + other[5]) / 2,
    )
