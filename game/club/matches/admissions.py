"""Who may buy a seat in mid-match, and at what price: re-entries and newcomers."""

from typing import Any

from game import registry
from game.club.matches import stakes
from game.club.matches.seating import Member, check_level
from game.club.members import Members
from game.club.store.database import Store
from game.core.entry import Entering
from game.core.errors import Problem
from game.core.match import AnyMatch


class Admissions:
    def __init__(self, store: Store, match_id: int, room: int, match: AnyMatch) -> None:
        self._store, self._match_id, self._room, self._match = store, match_id, room, match
        self.closed = False  # to newcomers
        self._members = Members(store)
        self._entering = registry.entry(match.game.name).entering

    @property
    def asks_to_reenter(self) -> bool:
        return bool(self._entering and self._entering.asks_to_reenter(self._match.state))

    def reentry_price(self, seat: int) -> int:
        return self._terms().reentry_stake(self._match.view(None), seat) * self._room

    def check_reentry(self, seat: int, member_id: int) -> Problem | None:
        member = self._members.get(member_id)
        return member.check_price(self.reentry_price(seat), "club.cannot_reenter")

    def joining_price(self, seat: int) -> int:
        return self._terms().joining_stake(self._match.view(None), seat) * self._room

    def newcomers(self, seat: int) -> list[Member]:
        """Who could take that seat now: profiles, then computer opponents."""
        if self._check_vacancy(seat):
            return []
        price, past = self.joining_price(seat), stakes.past_members(self._store, self._match_id)
        profiles = [each for each in self._members.profiles() if each.id not in past]
        able = [profile for profile in profiles if profile.balance >= price]
        return able + self._members.room_computers(price, past)

    def check_newcomer(self, seat: int, member_id: int, level: str | None) -> Problem | None:
        member = self._members.get(member_id)
        if problem := self._check_vacancy(seat) or check_level(member, level):
            return problem
        # Otherwise quitting and joining would be a re-entry at half its price.
        if member_id in stakes.past_members(self._store, self._match_id):
            return Problem("club.not_a_newcomer", name=member.name)
        return member.check_price(self.joining_price(seat))

    def _terms(self) -> Entering[Any, Any]:
        if self._entering is None:
            raise Problem("club.no_newcomers")
        return self._entering

    def _check_vacancy(self, seat: int) -> Problem | None:
        if self._entering is None:
            return Problem("club.no_newcomers")
        if self.closed:
            return Problem("career.no_newcomers")
        game = self._match.game
        return game.check(self._match.view(None), game.parse_action(f"join {seat}"))
