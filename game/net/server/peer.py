"""One connection as the club knows it, whatever carries its bytes."""

import math
from typing import Protocol

from game.club.matches.seating import Member
from game.core.errors import Problem
from game.core.text import speaking, tr
from game.net.protocol import outgoing
from game.net.protocol.incoming import Viewing
from game.net.protocol.limits import Allowance, Limits


class Channel(Protocol):
    """None of these waits, or calls back into the club."""

    def send(self, data: bytes) -> None: ...

    def ping(self) -> None: ...

    def close(self) -> None: ...


class Peer:
    def __init__(self, channel: Channel, address: str, limits: Limits, now: float) -> None:
        self.channel, self.address = channel, address
        self.member: Member | None = None  # as of the hello; the balance may be old
        self.token_hash = ""
        self.link_key = ""  # of the link that a page would pass on to friends
        self.language = "en"
        self.is_page = False
        self.talks = False  # whether it takes gestures, and lines that are newer than it is
        self.view: Viewing = "none"
        self.answering: str | None = None  # the type of the message being handled
        self.closed = False
        self.opened_at = self.heard_at = self.pinged_at = now
        self.unanswered_since = math.inf  # the first ping since anything was heard
        self._answer_wait = limits.answer_wait
        self.messages = Allowance(limits.messages_a_second, limits.message_burst, now)
        self.patience = Allowance(1, limits.flood, now)
        self.chat = Allowance(1, limits.chat_burst, now)
        self.hints = Allowance(1, limits.hint_burst, now)
        self.lookups = Allowance(limits.lookups_a_second, limits.lookup_burst, now)

    @property
    def who(self) -> Member:
        if self.member is None:
            raise Problem("net.hello_first")
        return self.member

    def ping(self, now: float) -> None:
        self.pinged_at, self.unanswered_since = now, min(now, self.unanswered_since)
        self.channel.ping()

    def is_silent(self, now: float) -> bool:
        return now - self.unanswered_since > self._answer_wait

    def send(self, message: outgoing.Outgoing) -> None:
        self.channel.send(outgoing.encode(message))

    def refuse(self, problem: Problem, of: str | None = None) -> None:
        with speaking(self.language):
            self.send(outgoing.Refused.because(problem, of or self.answering))

    def tr(self, key: str, /, **details: object) -> str:
        with speaking(self.language):
            return tr(key, **details)
