"""The arrays that build/train_poker.py writes."""

from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray


@cache
def trained(name: str) -> dict[str, NDArray[Any]]:
    path = files("assets").joinpath("trained").joinpath(f"poker_{name}.npz")
    with path.open("rb") as file, np.load(file) as arrays:
        return dict(arrays)
