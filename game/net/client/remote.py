"""A club at the far end of a link, for a window: its lobby, chat and table.

Nothing here waits. The attributes change only inside `poll`, so a frame sees one state.
"""

from collections import deque
from collections.abc import Callable
from typing import Any, Literal

import msgspec

from game.club.matches.seating import Member
from game.core.errors import Problem
from game.core.text import language
from game.net.client.connection import Connection, Lost, problem_of
from game.net.client.entrance import Arrival, Entrance
from game.net.client.remote_table import RemoteTable
from game.net.protocol import incoming, outgoing
from game.net.protocol.changes import apply_changes
from game.net.protocol.links import Link
from game.table import codec, messages

State = Literal["connecting", "online", "reconnecting", "closed"]
_CHAT_LINES = 200


class RemoteClub:
    def __init__(
        self,
        link: Link,
        name: str | None = None,
        avatar: int | None = None,
        *,
        arrival: Arrival | None = None,
        wake: Callable[[], object] | None = None,
    ) -> None:
        """A link with a key needs a `name`. `wake` is called, in another thread, whenever there
        is something to `poll`."""
        self.state: State = "connecting"
        self.problem: Problem | None = None  # why it is reconnecting, or closed
        self.personal_link: Link | None = None  # Keep it, to return as the same member.
        self.claimed: outgoing.Claimed | None = None  # while the host is being asked
        self.you: Member | None = None
        self.phrases: tuple[str, ...] = ()  # Each has the text `net.phrase.<name>`.
        self.lobby: outgoing.Lobby | None = None
        self.table: outgoing.Table | None = None  # the latest, waiting or running
        self.client: RemoteTable | None = None  # a new one for each table, once it has begun
        self.presence: outgoing.Presence | None = None
        self.missed: outgoing.Missed | None = None  # until the player has read it
        self.chat: deque[outgoing.Said] = deque(maxlen=_CHAT_LINES)  # of this table, or the lobby
        self.lines_heard = 0  # grows with each new line
        self.halted = False
        self.refusals: deque[Problem] = deque()  # to be taken; the table's own go to `client`
        self._link, self._wake = link, wake
        self._arrived: deque[outgoing.Outgoing | Lost] = deque()
        self._update: dict[str, Any] = {}  # the last, as plain data
        hello = incoming.Hello(
            incoming.PROTOCOL,
            name=name,
            language=language(),
            avatar=avatar,
            view="changes",
            talk=True,
        )
        self.entrance = Entrance(link, hello, arrival or Arrival())
        self._connection = Connection(self.entrance, self._arrive)

    def send(self, message: incoming.Incoming) -> None:
        """Any of `incoming`, such as `Create`, `Sit`, `Start`, `Say` or `Leave`."""
        if self.state == "online":
            self._connection.send(message)
        else:
            self._refuse(Problem("net.offline"), incoming.type_of(message))

    def close(self) -> None:
        """Hanging up is not leaving: the seat is kept as for any lost connection."""
        if self.claimed:
            self._connection.send(incoming.Withdraw())
        self.state = "closed"
        self._connection.close()

    def poll(self) -> bool:
        """Take in what has arrived. Returns whether anything had."""
        any_arrived = bool(self._arrived) and self.state != "closed"
        while self._arrived and self.state != "closed":
            try:
                self._take(self._arrived.popleft())
            except (msgspec.DecodeError, LookupError, TypeError, Problem):
                self.problem = Problem("net.unreadable_answer")
                self.close()
        return any_arrived

    def _arrive(self, message: outgoing.Outgoing | Lost) -> None:
        self._arrived.append(message)
        if self._wake:
            self._wake()

    def _take(self, message: outgoing.Outgoing | Lost) -> None:
        match message:
            case Lost(_, False) if self.problem and self.problem.code == "net.closing":
                pass  # A closed club is why the tries to reconnect fail.
            case Lost(problem, final):
                self.state, self.problem = "closed" if final else "reconnecting", problem
            case outgoing.Welcome():
                self._be_welcomed(message)
            case outgoing.Claimed():
                self.claimed, self.problem = message, None
            case outgoing.Lobby():
                self.lobby, self.you = message, message.you
            case outgoing.You(you):
                self.you = you
            case outgoing.Table():
                self._take_table(message)
            case outgoing.Left(_, text):
                self._leave_table()
                if text:
                    self.refusals.append(Problem("net.in_clubs_words", text=text))
            case outgoing.Missed():
                self.missed = message
            case outgoing.Presence():
                self.presence = message
            case outgoing.Said():
                self.chat.append(message)
                self.lines_heard += 1
            case outgoing.Chat(lines) if tuple(self.chat)[-len(lines) :] != lines:
                self.chat = deque(lines, _CHAT_LINES)
            case outgoing.Halted(halted):
                self.halted = halted
            case outgoing.Refused():
                self._refuse(problem_of(message), message.of)
            case outgoing.Clock(turn, away, deal) if self.client:
                self.client.deliver(messages.ClockReading(turn, away, deal))
            case outgoing.Advice(number, actions, code, details) if self.client:
                self.client.deliver(messages.Advice(number, actions, code, details))
            case outgoing.Gesture(gesture) if self.client:
                self.client.deliver(gesture)
            case outgoing.Answer(answer) if self.client and self.table:
                self.client.deliver(codec.decode_message(self.table.game, bytes(answer)))

    def _be_welcomed(self, welcome: outgoing.Welcome) -> None:
        self.state, self.problem, self.halted, self.you = "online", None, False, welcome.you
        self.personal_link, self.claimed = Link(self._link.base, token=welcome.token), None
        self._connection.send(incoming.Ping())  # Now the club knows that the token has arrived.
        self.phrases = tuple(each.phrase for each in welcome.phrases)
        if self.table and self.table.table != welcome.table:
            self._leave_table()
            if welcome.table is None:
                self.refusals.append(Problem("absence.back_in_lobby"))

    def _take_table(self, table: outgoing.Table) -> None:
        if self.table is None or self.table.table != table.table:
            self._leave_table()
        if table.phase != "waiting":
            self._update = (
                apply_changes(self._update, table.changes) if table.changes else table.update
            )
            update = codec.decode_message(table.game, outgoing.encode(self._update))
            wakes = self._wake is not None
            self.client = self.client or RemoteTable(table.table, self.send, self.poll, wakes=wakes)
            self.client.deliver(update)
        self.table = table

    def _leave_table(self) -> None:
        self.table = self.client = self.presence = None
        self.chat.clear()

    def _refuse(self, problem: Problem, of: str | None) -> None:
        # One that could not be read, as in a flood, may have been the table's.
        if self.client and of in ("request", None):
            self.client.deliver(messages.Refused.of(problem))
        else:
            self.refusals.append(problem)
