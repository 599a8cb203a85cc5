"""Members who come over a network, and the key that lets new ones in."""

import hashlib
import secrets

from game.club.career.rules.rewards import stars_needed
from game.club.claims import Claims
from game.club.matches.seating import AVATARS, Member
from game.club.members import Members
from game.club.names import clean_name, name_keys
from game.club.store.database import Store
from game.core.errors import Problem

_KEY_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # none looks like another
_KEY_LENGTH = 8  # 40 bits
_TOKEN_BYTES = 16


def fresh_token() -> str:
    return secrets.token_hex(_TOKEN_BYTES)


def token_hash(token: str) -> str:
    """A token is too random to be guessed, so a quick hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


class Guests:
    def __init__(self, store: Store) -> None:
        self._store, self._members = store, Members(store)
        self.claims = Claims(store)

    def key(self) -> str:
        return self._store.recall("net.key", str) or self.change_key()

    def change_key(self) -> str:
        """The old link lets nobody new in. Members keep their tokens."""
        key = "".join(secrets.choice(_KEY_LETTERS) for _ in range(_KEY_LENGTH))
        with self._store.transaction():
            self._store.remember("net.key", key)
            self.claims.clear()
        return key

    def all(self) -> list[Member]:
        return self._members.guests()

    def named(self, name: str) -> Member:
        if guest := self.find(name):
            return guest
        raise Problem("net.no_such_guest", name=name)

    def find(self, text: str) -> Member | None:
        """Of an older club's look-alikes, the one who is spelt most like this."""
        name = clean_name(text)
        return min(
            (member for member in self._members.namesakes(name) if self._is_guest(member.id)),
            key=lambda guest: (guest.name != name, guest.name.casefold() != name.casefold()),
            default=None,
        )

    def claimable(self, name: str) -> Member:
        """The guest whom a stranger may ask to be."""
        for member in () if self.find(name) else self._members.namesakes(clean_name(name)):
            if not member.computer:
                raise Problem("net.hosts_own", name=member.name)
        return self.named(name)

    def holder(self, hashed_token: str) -> Member | None:
        query = "SELECT member_id FROM guests WHERE token_hash = ?"
        return self._members.find(self._store.value(query, hashed_token))

    def hashes_beginning(self, start: str) -> list[str]:
        query = "SELECT token_hash FROM guests WHERE token_hash BETWEEN ? AND ?"
        return [hashed for (hashed,) in self._store.rows(query, start, f"{start}g")]

    def admit(self, name: str, avatar: int | None, most_people: int) -> tuple[Member, str]:
        """A new member, and their token, which cannot be read again."""
        store, token = self._store, fresh_token()
        with store.transaction():
            people = store.value("SELECT count(*) FROM members WHERE NOT (computer OR deleted)")
            if people >= most_people:
                raise Problem("net.club_full", most=most_people)
            # A guest's stars were earned at their own club, and are taken on trust.
            is_earned = avatar is not None and stars_needed("portrait", avatar)
            try:
                face = people % AVATARS if avatar is None or is_earned else avatar
                guest = self._members.create_profile(name, face)
            except Problem as problem:
                if problem.code == "club.name.taken":
                    raise Problem("net.name_taken", **problem.details) from None
                raise
            if is_earned:
                store.rows("UPDATE members SET avatar = ? WHERE id = ?", avatar, guest.id)
                guest = self._members.get(guest.id)
            keys = dict(name_keys(guest.name))
            store.rows(
                "INSERT INTO guests VALUES (?, ?, ?, ?, 1)",
                *(guest.id, token_hash(token), keys[False], keys[True]),
            )
        return guest, token

    def is_unheard(self, member_id: int) -> bool:
        """Whether nothing shows yet that this new member received their token."""
        return bool(self._store.value("SELECT unheard FROM guests WHERE member_id = ?", member_id))

    def note_heard(self, member_id: int) -> None:
        if self.is_unheard(member_id):
            with self._store.transaction():
                self._store.rows("UPDATE guests SET unheard = 0 WHERE member_id = ?", member_id)

    def replace_token(self, member_id: int) -> str:
        """For the owner to hand to a guest. Every other way to become that guest ends."""
        with self._store.transaction():
            self.note_heard(member_id)
            self.claims.decline_all(member_id)
            return self.reissue_token(member_id)

    def reissue_token(self, member_id: int) -> str:
        """The old token stops working."""
        token = fresh_token()
        with self._store.transaction():
            self._require(member_id)
            query = "UPDATE guests SET token_hash = ? WHERE member_id = ?"
            self._store.rows(query, token_hash(token), member_id)
        return token

    def remove(self, member_id: int) -> None:
        """Close the account. The server gives up its seat when it next looks at the members."""
        with self._store.transaction():
            self._require(member_id)
            self.claims.decline_all(member_id)
            self._members.close_account(member_id)

    def credentials(self) -> dict[int, str | None]:
        """Every person in the club, with their token's hash; a profile has none."""
        query = (
            "SELECT id, token_hash FROM members LEFT JOIN guests ON member_id = id"
            " WHERE NOT (computer OR deleted)"
        )
        return dict(self._store.rows(query))

    def _is_guest(self, member_id: int) -> bool:
        return bool(self._store.value("SELECT 1 FROM guests WHERE member_id = ?", member_id))

    def _require(self, member_id: int) -> None:
        name = self._members.get(member_id).name
        if not self._is_guest(member_id):
            raise Problem("net.no_such_guest", name=name)
