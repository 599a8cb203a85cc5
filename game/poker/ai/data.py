"""The arrays that the poker trainers in build/ write."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray


@contextmanager
def archive(name: str) -> Iterator[Mapping[str, NDArray[Any]]]:
    """Unpacks only the arrays that are asked for."""
    path = files("assets").joinpath(f"poker/trained/{name}.npz")
    with path.open("rb") as file, np.load(file) as arrays:
        yield arrays


@cache
def trained(name: str) -> dict[str, NDArray[Any]]:
    with archive(name) as arrays:
        return dict(arrays)
