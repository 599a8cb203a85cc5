"""Who is let in: by a token, by the club's key, or by the owner's answer to "That is me"."""

import hmac
from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.club.claims import Claim
from game.club.guests import fresh_token, token_hash
from game.club.matches.seating import AVATARS, Member
from game.core.errors import Problem
from game.core.text import LANGUAGES, tr
from game.net.protocol import incoming, outgoing
from game.net.protocol.incoming import PROTOCOL, Hello
from game.net.protocol.limits import Quota
from game.net.server.context import ServerContext, log
from game.net.server.peer import Peer

_MINUTE, _HOUR = 60, 3600


class Admission(NamedTuple):
    hello: Hello
    member: Member
    token: str


class _Waiting(NamedTuple):
    hello: Hello
    number: int  # of the claim


def is_key(given: str, key: str) -> bool:
    return hmac.compare_digest(given.strip().upper().encode(), key.encode())


class Door:
    def __init__(
        self, context: ServerContext, online: Container[int], on_claims: Callable[[], None]
    ) -> None:
        self._context, self._online, self._on_claims = context, online, on_claims
        self._guests, self._now = context.club.guests, context.scheduler.time
        self.claims = tuple(self._guests.claims.open())
        self._waiting: dict[Peer, _Waiting] = {}
        self._unheard: dict[int, str | None] = {}  # by new member, the secret that they came with
        self._profile_tokens: dict[str, int] = {}  # by hash; they last until the server stops
        self._wrong_keys = Quota(context.limits.wrong_keys, _MINUTE)
        self._new_members = Quota(context.limits.new_members, _HOUR)
        self._new_claims = Quota(context.limits.claims, _HOUR)

    def trust(self, hashed_token: str, profile_id: int) -> None:
        """Let one of this computer's profiles in by this token."""
        self._profile_tokens[hashed_token] = profile_id

    def answer(self, peer: Peer, message: incoming.Incoming) -> Admission | None:
        """For a connection that has not been welcomed yet."""
        match message:
            case Hello():
                return self._admit(peer, message)
            case incoming.Recognize(prints):
                peer.send(outgoing.Recognized(self._holders(prints)))
            case incoming.Ping() if peer in self._waiting:
                peer.send(outgoing.Pong())
            case incoming.Withdraw() if peer in self._waiting:
                self._guests.claims.withdraw(self._waiting.pop(peer).number)
                self._read_claims()
            case _:
                raise Problem("net.hello_first")
        return None

    def note_heard(self, member_id: int) -> None:
        """The member has their token, so their name alone no longer lets anyone in."""
        note = partial(self._guests.note_heard, member_id)
        if member_id in self._unheard and self._context.guard(note):
            del self._unheard[member_id]

    def _admit(self, peer: Peer, hello: Hello) -> Admission | None:
        peer.language = hello.language if hello.language in LANGUAGES else "en"
        waited = self._waiting.pop(peer, None)
        if hello.protocol != PROTOCOL:
            raise Problem("net.protocol", known=PROTOCOL)
        if hello.client == "page" and hello.edition not in ("", self._context.edition):
            raise Problem("net.page_outdated")
        if hello.token is not None:
            if (member := self._holder(token_hash(hello.token))) is None:
                raise Problem("net.unknown_token")
            self._context.guard(partial(self._guests.note_heard, member.id))
            return Admission(hello, member, hello.token)
        self._require_key(hello.key or "", peer.address)
        guest = self._guests.find(hello.name or "")
        if guest and self._repeats_entry(guest, hello):
            token = self._guests.reissue_token(guest.id)
        elif hello.claim:
            return self._claim(peer, hello, waited)
        else:
            guest, token = self._enrol(hello, peer.address)
        self._unheard[guest.id] = hello.secret
        return Admission(hello, guest, token)

    # Tokens

    def _holder(self, hashed: str) -> Member | None:
        profiles = self._context.club.members([self._profile_tokens.get(hashed, 0)])
        return next(iter(profiles), None) or self._guests.holder(hashed)

    def _holders(self, prints: tuple[str, ...]) -> tuple[outgoing.Holder, ...]:
        hashes = [it for it in self._profile_tokens if it.startswith(prints)]
        hashes += [it for start in prints for it in self._guests.hashes_beginning(start)]
        return tuple(outgoing.Holder(it, who.name) for it in hashes if (who := self._holder(it)))

    # The key

    def _require_key(self, given: str, address: str) -> None:
        if self._wrong_keys.exhausted(address, self._now()):
            raise Problem("net.too_many_tries")
        if not is_key(given, self._guests.key()):
            self._wrong_keys.note(address, self._now())
            raise Problem("net.wrong_key")

    def _repeats_entry(self, guest: Member, hello: Hello) -> bool:
        """A connection that was lost without a word still counts as open. The secret tells that
        it was this same device's."""
        same_device = hello.secret is not None and self._unheard.get(guest.id) == hello.secret
        return self._guests.is_unheard(guest.id) and (guest.id not in self._online or same_device)

    def _enrol(self, hello: Hello, address: str) -> tuple[Member, str]:
        limits, name, now = self._context.limits, hello.name or "", self._now()
        # A name that is taken is refused as such, since its owner may still claim it.
        if self._new_members.exhausted(address, now) and not self._guests.find(name):
            raise Problem("net.too_many_new_members", most=limits.new_members)
        admitted = self._guests.admit(name, self._free_portrait(hello.avatar), limits.members)
        if self._context.pace:
            self._new_members.note(address, now)
            if self._new_members.exhausted(address, now):
                log.warning("%s", tr("serve.crowded", address=address, most=limits.new_members))
        return admitted

    def _free_portrait(self, wanted: int | None) -> int | None:
        """A face alone tells who laid or threw a card, so nobody gets another person's."""
        people = self._context.club.members(tuple(self._guests.credentials()))
        worn = {person.avatar for person in people}
        if wanted not in worn or wanted >= AVATARS:  # An earned portrait is never taken away.
            return wanted
        alike = range(wanted % 2, AVATARS, 2)  # Men's and women's portraits alternate.
        return next((face for face in alike if face not in worn), wanted)

    # "That is me"

    def is_waiting(self, peer: Peer) -> bool:
        return peer in self._waiting

    def answered(self) -> list[tuple[Peer, Hello]]:
        """Those who need wait no longer. Their `hello`, given again, meets the owner's answer."""
        if self.claims:
            self._read_claims()
        self._waiting = {peer: it for peer, it in self._waiting.items() if not peer.closed}
        unanswered = {claim.number for claim in self.claims}
        return [
            (peer, it.hello) for peer, it in self._waiting.items() if it.number not in unanswered
        ]

    def _claim(self, peer: Peer, hello: Hello, waited: _Waiting | None) -> Admission | None:
        guest, secret = self._guests.claimable(hello.name or ""), hello.secret or fresh_token()
        claim = self._guests.claims.find(guest.id, token_hash(secret))
        if claim is None and waited and waited.hello == hello:
            raise Problem("net.claim_lapsed")
        claim = claim or self._open_claim(guest, secret, peer.address)
        if claim.state == "declined":
            raise Problem("net.claim_declined", name=guest.name)
        if claim.state == "approved":
            self._guests.note_heard(guest.id)
            return Admission(hello, guest, self._guests.reissue_token(guest.id))
        # One connection waits for each claim; an older one is a stranger again.
        self._waiting = {
            each: it for each, it in self._waiting.items() if it.number != claim.number
        }
        self._waiting[peer] = _Waiting(replace(hello, secret=secret), claim.number)
        peer.send(outgoing.Claimed(guest.name, claim.number))
        return None

    def _open_claim(self, guest: Member, secret: str, address: str) -> Claim:
        crowded = len(self.claims) >= self._context.limits.open_claims
        if crowded or self._new_claims.exhausted(address, self._now()):
            raise Problem("net.too_many_claims")
        claim = self._guests.claims.add(guest, token_hash(secret))
        self._new_claims.note(address, self._now())
        self._read_claims()
        return claim

    def _read_claims(self) -> None:
        if (claims := tuple(self._guests.claims.open())) != self.claims:
            self.claims = claims
            self._on_claims()
