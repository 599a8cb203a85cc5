"""The games, by name. Each is imported when it is first needed, to keep it off the launch path."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.errors import InvalidRecord

if TYPE_CHECKING:
    from game.ai.advice import Opponents
    from game.core.entry import AnyEntry


class _Loaders(NamedTuple):
    entry: "Callable[[], AnyEntry]"
    opponents: "Callable[[], Opponents[Any, Any]]"  # apart, since they load numpy


_GAMES: dict[str, _Loaders] = {}


def register(
    name: str, entry: "Callable[[], AnyEntry]", opponents: "Callable[[], Opponents[Any, Any]]"
) -> None:
    if name in _GAMES:
        raise ValueError(f"{name} is registered already")
    _GAMES[name] = _Loaders(cache(entry), cache(opponents))


def unregister(name: str) -> None:
    del _GAMES[name]


def names() -> tuple[str, ...]:
    return tuple(_GAMES)


def entry(name: str) -> "AnyEntry":
    """Raises InvalidRecord for a name that is no game's."""
    return _loaders(name).entry()


def opponents(name: str) -> "Opponents[Any, Any]":
    return _loaders(name).opponents()


def folder(name: str) -> Traversable:
    return files("assets") / name


def entry_of(state: object) -> "AnyEntry":
    """The game whose state this is."""
    for loaders in _GAMES.values():
        if isinstance(state, (found := loaders.entry()).state_type):
            return found
    raise TypeError(f"{type(state).__name__} is no game's state")


def _loaders(name: str) -> _Loaders:
    if name not in _GAMES:
        raise InvalidRecord("record.game", text=name)
    return _GAMES[name]


def _yanik() -> "AnyEntry":
    from game.yanik.entry import ENTRY

    return ENTRY


def _yanik_opponents() -> "Opponents[Any, Any]":
    from game.yanik.ai.entry import OPPONENTS

    return OPPONENTS


def _poker() -> "AnyEntry":
    from game.poker.entry import ENTRY

    return ENTRY


def _poker_opponents() -> "Opponents[Any, Any]":
    from game.poker.ai.entry import OPPONENTS

    return OPPONENTS


register("yanik", _yanik, _yanik_opponents)
register("poker", _poker, _poker_opponents)
