"""Reading the career's data from assets/career/."""

from importlib.resources import files
from typing import TypeVar

import msgspec

T = TypeVar("T")


def load(name: str, kind: type[T]) -> T:
    data = files("assets").joinpath("career").joinpath(f"{name}.json").read_bytes()
    return msgspec.json.decode(data, type=kind)
