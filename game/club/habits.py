"""What the club remembers of the last visit, so that the next table is set in a click."""

from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from game import registry
from game.club.matches.seating import (
    DEFAULT_LEVEL,
    PRACTICE,
    ROOMS,
    Member,
    SeatChoice,
    Setup,
    check_level,
    check_table,
)
from game.club.members import Members
from game.club.store.database import Store
from game.core.engine import LEVELS, MAX_SEATS, Value

OPPONENTS = MAX_SEATS - 1
_KEPT_HANDS = 32
_ONE_TABLE_ONLY = {"seed", "house", "day", "friendly"}  # choices that the next does not inherit
T = TypeVar("T")


def _usable_level(level: str) -> str:
    return level if level in LEVELS else DEFAULT_LEVEL


class Membership(Value, frozen=True):
    """Of a club at another computer."""

    link: str  # the personal link
    name: str
    proven: bool = False  # whether that club can prove that it knows a token


class LastVisit(Value, frozen=True):
    """What was typed to join another club, and who the profile is at each that it has joined."""

    link: str = ""
    name: str = ""
    memberships: tuple[Membership, ...] = ()


class Habits:
    def __init__(self, store: Store, members: Members) -> None:
        self._store, self._members = store, members
        self._offered: Setup | None = None  # set by the club, so not the player's own choice

    @property
    def game(self) -> str:
        game = self._store.recall("game", str)
        return game if game in registry.names() else registry.names()[0]

    def use_game(self, game: str) -> None:
        self._store.remember("game", game)

    @property
    def profile(self) -> Member | None:
        last = self._members.find(self._store.recall("profile", int))
        return last or next(iter(self._members.profiles()), None)

    def has_unfinished_night(self, game: str) -> bool:
        """For the menu, which opens without loading the night's rules."""
        profile = self.profile
        query = "SELECT 1 FROM nights WHERE member_id = ? AND game = ? AND NOT over AND day IS NULL"
        return bool(profile and self._store.rows(query, profile.id, game))

    def use_profile(self, profile_id: int) -> None:
        self._store.remember("profile", self._members.profile(profile_id).id)

    def last_visit(self, profile_id: int) -> LastVisit:
        return self._store.recall(f"visit.{profile_id}", LastVisit) or LastVisit()

    def note_visit(self, profile_id: int, visit: LastVisit) -> None:
        self._store.remember(f"visit.{profile_id}", visit)

    @property
    def shared_screen(self) -> bool:
        """Whether a window that hosts only shows the table."""
        return bool(self._store.recall("shared_screen", bool))

    def share_screen(self, shared: bool) -> None:
        self._store.remember("shared_screen", shared)

    def levels(self, game: str) -> list[str]:
        """The three opponents of a quick match."""
        stored = self._store.recall(f"levels.{game}", list[str]) or [DEFAULT_LEVEL]
        last = list(map(_usable_level, stored))
        return (last * OPPONENTS)[:OPPONENTS]

    def use_level(self, game: str, level: str) -> None:
        """One level for every computer opponent."""
        with self._store.transaction():
            self._store.remember(f"levels.{game}", [level])
            if last := self._recall_setup(game):
                seats = tuple(replace(seat, level=seat.level and level) for seat in last.seats)
                self._store.remember(f"setup.{game}", replace(last, seats=seats))

    def hand(self, name: str, kind: type[T]) -> T | None:
        """How someone held their cards at a table."""
        try:
            return msgspec.convert(self._hands().get(name), kind)
        except msgspec.ValidationError:
            return None

    def keep_hand(self, name: str, arrangement: object) -> None:
        others = [pair for pair in self._hands().items() if pair[0] != name]
        self._store.remember("hands", dict([*others, (name, arrangement)][-_KEPT_HANDS:]))

    def _hands(self) -> dict[str, Any]:
        return self._store.recall("hands", dict[str, Any]) or {}

    def note(self, setup: Setup) -> None:
        """Learn from a table at which people sat down, inside the caller's transaction."""
        people = [seat.member_id for seat in setup.seats if seat.level is None]
        if not people:
            return
        self.use_game(setup.game)
        if setup.friendly:
            return
        if self._store.recall("profile", int) not in people:
            self._store.remember("profile", people[0])
        if setup is not self._offered and not setup.house:
            self._store.remember(f"setup.{setup.game}", replace(setup, seed=None))
            if levels := [seat.level for seat in setup.seats if seat.level]:
                self._store.remember(f"levels.{setup.game}", levels)

    def last_setup(self, game: str, profile: Member) -> Setup:
        last = self._recall_setup(game)
        if last is None:
            return Setup(game, ROOMS[1], self._quick_seats(game, profile))
        seats = self._available(last)
        if all(seat.level for seat in seats):
            seats = (SeatChoice(profile.id), *seats[1:])
        return replace(last, seats=seats)

    def quick_setup(self, game: str, profile: Member) -> Setup:
        """The cheapest room, and no clock. Only the house rules and the aids carry over."""
        last, seats = self.last_setup(game, profile), self._quick_seats(game, profile)
        room = ROOMS[1] if profile.balance >= ROOMS[1] else PRACTICE
        self._offered = Setup(game, room, seats, last.rules, help=last.help, aids=last.aids)
        return self._offered

    def shortened(self, setup: Setup) -> Setup:
        """A short match at that table. Starting it leaves `last_setup` as it is."""
        rules = {**setup.rules, **registry.entry(setup.game).short_rules}
        self._offered = replace(setup, rules=rules)
        return self._offered

    def rematch_setup(self, setup: Setup, *, practice: bool) -> Setup:
        again = replace(setup, room=PRACTICE if practice else setup.room, seed=None, day=None)
        self._offered = replace(again, seats=self._available(again))
        return self._offered

    def _recall_setup(self, game: str) -> Setup | None:
        """The last table, with the default for each choice that cannot be used."""
        last = self._store.recall(f"setup.{game}", Setup)
        if last is None:
            return None
        seats = tuple(
            replace(seat, level=None if seat.level is None else _usable_level(seat.level))
            for seat in last.seats
        )
        usable = Setup(game, ROOMS[1], seats)
        if check_table(usable):
            return None
        for name in set(Setup.__struct_fields__) - {"game", "seats"} - _ONE_TABLE_ONLY:
            if not check_table(tried := replace(usable, **{name: getattr(last, name)})):
                usable = tried
        return usable

    def _quick_seats(self, game: str, profile: Member) -> tuple[SeatChoice, ...]:
        return SeatChoice(profile.id), *(SeatChoice(None, level) for level in self.levels(game))

    def _available(self, setup: Setup) -> tuple[SeatChoice, ...]:
        """The seats, with any computer opponent for a deleted profile or a broke computer."""
        seats: list[SeatChoice] = []
        for seat in setup.seats:
            member = self._members.find(seat.member_id)
            stays = member and not (member.computer and member.balance < setup.room)
            if member and (check_level(member, seat.level) or seat in seats):
                stays = False
            level = seat.level or self.levels(setup.game)[0]
            seats.append(seat if stays else SeatChoice(None, level))
        return tuple(seats)
