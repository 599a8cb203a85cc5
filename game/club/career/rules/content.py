"""Reading the career's data: the common part, and each game's career.json."""

from importlib.resources import files
from typing import TypeVar

import msgspec

from game import registry

T = TypeVar("T")


def load(name: str, kind: type[T]) -> T:
    data = files("assets").joinpath("career").joinpath(f"{name}.json").read_bytes()
    return msgspec.json.decode(data, type=kind)


def load_of(game: str, key: str, kind: type[T]) -> T:
    data = msgspec.json.decode((registry.folder(game) / "career.json").read_bytes())
    return msgspec.convert(data[key], kind)
