"""Who plays at this screen in a friendly match: profiles, and companions who need only a name."""

from typing import Any

from msgspec.structs import replace

from game.club.club import Club
from game.club.matches.seating import AVATARS, PRACTICE, Member, SeatChoice, Setup, check_table
from game.club.members import Members
from game.club.names import clean_name, is_unnamed, name_keys
from game.core.engine import MAX_SEATS, MIN_SEATS, Value
from game.core.errors import Problem
from game.core.text import tr

_FACES = {1: 3, 2: 8, 3: 11}  # of the ready-made companions, by seat


class Person(Value, frozen=True):
    name: str
    avatar: int


class Company:
    """The choices for a friendly match. Nothing is stored until `setup` is called."""

    def __init__(self, club: Club) -> None:
        self._club, self._members = club, Members(club.store)
        self._own, self._profiles = club.ensure_profile(), club.profiles()
        last = club.store.recall(self._memory, list[int]) or []
        known = dict(enumerate(map(self._members.find, last)))
        known[0] = known.get(0) or self._own
        self.people = [
            Person(it.name, it.avatar)
            if (it := known.get(seat))
            else Person(tr(f"company.name.{seat}"), _FACES[seat])
            for seat in range(MAX_SEATS)
        ]
        self.count = max(MIN_SEATS, min(MAX_SEATS, len(last)))
        self.computers = 0

    @property
    def _memory(self) -> str:
        """The last company, as ids: a deleted profile must leave no name behind."""
        return f"company.{self._own.id}"

    def last_rules(self, game: str) -> dict[str, Any]:
        """Those of the last friendly; before the first, those of the last table that was set."""
        table = self._club.last_setup(game)
        rules = self._club.store.recall(f"company.rules.{game}", dict[str, Any])
        if rules is None or check_table(replace(table, rules=rules)):
            return dict(table.rules)
        return rules

    def set_count(self, count: int) -> None:
        self.count, self.computers = count, min(self.computers, MAX_SEATS - count)

    def rename(self, seat: int, name: str) -> None:
        self.people[seat] = Person(name, self.people[seat].avatar)

    def next_face(self, seat: int) -> None:
        taken, own = {self.avatar(at) for at in range(self.count)}, self.people[seat]
        faces = ((own.avatar + step) % AVATARS for step in range(1, AVATARS))
        self.people[seat] = Person(own.name, next(it for it in faces if it not in taken))

    def profile(self, seat: int) -> Member | None:
        """The profile of that name. In the first seat, a new name goes to an unnamed profile."""
        keys = name_keys(self.people[seat].name)
        named = next((it for it in self._profiles if keys & name_keys(it.name)), None)
        return named or (self._own if seat == 0 and is_unnamed(self._own.name) else None)

    def avatar(self, seat: int) -> int:
        return (self.profile(seat) or self.people[seat]).avatar

    def unseated_profiles(self) -> list[Member]:
        seated = [self.profile(seat) for seat in range(self.count)]
        return [each for each in self._profiles if each not in seated]

    def new_names(self) -> list[str]:
        """Those at the table that no profile has yet."""
        known = {each.name for each in self._profiles}
        return [it.name for it in self.people[: self.count] if it.name not in known]

    def check(self) -> Problem | None:
        seen: set[object] = set()
        for seat, person in enumerate(self.people[: self.count]):
            try:
                name = clean_name(person.name)
            except Problem as problem:
                return problem
            marks = {*name_keys(name), self.profile(seat) or seat}
            if seen & marks:
                return Problem("club.seated_twice", name=name)
            seen |= marks
        return None

    def setup(self, game: str, level: str, rules: dict[str, object]) -> Setup:
        """The table to start. Raises Problem."""
        if problem := self.check():
            raise problem
        with self._club.store.transaction():
            ids = tuple(self._enrol(seat).id for seat in range(self.count))
            self._club.store.remember(self._memory, ids)
            self._club.store.remember(f"company.rules.{game}", rules)
        seats = (*map(SeatChoice, ids), *[SeatChoice(None, level)] * self.computers)
        return Setup(game, PRACTICE, seats, rules, friendly=True)

    def _enrol(self, seat: int) -> Member:
        name, profile = self.people[seat].name, self.profile(seat)
        if profile is None:
            return self._members.companion(name, self.people[seat].avatar)
        if name_keys(name) & name_keys(profile.name):
            return profile
        return self._members.edit_profile(profile.id, name, profile.avatar)
