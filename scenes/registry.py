"""Each game's screens, by the game's name. They are imported when first needed."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.core.errors import InvalidRecord

if TYPE_CHECKING:
    from scenes.table.game_screens import AnyScreens


def _yanik() -> "AnyScreens":
    from scenes.yanik.entry import SCREENS

    return SCREENS


def _poker() -> "AnyScreens":
    from scenes.poker.entry import SCREENS

    return SCREENS


_GAMES: "dict[str, Callable[[], AnyScreens]]" = {"yanik": _yanik, "poker": _poker}


def names() -> tuple[str, ...]:
    """The games that the window can show."""
    return tuple(_GAMES)


def screens(name: str) -> "AnyScreens":
    """Raises InvalidRecord for a name that is no game's."""
    if name not in _GAMES:
        raise InvalidRecord("record.game", text=name)
    return _GAMES[name]()
