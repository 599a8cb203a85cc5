"""Who is let in: by the club's key, by a guest's token, or as one of this computer's profiles."""

import hmac

from game.club.guests import token_hash
from game.club.matches.seating import Member
from game.core.errors import Problem
from game.net.protocol.incoming import PROTOCOL, Hello
from game.net.protocol.limits import Quota
from game.net.server.context import ServerContext


class Door:
    def __init__(self, context: ServerContext) -> None:
        self._profile_tokens: dict[str, int] = {}  # by hash; they last until the server stops
        self._context, self._wrong_keys = context, Quota(context.limits.wrong_keys, 60)

    def trust(self, hashed_token: str, profile_id: int) -> None:
        self._profile_tokens[hashed_token] = profile_id

    def admit(self, hello: Hello, address: str) -> tuple[Member, str]:
        """The member and their token."""
        if hello.protocol != PROTOCOL:
            raise Problem("net.protocol", known=PROTOCOL)
        if hello.token is not None:
            return self._holder(token_hash(hello.token)), hello.token
        self._require_key(hello.key or "", address)
        guests, most = self._context.club.guests, self._context.limits.members
        return guests.admit(hello.name or "", hello.avatar, most)

    def _holder(self, hashed: str) -> Member:
        club = self._context.club
        profiles = club.members([self._profile_tokens.get(hashed, 0)])
        if member := next(iter(profiles), None) or club.guests.holder(hashed):
            return member
        raise Problem("net.unknown_token")

    def _require_key(self, given: str, address: str) -> None:
        now = self._context.scheduler.time()
        if self._wrong_keys.exhausted(address, now):
            raise Problem("net.too_many_tries")
        key = self._context.club.guests.key()
        if not hmac.compare_digest(given.strip().upper().encode(), key.encode()):
            self._wrong_keys.note(address, now)
            raise Problem("net.wrong_key")
