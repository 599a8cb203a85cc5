"""Which member a window comes in as. A stored token goes only to a club that proves to know it."""

from typing import NamedTuple

from msgspec.structs import replace

from game.club.guests import token_hash
from game.club.habits import Membership
from game.club.names import name_keys
from game.core.errors import Problem
from game.core.text import tr
from game.net.protocol.incoming import MOST_PRINTS, PRINT_LENGTH, Hello, Recognize
from game.net.protocol.links import Link
from game.net.protocol.outgoing import Recognized, Welcome


class Arrival(NamedTuple):
    """What a window brings to a club, besides the link and a name."""

    memberships: tuple[Membership, ...] = ()  # of every club, the last used first
    secret: str | None = None  # the same at each try
    claim: bool = False  # "That is me"
    switch: bool | None = None  # whether to give up a membership for another; None asks


class Entrance:
    """Used in the connection's thread. The public attributes are settled by the first welcome."""

    def __init__(self, link: Link, hello: Hello, arrival: Arrival) -> None:
        self.link, self.memberships = link, arrival.memberships
        self.link_outdated = False  # whether a stored token stood in for the link's
        self._hello = replace(hello, key=link.key, secret=arrival.secret, claim=arrival.claim)
        self._switch, self._offered = arrival.switch, link.token
        here = f"{link.base}#token="
        stored = [it for it in arrival.memberships if it.link.startswith(here)][: MOST_PRINTS - 1]
        self._stored = {it.link.removeprefix(here): it for it in stored}
        self._names: dict[str, str] = {}  # by token, those that the club knows
        self._proven = False
        self._sent: str | None = None

    def question(self) -> Recognize:
        return Recognize(tuple(token_hash(token)[:PRINT_LENGTH] for token in self._tokens()))

    def hello(self, answer: Recognized | None) -> Hello:
        """`answer` is None from a club too old to give one. Raises Problem."""
        self._proven = answer is not None
        if answer:
            known = {holder.hash: holder.name for holder in answer.members}
            self._names = {
                it: known[token_hash(it)] for it in self._tokens() if token_hash(it) in known
            }
        else:
            self._names = {self._offered: tr("member.links_owner")} if self._offered else {}
            self._names |= {token: it.name for token, it in self._stored.items() if not it.proven}
        return self._choose()

    def hello_without_token(self) -> Hello:
        """The next best, once the token that was sent has been refused. Raises Problem."""
        if self._names.pop(self._sent or "", None) is None:
            raise Problem("net.unknown_token")
        return self._choose()

    def note_welcome(self, welcome: Welcome) -> None:
        """From now on it comes in as this member or not at all."""
        link = str(Link(self.link.base, token=welcome.token))
        new, old = Membership(link, welcome.you.name, self._proven), self._stored.get(self._own())
        others = (it for it in self.memberships if it != old and it.link != link)
        self.memberships, self._stored = (new, *others), {welcome.token: new}
        self._hello = replace(self._hello, key=None, name=None, secret=None, claim=False)
        self._offered, self._switch = None, False

    def _tokens(self) -> list[str]:
        return [*self._stored, self._offered] if self._offered else [*self._stored]

    def _own(self) -> str:
        return next((token for token in self._stored if token in self._names), "")

    def _choose(self) -> Hello:
        own, offered, name = self._own(), self._offered, self._hello.name or ""
        wanted = offered if offered in self._names else None
        if own and own != wanted:
            if wanted:
                other = self._names[wanted]
            else:
                same = offered or not name_keys(name).isdisjoint(name_keys(self._names[own]))
                other = "" if same else name.strip()
            if other and self._switch is None:
                raise Problem("net.another_member", name=self._names[own], other=other)
            if not (other and self._switch):
                self.link_outdated |= bool(offered and not wanted)
                wanted = own
        self._sent = wanted
        if wanted:
            return replace(self._hello, token=wanted, key=None, name=None, secret=None)
        if self._hello.key is None:
            raise Problem("net.unknown_token")
        return self._hello
