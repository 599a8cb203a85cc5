"""The Usta that Yanık's strength is measured against, taken from git's history."""

import io
import subprocess
from functools import cache
from pathlib import Path

import numpy as np

from build.training.yanik.forward import Floats, Weights, packed
from game.yanik.ai.lean.features import CHOICE_SIZE, CONTEXT_SIZE
from game.yanik.ai.lean.insights import FULL_CHOICE, FULL_CONTEXT, HABITS_SIZE, INSIGHTS_SIZE
from game.yanik.ai.model import LAYERS

COMMIT = "d87ee44"
_PATH = "assets/trained/yanik.npz"


@cache
def baseline() -> tuple[Weights, Floats]:
    """Its network and tells. It read all of today's inputs but the details."""
    command = ["git", "show", f"{COMMIT}:{_PATH}"]
    try:
        stored = subprocess.check_output(command, cwd=Path(__file__).parent, stderr=subprocess.PIPE)
    except (OSError, subprocess.CalledProcessError):
        raise SystemExit(f"`baseline` needs a git clone with the commit {COMMIT}.") from None
    with np.load(io.BytesIO(stored), allow_pickle=False) as data:
        first, *deeper = (data[name] for name in LAYERS)
        tells = data["tells"].astype(np.float32)
    context, wide = CONTEXT_SIZE + HABITS_SIZE, np.zeros((FULL_CONTEXT + FULL_CHOICE, len(first.T)))
    wide[:context] = first[:context]
    wide[FULL_CONTEXT : FULL_CONTEXT + CHOICE_SIZE + INSIGHTS_SIZE] = first[context:]
    return packed([wide, *deeper]), tells
