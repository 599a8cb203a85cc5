"""The club's members: the profiles, and the computer opponents who keep its rooms full."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from game.club import ledger
from game.club.computer_names import another_name, free_names
from game.club.matches.seating import AVATARS, Member, SeatChoice
from game.club.names import clean_name, name_keys
from game.club.store.database import Store
from game.club.store.errors import StoreFailure
from game.core.engine import LEVELS
from game.core.errors import Problem
from game.core.shuffle import shuffled

ROOM_COMPUTERS = 8  # computer opponents in a room's list
_GUEST = "id IN (SELECT member_id FROM guests)"
# A companion sits only at friendly matches, so its points never move, and it has no hold on a name.
_COMPANION = "id IN (SELECT member_id FROM companions)"


class Members:
    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, member_id: int | None) -> Member | None:
        if member_id is None or member_id.bit_length() > 63:
            return None
        return next(iter(self._select("id = ?", member_id)), None)

    def get(self, member_id: int) -> Member:
        if member := self.find(member_id):
            return member
        raise Problem("club.no_such_member")

    def profile(self, member_id: int) -> Member:
        member = self.get(member_id)
        if member.computer or self.is_companion(member_id):
            raise Problem("club.not_a_profile", name=member.name)
        return member

    def profiles(self) -> list[Member]:
        return self._select(f"NOT computer AND NOT {_GUEST} AND NOT {_COMPANION}")

    def is_companion(self, member_id: int) -> bool:
        return bool(self._store.value("SELECT 1 FROM companions WHERE member_id = ?", member_id))

    def companion(self, text: str, avatar: int) -> Member:
        """The one of that name, or a new one, so that earlier matches keep their players."""
        name = clean_name(text)
        with self._store.transaction():
            known = self._select(f"{_COMPANION} AND name = ?", name)
            member_id = (known[0] if known else self._enrol(name, avatar, computer=False)).id
            self._store.rows("INSERT OR IGNORE INTO companions VALUES (?)", member_id)
            self._store.rows("UPDATE members SET avatar = ? WHERE id = ?", avatar, member_id)
        return self.get(member_id)

    def guests(self) -> list[Member]:
        return self._select(_GUEST)

    def namesakes(self, name: str) -> list[Member]:
        """The members whose name is the same as this one, or looks it."""
        keys = name_keys(name)
        # Guests may be thousands, so their keys are stored. An empty key is one that is not known.
        alike = "id IN (SELECT member_id FROM guests WHERE plain_key IN (?, '') OR turkish_key = ?)"
        condition = f"NOT {_COMPANION} AND (NOT {_GUEST} OR {alike})"
        found = self._select(condition, *(key for _, key in sorted(keys)))
        return [member for member in found if not keys.isdisjoint(name_keys(member.name))]

    def several(self, member_ids: Collection[int]) -> list[Member]:
        return self._select(f"id IN ({', '.join('?' * len(member_ids))})", *member_ids)

    def create_profile(self, name: str, avatar: int) -> Member:
        with self._store.transaction():
            return self._enrol(self._take_name(name, avatar, None), avatar, computer=False)

    def enrol_likeness(self, member: Member) -> Member:
        """Unchecked, since the name and the portrait were allowed at the member's own club."""
        with self._store.transaction():
            return self._enrol(member.name, member.avatar, computer=False)

    def edit_profile(self, member_id: int, name: str, avatar: int) -> Member:
        self.profile(member_id)
        with self._store.transaction():
            self._store.rows(
                "UPDATE members SET name = ?, avatar = ? WHERE id = ?",
                *(self._take_name(name, avatar, member_id), avatar, member_id),
            )
        return self.get(member_id)

    def close_account(self, member_id: int) -> None:
        """The row stays, for the ledger and for the matches that others played with it."""
        with self._store.transaction():
            self._store.rows("UPDATE members SET deleted = 1 WHERE id = ?", member_id)

    def room_computers(self, price: int, without: Collection[int] = ()) -> list[Member]:
        """A room's list of computer opponents, all able to pay, with new ones if need be."""
        able = self._select("computer AND balance >= ?", price)
        listed = [member for member in able if member.id not in without][:ROOM_COMPUTERS]
        if len(listed) < ROOM_COMPUTERS and price <= ledger.WEEKLY:
            self.cast()
            able = self._select("computer AND balance >= ?", price)
            listed = [member for member in able if member.id not in without][:ROOM_COMPUTERS]
            names = free_names(member.name for member in self._select("1"))
            with self._store.transaction():
                while len(listed) < ROOM_COMPUTERS:
                    listed.append(self._enrol(*next(names), computer=True))
        return listed

    def cast(self) -> dict[int, Member]:
        """The regulars' members, by portrait. A computer member who has a regular's name becomes
        that regular and keeps its account; the others are enrolled."""
        from game.club.career.rules.regulars import REGULARS

        faces = {member.avatar: member for member in reversed(self._select("computer"))}
        if missing := [regular for regular in REGULARS if regular.avatar not in faces]:
            with self._store.transaction():
                for regular in missing:
                    faces[regular.avatar] = self._adopt(regular.name, regular.avatar)
        return {regular.avatar: faces[regular.avatar] for regular in REGULARS}

    def adopt_old_opponents(self) -> None:
        """A club from before the regulars knows some of them, but by plain portraits."""
        newest = self._store.value("SELECT max(avatar) FROM members WHERE computer")
        if newest is not None and newest < AVATARS:
            self.cast()

    def _adopt(self, name: str, avatar: int) -> Member:
        for member in self._select("computer AND name = ?", name):
            self._store.rows("UPDATE members SET avatar = ? WHERE id = ?", avatar, member.id)
            return self.get(member.id)
        taken = [member.name for member in self._select("1")]
        is_free = name_keys(name).isdisjoint(name_keys(*taken))
        return self._enrol(name if is_free else another_name(name, taken), avatar, computer=True)

    def fill(self, seats: Sequence[SeatChoice], price: int, seed: int) -> list[Member]:
        """A member for each seat: a regular whose usual level is nearest to the seat's, or when
        none can pay, another with a face that is not at the table yet."""
        from game.club.career.rules.regulars import BY_AVATAR

        named = {seat.member_id: self.get(seat.member_id) for seat in seats if seat.member_id}
        cast = self.cast().values() if len(named) < len(seats) else ()
        able = [member for member in cast if member.balance >= price and member.id not in named]
        if len(able) < len(seats) - len(named):
            able += self.room_computers(price, [*named, *(member.id for member in able)])
        waiting = list(shuffled(able, seed, "seating"))
        faces = {member.avatar for member in named.values()}

        def misfit(level: str | None, member: Member) -> int:
            if level and (regular := BY_AVATAR.get(member.avatar)):
                return abs(LEVELS.index(regular.level) - LEVELS.index(level))
            return len(LEVELS) + (member.avatar in faces)

        table = []
        for seat in seats:
            if seat.member_id:
                table.append(named[seat.member_id])
            else:
                table.append(min(waiting, key=partial(misfit, seat.level)))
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
        ledger.open_account(self._store, member_id)
        return self.get(member_id)

    def _take_name(self, text: str, avatar: int, claimant: int | None) -> str:
        """The clean name. A computer opponent who has it gives it up, and takes another."""
        name = clean_name(text)
        if avatar not in range(AVATARS):
            from game.club.career.stars import check_portrait

            if problem := check_portrait(self._store, claimant, avatar):
                raise problem
        namesakes = self.namesakes(name)
        if any(member.id == claimant for member in namesakes):
            # An older club may hold look-alikes. Each keeps its name, but may not take another's.
            namesakes = [it for it in namesakes if it.name == name and it.id != claimant]
        for member in namesakes:
            if not member.computer:
                raise Problem("club.name.taken", name=member.name)
            another = another_name(member.name, [name, *(it.name for it in self._select("1"))])
            self._store.rows("UPDATE members SET name = ? WHERE id = ?", another, member.id)
        return name
