"""The games, by name. A game's parts are imported when first needed, to keep the launch short."""

from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from game.core.errors import InvalidRecord

if TYPE_CHECKING:
    from game.core.entry import AnyEntry


class Home(NamedTuple):
    package: str
    folder: Traversable


GAMES = {
    "yanik": Home("game.yanik", files("assets") / "yanik"),
    "poker": Home("game.poker", files("assets") / "poker"),
}


def names() -> tuple[str, ...]:
    return tuple(GAMES)


def unknown(name: str) -> InvalidRecord:
    return InvalidRecord("record.game", text=name, known=", ".join(GAMES))


def folder(name: str) -> Traversable:
    """The game's texts, lessons, career, trained data and web page."""
    return GAMES[name].folder


def with_nights() -> tuple[str, ...]:
    """The games that can be played as Sabaha Kadar."""
    return tuple(filter(_has_night, GAMES))


@cache  # The menu asks on every frame.
def _has_night(name: str) -> bool:
    return (folder(name) / "night").is_dir()


@cache
def part(name: str, module: str, constant: str) -> Any:
    """A constant from a module of the game's package. Raises InvalidRecord for an unknown game."""
    if name not in GAMES:
        raise unknown(name)
    return getattr(import_module(f"{GAMES[name].package}.{module}"), constant)


def entry(name: str) -> "AnyEntry":
    return cast("AnyEntry", part(name, "entry", "GAME"))


def entry_of(state: object) -> "AnyEntry":
    """The game whose state this is."""
    for name in GAMES:
        if isinstance(state, entry(name).state_type):
            return entry(name)
    raise TypeError(f"{type(state).__name__} is no game's state")
