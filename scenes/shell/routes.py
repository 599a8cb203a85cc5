"""The screens by name, so that one can open another without importing it: `app.open(Lobby())`."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from game.club.matches.seating import Member, Occupant, SeatChoice, Setup
from game.core.record import Record
from scenes.shell.stack import Route

if TYPE_CHECKING:
    from game.night import night as nights
    from game.night.state import Count
    from game.table.client import TableClient


class Menu(Route, frozen=True): ...


class Lobby(Route, frozen=True):
    invited: SeatChoice | None = None  # a regular to seat


class Career(Route, frozen=True): ...


class Tour(Route, frozen=True):
    house: str | None = None  # None: the next to win


class Daily(Route, frozen=True):
    played: date | None = None  # the day whose night has just ended


class Night(Route, frozen=True):
    above_menu: ClassVar[bool] = True
    night: "nights.Night | None" = None  # None: the unfinished one, or else a new one
    counts: "tuple[Count, ...]" = ()  # still to be shown


class NightHall(Route, frozen=True): ...


class Regulars(Route, frozen=True):
    first: int = 0
    seat: Callable[[SeatChoice], object] | None = None  # at a table that is being set


class Unfinished(Route, frozen=True): ...


class History(Route, frozen=True): ...


class Statistics(Route, frozen=True): ...


class Settings(Route, frozen=True): ...


class Keys(Route, frozen=True): ...


class Profiles(Route, frozen=True): ...


class Together(Route, frozen=True): ...


class Network(Route, frozen=True): ...


class Lessons(Route, frozen=True): ...


class Lesson(Route, frozen=True):
    name: str


class EditProfile(Route, frozen=True):
    profile: Member | None  # None: a new one
    done: Callable[[Member], None]


class HouseRules(Route, frozen=True):
    setup: Setup
    accept: Callable[..., None]
    numbered: bool = True  # whether a deal number may be given


class Rules(Route, frozen=True):
    game: str
    rules: dict[str, Any]
    topic: str = ""  # the first, unless one is named


class Table(Route, frozen=True):
    above_menu: ClassVar[bool] = True
    client: "TableClient"


class Results(Route, frozen=True):
    above_menu: ClassVar[bool] = True
    client: "TableClient"
    again: bool = False  # whether another match has been asked for already


class StoredReplay(Route, frozen=True):
    match_id: int
    reviewing: bool = False


class RecordReview(Route, frozen=True):
    record: Record
    occupants: tuple[Occupant, ...]
    seat: int | None = None  # whose decisions come first
    staked: bool = True


class RecordReplay(Route, frozen=True):
    record: Record
    occupants: tuple[Occupant, ...]


class FileReplay(Route, frozen=True):
    path: Path
