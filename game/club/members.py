"""The club's members: the profiles, and the computer opponents who keep its rooms full."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from game.club import ledger
from game.club.errors import StoreFailure
from game.club.names import clean_name, free_regulars, name_keys
from game.club.seating import AVATARS, Member, SeatChoice
from game.club.store import Store
from game.errors import Problem
from game.shuffle import shuffled

ROOM_REGULARS = 8  # computer opponents in a room's list


class Members:
    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, member_id: int | None) -> Member | None:
        return next(iter(self._select("id = ?", member_id)), None)

    def get(self, member_id: int) -> Member:
        if member := self.find(member_id):
            return member
        raise Problem("club.no_such_member")

    def profile(self, member_id: int) -> Member:
        member = self.get(member_id)
        if member.computer:
            raise Problem("club.not_a_profile", name=member.name)
        return member

    def profiles(self) -> list[Member]:
        return self._select("NOT computer")

    def create_profile(self, name: str, avatar: int) -> Member:
        with self._store.transaction():
            return self._enrol(self._claim(name, avatar, None), avatar, computer=False)

    def edit_profile(self, member_id: int, name: str, avatar: int) -> Member:
        self.profile(member_id)
        with self._store.transaction():
            self._store.rows(
                "UPDATE members SET name = ?, avatar = ? WHERE id = ?",
                *(self._claim(name, avatar, member_id), avatar, member_id),
            )
        return self.get(member_id)

    def close_account(self, member_id: int) -> None:
        """The row stays, for the ledger and for the matches that others played with it."""
        with self._store.transaction():
            self._store.rows("UPDATE members SET deleted = 1 WHERE id = ?", member_id)

    def regulars(self, price: int, without: Collection[int] = ()) -> list[Member]:
        """A room's list of computer opponents, all able to pay, with new ones if need be."""
        able = self._select("computer AND balance >= ?", price)
        listed = [member for member in able if member.id not in without][:ROOM_REGULARS]
        if len(listed) < ROOM_REGULARS and price <= ledger.WEEKLY:
            names = free_regulars(member.name for member in self._select("1"))
            with self._store.transaction():
                while len(listed) < ROOM_REGULARS:
                    listed.append(self._enrol(*next(names), computer=True))
        return listed

    def fill(self, seats: Sequence[SeatChoice], price: int, seed: int) -> list[Member]:
        """A member for each seat, with different faces where the room's list allows."""
        named = {seat.member_id: self.get(seat.member_id) for seat in seats if seat.member_id}
        waiting = list(shuffled(self.regulars(price, named), seed, "seating"))
        faces = {member.avatar for member in named.values()}
        table = []
        for seat in seats:
            if seat.member_id:
                table.append(named[seat.member_id])
            else:
                table.append(min(waiting, key=lambda member: member.avatar in faces))
                waiting.remove(table[-1])
                faces.add(table[-1].avatar)
        return table

    def _select(self, condition: str, *values: object) -> list[Member]:
        # Monday may come while the game is open. Points that cannot be written now stay owed.
        if not self._store.connection.in_transaction:
            with suppress(StoreFailure):
                ledger.pay_weeks(self._store)
        rows = self._store.rows(
            "SELECT id, name, avatar, computer, balance, held FROM members"
            f" WHERE NOT deleted AND {condition} ORDER BY id",
            *values,
        )
        return [
            Member(member_id, name, avatar, bool(computer), *points)
            for member_id, name, avatar, computer, *points in rows
        ]

    def _enrol(self, name: str, avatar: int, *, computer: bool) -> Member:
        member_id = self._store.insert(
            "INSERT INTO members (name, avatar, computer, paid_week) VALUES (?, ?, ?, ?)",
            *(name, avatar, computer, ledger.week_of(self._store.now())),
        )
        ledger.post(self._store, member_id, "weekly", ledger.WEEKLY)
        return self.get(member_id)

    def _claim(self, text: str, avatar: int, claimant: int | None) -> str:
        """The clean name. A computer opponent who has it gives it up, and takes another."""
        name = clean_name(text)
        if avatar not in range(AVATARS):
            raise Problem("club.bad_avatar")
        keys, everyone = name_keys(name), self._select("1")
        for member in everyone:
            if member.id == claimant or keys.isdisjoint(name_keys(member.name)):
                continue
            if not member.computer:
                raise Problem("club.name.taken", name=member.name)
            free = free_regulars([name, *(other.name for other in everyone)])
            another = next(other for other, face in free if face == member.avatar)
            self._store.rows("UPDATE members SET name = ? WHERE id = ?", another, member.id)
        return name
