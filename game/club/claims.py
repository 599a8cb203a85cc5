"""Requests to be let in as a guest whose token was lost ("That is me"), and the owner's answers.

They are stored, so that one outlasts a locked phone and can be answered from another process.
"""

import secrets
from typing import Literal

from msgspec.structs import replace

from game.club.matches.seating import Member
from game.club.store.database import Store
from game.core.engine import Value
from game.core.errors import Problem

_LIFETIME = 3600  # seconds
_NUMBERS = range(1000, 10_000)


class Claim(Value, frozen=True):
    number: int  # The asker and the owner both see it, so the owner can tell whose device asks.
    member_id: int
    name: str
    secret_hash: str  # of what only the asking device knows
    asked_at: float
    state: Literal["open", "approved", "declined"] = "open"


class Claims:
    def __init__(self, store: Store) -> None:
        self._store = store

    def open(self) -> list[Claim]:
        """Those that wait for the owner, the oldest first."""
        return [claim for claim in self._all() if claim.state == "open"]

    def find(self, member_id: int, secret_hash: str) -> Claim | None:
        own = (it for it in self._all() if it.secret_hash == secret_hash)
        return next((claim for claim in own if claim.member_id == member_id), None)

    def add(self, guest: Member, secret_hash: str) -> Claim:
        with self._store.transaction():
            claims = self._all()
            number = secrets.choice([*{*_NUMBERS} - {claim.number for claim in claims}])
            claim = Claim(number, guest.id, guest.name, secret_hash, self._now())
            self._save([*claims, claim])
        return claim

    def answer(self, number: int, *, approve: bool) -> Claim:
        """Approving one declines every other for the same guest."""
        with self._store.transaction():
            claim = next((each for each in self.open() if each.number == number), None)
            if claim is None:
                raise Problem("net.no_such_claim", number=number)
            if approve:
                self.decline_all(claim.member_id)
            # The asker has the whole time again to hear the answer.
            claim = replace(
                claim, state="approved" if approve else "declined", asked_at=self._now()
            )
            self._save([claim if each.number == number else each for each in self._all()])
        return claim

    def withdraw(self, number: int) -> None:
        with self._store.transaction():
            self._save([claim for claim in self._all() if claim.number != number])

    def decline_all(self, member_id: int) -> None:
        self._save(
            [
                replace(it, state="declined") if it.member_id == member_id else it
                for it in self._all()
            ]
        )

    def clear(self) -> None:
        self._save([])

    def _all(self) -> list[Claim]:
        stored, now = self._store.recall("net.claims", list[Claim]) or [], self._now()
        return [claim for claim in stored if abs(now - claim.asked_at) < _LIFETIME]

    def _save(self, claims: list[Claim]) -> None:
        self._store.remember("net.claims", claims)

    def _now(self) -> float:
        return self._store.now().timestamp()
