"""Each game's screens, by the game's name. They are imported when first needed."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, cast

if TYPE_CHECKING:
    from scenes.table.door import DoorMaker
    from scenes.table.game_screens import AnyScreens


class Home(NamedTuple):
    package: str
    doors: tuple[str, ...] = ()  # its modules that each add a `door` to the career's front page


GAMES = {
    "yanik": Home("scenes.yanik", doors=("puzzles.door",)),
    "poker": Home("scenes.poker"),
}


def names() -> tuple[str, ...]:
    return tuple(GAMES)


def screens(name: str) -> "AnyScreens":
    return cast("AnyScreens", import_module(f"{GAMES[name].package}.entry").SCREENS)


def doors() -> "list[DoorMaker]":
    """They are apart from the screens, so that the career opens without loading any table."""
    modules = (f"{home.package}.{name}" for home in GAMES.values() for name in home.doors)
    return [import_module(module).door for module in modules]
